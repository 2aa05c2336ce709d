import { mean } from 'simple-statistics';
import { unique } from '../collections.ts';
import { UserError } from '../errors.ts';
import { armsOf, looksOf } from '../model/experiment.ts';
import type { Plan, UnpackedPlan } from '../model/plan.ts';
import { isScoredOutside } from '../model/plan.ts';
import { plannedDetectableLoss } from '../stats/adaptive-power.ts';
import { COIN_TOSS, detectableEffect } from '../stats/power.ts';
import { boundaryAt } from '../stats/sequential.ts';

/** What each A/B of a plan can be expected to detect. Refuses a sequential plan that could never take a look. */
export function designComparisons(plan: UnpackedPlan): Plan['comparisons'] {
  if (plan.adaptive) {
    return plan.adaptive.map((design) => {
      const basis = design.tasks.some((task) => task.trials > 0) ? 'history' : 'worst-case';
      return { a: design.a, b: design.b, detectable: plannedDetectableLoss(design), basis };
    });
  }
  const pairs = armsOf(plan.experiments, plan.cells);
  if (plan.sequential) checkSequential(plan, pairs.flat());
  const trials = plan.runs * plan.protocol.attempts;
  return pairs.map(([a, b]) => {
    const known = [a.trialVariance, b.trialVariance].filter((variance) => variance !== undefined);
    const task = { variance: known.length > 0 ? mean(known) : COIN_TOSS, aTrials: trials, bTrials: trials };
    const tasks = plan.tasks.map(() => task);
    const detectable = detectableEffect(tasks, boundaryAt(looksOf(plan), plan.protocol.attempts));
    return { a: a.id, b: b.id, detectable, basis: known.length > 0 ? 'history' : 'worst-case' };
  });
}

function checkSequential({ cells, protocol, dataset }: UnpackedPlan, paired: Plan['cells']): void {
  const problems = [
    (paired.length !== cells.length || unique(paired).length !== cells.length) &&
      'Sequential mode needs each cell to be one of two arms. Give arm B its changes (--arm-b), or name two harnesses.',
    protocol.attempts < 2 && 'Sequential mode looks between attempts, so it needs at least 2. Try --n-attempts 6.',
    isScoredOutside({ dataset }) && 'Sequential mode cannot wait for outside grades. Run all attempts instead.',
  ].filter((problem) => problem !== false);
  if (problems.length > 0) throw new UserError(problems);
}
