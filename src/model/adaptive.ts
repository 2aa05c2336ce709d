import { z } from 'zod';
import { compareText, flatMapped, oneTo, sumBy } from '../collections.ts';
import type { Slot } from './slot.ts';

const adaptiveTaskSchema = z.object({
  id: z.string(),
  passes: z.int().min(0).describe('In the record.'),
  trials: z.int().min(0).describe('In the record.'),
  cost: z.number().positive().describe("Of one trial, as a multiple of the split's average."),
  firstPairs: z.int().min(0).describe('In the first round.'),
});

/** All that decides which slots an adaptive experiment asks for, apart from their outcomes. */
export const adaptiveDesignSchema = z.object({
  a: z.string(),
  b: z.string(),
  basis: z.enum(['dollars', 'minutes']).describe('What the costs go by.'),
  budget: z.number().describe('Of both rounds, in trials of average cost.'),
  mostPairs: z.int().describe('Of one task, in both rounds.'),
  pairsForMiss: z.int().describe('What a missed screening trial earns.'),
  tasks: z.array(adaptiveTaskSchema),
});

export type AdaptiveTask = z.infer<typeof adaptiveTaskSchema>;
export type AdaptiveDesign = z.infer<typeof adaptiveDesignSchema>;

/** A task's first round, with the arms pooled. Which arm passed is left out, so that no choice can depend on it. */
interface Pooled {
  passes: number;
  /** Measured slots. */
  trials: number;
}

/** A task's bid for more pairs. */
interface Bid {
  task: AdaptiveTask;
  /** Variance for the cost. The highest is served first. */
  worth: number;
  pairs: number;
}

/** Jeffreys's prior: half a pass and half a fail are added to what was seen. */
const PRIOR = 0.5;

/** A task that always passed gets one trial of B in the first round, which is no part of the test. */
export function isScreened({ passes, trials }: Pick<AdaptiveTask, 'passes' | 'trials'>): boolean {
  return trials > 0 && passes === trials;
}

/** The last attempt of the task's first round. */
export function firstAttempts(task: AdaptiveTask): number {
  return isScreened(task) ? 1 : task.firstPairs;
}

export function firstRound(design: AdaptiveDesign): Slot[] {
  return flatMapped(design.tasks, (task) =>
    isScreened(task)
      ? [{ cell: design.b, run: 1, task: task.id, attempt: 1 }]
      : pairs(design, task, 0, task.firstPairs),
  );
}

/**
 * The slots that the first round's outcomes ask for. While some of those are open, it gives only the slots that will be
 * asked for however they turn out, so a slot that was asked for once stays asked for.
 *
 * Stored results are read by this rule. A change to it needs a new key in the design.
 */
export function secondRound(design: AdaptiveDesign, pooledOf: (task: AdaptiveTask) => Pooled): Slot[] {
  if (design.tasks.every((task) => pooledOf(task).trials === 0)) return [];
  const bids = design.tasks.flatMap((task) => secondBid(design, task, pooledOf(task)) ?? []);
  return flatMapped(serve(bids, secondBudget(design)), ([task, count]) =>
    pooledOf(task).trials < firstTrials(task) ? [] : pairs(design, task, firstAttempts(task), count),
  );
}

/** The second round if each task does as its record says. */
export function likelySecondRound(design: AdaptiveDesign): Slot[] {
  return secondRound(design, (task) => {
    const trials = firstTrials(task);
    return { trials, passes: trials * (isScreened(task) ? 1 : expectedRate(task)) };
  });
}

/** What the first round leaves of the budget. */
export function secondBudget({ budget, tasks }: AdaptiveDesign): number {
  return budget - sumBy(tasks, (task) => firstTrials(task) * task.cost);
}

/**
 * Spends the budget on pairs, best bid first, and returns how many each task gets. Tasks whose bids tie get one pair
 * each in turn. We stop at the first pair that costs too much. If we skipped it for a cheaper one, a late result
 * that lowers one task's bid could take back a pair that another task was already given.
 */
export function serve(bids: Bid[], budget: number): Map<AdaptiveTask, number> {
  const ranked = bids.toSorted(
    (a, b) => compareWorth(a, b) || a.task.cost - b.task.cost || compareText(a.task.id, b.task.id),
  );
  const queue = flatMapped(ranked, ({ task, worth, pairs }) => oneTo(pairs).map((turn) => ({ task, worth, turn })));
  const served = new Map<AdaptiveTask, number>();
  let left = budget + ROUNDING;
  for (const { task, turn } of queue.sort((a, b) => compareWorth(a, b) || a.turn - b.turn)) {
    left -= 2 * task.cost;
    if (left < 0) break;
    served.set(task, turn);
  }
  return served;
}

/** A budget that just pays for a pair must not miss it by a rounding error. */
export const ROUNDING = 1e-6;

/** The chance that the next trial passes. */
function expectedRate({ passes, trials }: Pooled): number {
  return (passes + PRIOR) / (trials + 2 * PRIOR);
}

/** The variance to expect of the task's next trial, for its cost. */
export function worthOf(task: AdaptiveTask, seen: Pooled = { passes: 0, trials: 0 }): number {
  const [passes, trials] = [task.passes + seen.passes, task.trials + seen.trials];
  const weight = trials + 2 * PRIOR;
  return ((passes + PRIOR) * (trials - passes + PRIOR)) / (weight * (weight + 1)) / task.cost;
}

/** While slots are open, we assume the outcomes that give the highest bid. */
function secondBid({ mostPairs, pairsForMiss }: AdaptiveDesign, task: AdaptiveTask, seen: Pooled): Bid | undefined {
  if (isScreened(task)) return seen.passes > 0 ? undefined : { task, worth: Infinity, pairs: pairsForMiss };
  const trials = firstTrials(task);
  const forHalf = (task.trials + trials) / 2 - task.passes;
  const passes = Math.min(Math.max(forHalf, seen.passes), seen.passes + trials - seen.trials);
  return { task, worth: worthOf(task, { passes, trials }), pairs: mostPairs - task.firstPairs };
}

function firstTrials(task: AdaptiveTask): number {
  return isScreened(task) ? 1 : 2 * task.firstPairs;
}

function compareWorth(a: { worth: number }, b: { worth: number }): number {
  return a.worth === b.worth ? 0 : b.worth - a.worth;
}

function pairs({ a, b }: AdaptiveDesign, { id }: AdaptiveTask, after: number, count: number): Slot[] {
  return flatMapped(oneTo(count), (pair) => [a, b].map((cell) => ({ cell, run: 1, task: id, attempt: after + pair })));
}
