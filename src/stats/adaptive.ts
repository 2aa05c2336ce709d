import { flatMapped, groupBy, sumBy, unique } from '../collections.ts';
import { type AdaptiveDesign, type AdaptiveTask, firstAttempts, isScreened } from '../model/adaptive.ts';
import { isMeasured, type Ledger, type LedgerSlot } from '../model/ledger.ts';
import { detectableLoss, type Exposure, rateEstimator } from './adaptive-power.ts';
import type { Spending } from './answer-schema.ts';
import { isPaired, type Pair } from './significance.ts';
import type { Count } from './tally.ts';

type Slots = Record<keyof Pair, LedgerSlot[]>;

/** An adaptive A/B within one launch. */
interface AdaptiveRun {
  design: AdaptiveDesign;
  tasks: TriedTask[];
}

interface TriedTask {
  task: AdaptiveTask;
  screening: LedgerSlot[];
  /** The slots that enter the test. */
  rounds: [Slots, Slots];
}

/** The launches in which these two cells were the arms of an adaptive A/B, either way round. */
export function adaptiveRunsOf({ launches, cells }: Ledger, a: string, b: string): AdaptiveRun[] {
  return launches.flatMap((launch) => {
    const design = launch.plan.adaptive?.find(
      (each) => a !== b && [a, b].every((id) => id === each.a || id === each.b),
    );
    if (!design) return [];
    const [ofA, ofB] = [a, b].map((id) => {
      const runs = cells.find((cell) => cell.id === id)?.runs.filter((run) => run.launch === launch) ?? [];
      return groupBy(
        flatMapped(runs, (run) => run.slots),
        (slot) => slot.task,
      );
    });
    const leftOut = new Set(cells.flatMap((cell) => cell.leftOut ?? []).map(({ task }) => task));
    const tasks = design.tasks
      .filter(({ id }) => !leftOut.has(id))
      .map((task) => sorted(task, { a: ofA?.get(task.id) ?? [], b: ofB?.get(task.id) ?? [] }));
    return [{ design, tasks }];
  });
}

/**
 * What the exact test compares: each round of each task by itself. The second round's size depends on the first
 * round's pooled passes, so the test must hold those fixed too.
 */
export function testedPairs(runs: AdaptiveRun[]): Pair[] {
  return flatMapped(tasksOf(runs), ({ rounds }) => rounds.map(({ a, b }) => ({ a: count(a), b: count(b) }))).filter(
    isPaired,
  );
}

/** One arm's slots without the screening trials, so that both arms have the same tasks and attempts. */
export function testedSlots(runs: AdaptiveRun[], arm: keyof Pair): LedgerSlot[] {
  return flatMapped(tasksOf(runs), ({ rounds }) => rounds.flatMap((round) => round[arm]));
}

/** Where the trials went. */
export function spendingOf(runs: AdaptiveRun[]): Spending {
  const tasks = tasksOf(runs);
  const measuredOf = (tried: TriedTask) => slotsOfTask(tried).filter(isMeasured);
  const idsWhere = (isOne: (tried: TriedTask) => boolean) => unique(tasks.filter(isOne).map(({ task }) => task.id));
  const tried = new Set(idsWhere((each) => slotsOfTask(each).length > 0));
  const onePass = sumBy(runs[0]?.design.tasks ?? [], (task) => task.cost);
  return {
    isFinished: tasks.every((each) => slotsOfTask(each).every(isMeasured)),
    passes: sumBy(tasks, (each) => measuredOf(each).length * each.task.cost) / onePass,
    pairs: sumBy(testedPairs(runs), ({ a, b }) => Math.min(a.trials, b.trials)),
    screened: idsWhere(({ screening }) => screening.some(isMeasured)),
    missed: idsWhere(({ screening }) => screening.some((slot) => isMeasured(slot) && slot.outcome !== 'pass')),
    unsettled: unique(runs.flatMap(unsettledIn)),
    untried: idsWhere(({ task }) => !tried.has(task.id)),
  };
}

/** Tasks that B never passed and A never failed, and whose miss got fewer pairs than it earned. */
function unsettledIn({ design, tasks }: AdaptiveRun): string[] {
  return tasks.flatMap(({ task, screening, rounds: [, { a, b }] }) => {
    const [ofA, ofB] = [count(a), count([...screening, ...b])];
    const mayBeBroken = screening.some(isMeasured) && ofB.passes === 0 && ofA.passes === ofA.trials;
    return mayBeBroken && b.length < design.pairsForMiss ? task.id : [];
  });
}

/** By the pairs that were measured, and the rates that the record and both arms' trials give. */
export function detectedLoss(runs: AdaptiveRun[]): number | null {
  const [first] = runs;
  if (!first) return null;
  const tasks = [...groupBy(tasksOf(runs), ({ task }) => task.id).values()].map((tried) => {
    const [{ task }] = tried;
    const seen = count(flatMapped(tried, slotsOfTask));
    return { task, tried, seen, passes: task.passes + seen.passes, trials: task.trials + seen.trials };
  });
  const rateOf = rateEstimator(tasks);
  const exposures = tasks.map(({ task, tried, seen, passes, trials }): Exposure => {
    const pairsIn = (round: 0 | 1) =>
      sumBy(tried, ({ rounds }) => Math.min(count(rounds[round].a).trials, count(rounds[round].b).trials));
    return {
      task,
      rate: rateOf({ passes, trials }),
      firstPairs: pairsIn(0),
      secondPairs: pairsIn(1),
      isWatched: isScreened(task) && seen.trials > 0 && seen.passes === seen.trials && pairsIn(1) === 0,
    };
  });
  return detectableLoss({ ...first.design, budget: sumBy(runs, (run) => run.design.budget) }, exposures);
}

function sorted(task: AdaptiveTask, { a, b }: Slots): TriedTask {
  const isEarly = (slot: LedgerSlot): boolean => slot.attempt <= firstAttempts(task);
  const early = { a: a.filter(isEarly), b: b.filter(isEarly) };
  const late = { a: a.filter((slot) => !isEarly(slot)), b: b.filter((slot) => !isEarly(slot)) };
  return isScreened(task)
    ? { task, screening: [...early.a, ...early.b], rounds: [{ a: [], b: [] }, late] }
    : { task, screening: [], rounds: [early, late] };
}

function tasksOf(runs: AdaptiveRun[]): TriedTask[] {
  return flatMapped(runs, (run) => run.tasks);
}

function slotsOfTask({ screening, rounds }: TriedTask): LedgerSlot[] {
  return [...screening, ...rounds.flatMap(({ a, b }) => [...a, ...b])];
}

function count(slots: LedgerSlot[]): Count {
  return { passes: sumBy(slots, (slot) => Number(slot.outcome === 'pass')), trials: slots.filter(isMeasured).length };
}
