import { sumBy, unique } from '../collections.ts';
import type { Ledger } from '../model/ledger.ts';
import type { Comparison, Look } from './answer-schema.ts';
import { changesBetween } from './changes.ts';
import { sequentialRunsOf } from './looks.ts';
import { detectableEffect } from './power.ts';
import type { CellScore, Cost } from './score-schema.ts';
import { boundaryAt } from './sequential.ts';
import { ALPHA, bootstrapInterval, isPaired, type Pair, pairUp, signTest, stratifiedTest } from './significance.ts';
import { meanOrNull, rate, trialVariance } from './tally.ts';

/** One arm of a comparison: a cell's score, or a record. */
export interface Side {
  label: string;
  tasks: CellScore['tasks'];
  cost: Pick<Cost, 'usd' | 'usdPerSolved' | 'trialsPriced' | 'trials'>;
}

export function sideOf({ id, tasks, cost }: CellScore): Side {
  return { label: id, tasks, cost };
}

/** Two cells of one ledger. Where they are the arms of a sequential run, its boundary decides. */
export function compareCells(a: CellScore, b: CellScore, ledger: Ledger): Comparison {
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
  const tasks = pairUp(a.tasks, b.tasks).map((pair) => ({ ...pair, delta: isPaired(pair) ? deltaOf(pair) : null }));
  const paired = tasks.filter(isPaired);
  const deltas = paired.map(deltaOf);
  const aBetter = deltas.filter((delta) => delta < 0).length;
  const bBetter = deltas.filter((delta) => delta > 0).length;
  const alpha = look ? boundaryAt(look.looks, look.attempts) : ALPHA;
  const verdictOn = (pairs: Pair[]) => {
    const { p, leader } = stratifiedTest(pairs);
    return { p, verdict: p < alpha && look?.state !== 'running' ? leader : ('none' as const) };
  };
  const { p, verdict } = verdictOn(paired);
  const sides = { a: summarise(a, paired, 'a'), b: summarise(b, paired, 'b') };
  const restsOnUnmeasured =
    sides.a.unmeasured + sides.b.unmeasured > 0 &&
    verdictOn(pairUp(unmeasuredFailed(a), unmeasuredFailed(b)).filter(isPaired)).verdict !== verdict;
  const passedBy = (byA: boolean, byB: boolean) =>
    paired.filter((pair) => pair.a.passes > 0 === byA && pair.b.passes > 0 === byB).map((pair) => pair.id);

  return {
    ...sides,
    changes: [],
    paired: paired.length,
    aBetter,
    bBetter,
    ties: paired.length - aBetter - bBetter,
    meanDelta: meanOrNull(deltas),
    ci95: bootstrapInterval(deltas),
    signTestP: signTest(aBetter, bBetter),
    p,
    alpha,
    verdict,
    detectable: detectableEffect(paired.map(designOf), alpha),
    usdPerTrialDelta:
      sides.a.usdPerTrial === null || sides.b.usdPerTrial === null ? null : sides.b.usdPerTrial - sides.a.usdPerTrial,
    sequential: look,
    tasks,
    passedBy: {
      both: passedBy(true, true),
      onlyA: passedBy(true, false),
      onlyB: passedBy(false, true),
      neither: passedBy(false, false),
    },
    warnings: restsOnUnmeasured ? ['The verdict would change if unmeasured slots counted as fails. Fill them in.'] : [],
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

function summarise({ label, tasks, cost }: Side, paired: Pair[], arm: keyof Pair): Comparison['a'] {
  return {
    label,
    mean: meanOrNull(paired.map((pair) => rate(pair[arm]))),
    unmeasured: sumBy(tasks, (task) => task.slots - task.trials),
    slots: sumBy(tasks, (task) => task.slots),
    usdPerTrial: cost.usd === null || cost.trialsPriced === 0 ? null : cost.usd / cost.trialsPriced,
    usdPerSolved: cost.usdPerSolved,
    fullyPriced: cost.trialsPriced === cost.trials,
  };
}

function unmeasuredFailed({ tasks }: Side): Side['tasks'] {
  return tasks.map((task) => ({ ...task, trials: task.slots }));
}
