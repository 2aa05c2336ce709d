import { flatMapped, groupBy, sumBy, unique } from '../collections.ts';
import { UserError } from '../errors.ts';
import type { Ledger } from '../model/ledger.ts';
import { isAdaptive, type Protocol } from '../model/protocol.ts';
import { adaptiveRunsOf, detectedLoss, spendingOf, testedPairs, testedSlots } from './adaptive.ts';
import type { Comparison, Look } from './answer-schema.ts';
import { changesBetween } from './changes.ts';
import { sequentialRunsOf } from './looks.ts';
import { detectableEffect } from './power.ts';
import { costOfEntries } from './score-cost.ts';
import type { CellScore, Cost } from './score-schema.ts';
import { boundaryAt } from './sequential.ts';
import { ALPHA, bootstrapInterval, isPaired, type Pair, pairUp, signTest, stratifiedTest } from './significance.ts';
import { meanOrNull, rate, tally, trialVariance } from './tally.ts';

/** One arm of a comparison: a cell's score, or a record. */
export interface Side {
  label: string;
  tasks: CellScore['tasks'];
  cost: Pick<Cost, 'usd' | 'usdPerSolved' | 'trialsPriced' | 'trials'>;
  protocol?: Pick<Protocol, 'grader'> | null;
  without?: string[];
  crashed?: boolean;
}

export function sideOf(cell: CellScore): Side {
  const { id, tasks, cost, protocol, without } = cell;
  if (isAdaptive(cell)) {
    throw new UserError(
      `${id} is an arm of an adaptive A/B, whose tasks were chosen by their outcomes. Compare it only with its other arm.`,
    );
  }
  return { label: id, tasks, cost, protocol, without, crashed: hasCrashed(cell) };
}

function hasCrashed({ runs }: CellScore): boolean {
  return (
    runs.some(({ counts }) => counts.error > 0) &&
    runs.every(({ counts }) => counts.pass + counts.fail + counts.timeout === 0)
  );
}

/** Two cells of one ledger. Where they are the arms of a sequential run, its boundary decides. */
export function compareCells(a: CellScore, b: CellScore, ledger: Ledger): Comparison {
  const adaptive = compareAdaptively(a, b, ledger);
  if (adaptive) return { ...adaptive, changes: plannedChanges(a, b, ledger) };
  const experiments = sequentialRunsOf(ledger).filter(({ cells }) => cells.includes(a.id) || cells.includes(b.id));
  const whole = experiments.find(
    ({ cells, runs }) =>
      cells.includes(a.id) && cells.includes(b.id) && runs.flat().length === a.runs.length + b.runs.length,
  );
  const comparison = { ...compareSides(sideOf(a), sideOf(b), whole?.look), changes: plannedChanges(a, b, ledger) };
  if (whole || experiments.length === 0) return comparison;
  const warning = 'This is not the comparison that the sequential looks were planned for, so p may be too small.';
  return { ...comparison, warnings: [...comparison.warnings, warning] };
}

/** Compares measured trials, task by task. `look` is where a sequential experiment stands. */
export function compareSides(a: Side, b: Side, look: Look | null = null): Comparison {
  const counts = countSides(a, b);
  const paired = counts.tasks.filter(isPaired);
  const deltas = paired.map(deltaOf);
  const alpha = look ? boundaryAt(look.looks, look.attempts) : ALPHA;
  const verdictOn = (pairs: Pair[]) => {
    const { p, leader } = stratifiedTest(pairs);
    return { p, verdict: p < alpha && look?.state !== 'running' ? leader : ('none' as const) };
  };
  const { p, verdict } = verdictOn(paired);
  const restsOnUnmeasured =
    counts.a.unmeasured + counts.b.unmeasured > 0 &&
    verdictOn(pairUp(unmeasuredFailed(a), unmeasuredFailed(b)).filter(isPaired)).verdict !== verdict;
  return {
    ...counts,
    meanDelta: meanOrNull(deltas),
    ci95: bootstrapInterval(deltas),
    p,
    alpha,
    verdict,
    detectable: detectableEffect(paired.map(designOf), alpha),
    sequential: look,
    warnings: restsOnUnmeasured ? ['The verdict would change if unmeasured slots counted as fails. Fill them in.'] : [],
  };
}

/** The part of a comparison that is the same however its trials were chosen. */
function countSides(a: Side, b: Side) {
  const tasks = pairUp(a.tasks, b.tasks).map((pair) => ({ ...pair, delta: isPaired(pair) ? deltaOf(pair) : null }));
  const paired = tasks.filter(isPaired);
  const aBetter = paired.filter((pair) => deltaOf(pair) < 0).length;
  const bBetter = paired.filter((pair) => deltaOf(pair) > 0).length;
  const sides = { a: summarise(a, paired, 'a'), b: summarise(b, paired, 'b') };
  const passedBy = (byA: boolean, byB: boolean) =>
    paired.filter((pair) => pair.a.passes > 0 === byA && pair.b.passes > 0 === byB).map((pair) => pair.id);
  return {
    ...sides,
    changes: [],
    paired: paired.length,
    aBetter,
    bBetter,
    ties: paired.length - aBetter - bBetter,
    signTestP: signTest(aBetter, bBetter),
    usdPerTrialDelta:
      sides.a.usdPerTrial === null || sides.b.usdPerTrial === null ? null : sides.b.usdPerTrial - sides.a.usdPerTrial,
    tasks,
    passedBy: {
      both: passedBy(true, true),
      onlyA: passedBy(true, false),
      onlyB: passedBy(false, true),
      neither: passedBy(false, false),
    },
  };
}

/** Undefined unless the cells are the arms of an adaptive A/B. Its attempts are unequal, so it gives no mean. */
function compareAdaptively(a: CellScore, b: CellScore, ledger: Ledger): Comparison | undefined {
  const runs = adaptiveRunsOf(ledger, a.id, b.id);
  if (runs.length === 0) return undefined;
  const tested = (cell: CellScore, arm: keyof Pair): Side => {
    const slots = testedSlots(runs, arm);
    const byTask = groupBy(slots, (slot) => slot.task);
    const tasks = tally(slots).map((task) => ({ ...task, slots: byTask.get(task.id)?.length ?? 0 }));
    return {
      label: cell.id,
      tasks,
      without: cell.without,
      crashed: hasCrashed(cell),
      cost: costOfEntries(
        flatMapped(slots, (slot) => slot.entries),
        [],
        undefined,
      ),
    };
  };
  const counts = countSides(tested(a, 'a'), tested(b, 'b'));
  const adaptive = spendingOf(runs);
  const { p, leader } = stratifiedTest(testedPairs(runs));
  return {
    ...counts,
    a: { ...counts.a, mean: null },
    b: { ...counts.b, mean: null },
    meanDelta: null,
    ci95: null,
    p,
    alpha: ALPHA,
    // Looking before the last trial would be a second chance of a false verdict.
    verdict: p < ALPHA && adaptive.isFinished ? leader : 'none',
    detectable: detectedLoss(runs),
    sequential: null,
    adaptive,
    warnings: [],
  };
}

function plannedChanges(a: CellScore, b: CellScore, { launches }: Ledger): string[] {
  return unique(
    launches.flatMap(({ plan }) => {
      const [before, after] = [a, b].map(({ id }) => plan.cells.find((cell) => cell.id === id));
      return before && after && before.agent === after.agent ? changesBetween(before, after) : [];
    }),
  );
}

function deltaOf({ a, b }: Pair): number {
  return rate(b) - rate(a);
}

function designOf({ a, b }: Pair) {
  const variance = trialVariance({ passes: a.passes + b.passes, trials: a.trials + b.trials });
  return { variance, aTrials: a.trials, bTrials: b.trials };
}

function summarise(side: Side, paired: Pair[], arm: keyof Pair): Comparison['a'] {
  const { label, tasks, cost, protocol, without, crashed } = side;
  return {
    label,
    mean: meanOrNull(paired.map((pair) => rate(pair[arm]))),
    unmeasured: sumBy(tasks, (task) => task.slots - task.trials),
    slots: sumBy(tasks, (task) => task.slots),
    usdPerTrial: cost.usd === null || cost.trialsPriced === 0 ? null : cost.usd / cost.trialsPriced,
    usdPerSolved: cost.usdPerSolved,
    fullyPriced: cost.trialsPriced === cost.trials,
    ...(protocol?.grader && { modelGraded: true }),
    ...(crashed && { crashed }),
    ...(without && { without }),
  };
}

function unmeasuredFailed({ tasks }: Side): Side['tasks'] {
  return tasks.map((task) => ({ ...task, trials: task.slots }));
}
