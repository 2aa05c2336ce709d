import normalQuantile from '@stdlib/stats-base-dists-normal-quantile';
import { sumBy } from '../collections.ts';
import { stratifiedTest } from './significance.ts';

export const POWER = 0.8;

/** The variance of a trial that passes half of the time: the worst case, for a task that nobody has measured. */
export const COIN_TOSS = 0.25;

/**
 * A verdict needs at least five trials to change, all in one direction. If 6.72 are expected to, five or more do 80% of
 * the time.
 */
const FEWEST_CHANGED_TRIALS = 6.72;

export interface TaskDesign {
  /** Of one trial. */
  variance: number;
  aTrials: number;
  bTrials: number;
}

/** The smallest difference in pass rate that a test at level `alpha` finds four times in five; null if none is. */
export function detectableEffect(tasks: TaskDesign[], alpha: number): number | null {
  const variance = sumBy(tasks, (task) => task.variance * (1 / task.aTrials + 1 / task.bTrials));
  const againstNoise = ((zOf(alpha) + normalQuantile(POWER, 0, 1)) * Math.sqrt(variance)) / tasks.length;
  // Tasks that never vary have no noise, yet a difference still has to show in enough trials.
  const againstCount = FEWEST_CHANGED_TRIALS / sumBy(tasks, (task) => 2 / (1 / task.aTrials + 1 / task.bTrials));
  const effect = Math.max(againstNoise, againstCount);
  if (effect <= 1) return effect;
  // At a difference of 100 points every outcome is certain, so we run the test on that one case.
  const sweep = tasks.map(({ aTrials, bTrials }) => ({
    a: { passes: 0, trials: aTrials },
    b: { passes: bTrials, trials: bTrials },
  }));
  return stratifiedTest(sweep).p < alpha ? 1 : null;
}

/** The normal deviate that has this two-sided p. */
export function zOf(p: number): number {
  return -normalQuantile(p / 2, 0, 1);
}
