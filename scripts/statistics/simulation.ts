import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { oneTo, sumBy } from '../../src/collections.ts';
import { takeLooks } from '../../src/stats/sequential.ts';
import { ALPHA, type Pair, signTest, stratifiedTest } from '../../src/stats/significance.ts';

/** Steerable's 27 flaky tasks: 3, 4, 1, 8 and 11 of them passed one to five of six runs. */
const FLAKY_RATES = [3, 4, 1, 8, 11].flatMap((tasks, band) => oneTo(tasks).map(() => (band + 1) / 6));

const SEED = 1;

export interface Design {
  attempts: number;
  sequential: boolean;
  /** Added to each task's rate on arm B, up to 1. */
  effect: number;
}

export interface Simulated {
  /** The share of experiments with a verdict: any verdict where there is no effect, else one for B. */
  verdicts: number;
  /** The same by the sign test. Null for a sequential design. */
  signVerdicts: number | null;
  meanAttempts: number;
}

/** Runs experiments through the functions that give Flotilla's verdicts. */
export function simulate({ attempts, sequential, effect }: Design, experiments: number): Simulated {
  const random = xoroshiro128plus(SEED);
  const draw = (rate: number) => oneTo(attempts).map(() => Number(uniformFloat64(random) < rate));
  const isFound = (leader: 'a' | 'b') => effect === 0 || leader === 'b';

  const results = oneTo(experiments).map(() => {
    const tasks = FLAKY_RATES.map((rate) => ({ a: draw(rate), b: draw(rate + effect) }));
    const after = (trials: number): Pair[] => {
      const count = (arm: number[]) => ({ passes: sumBy(arm.slice(0, trials), Number), trials });
      return tasks.map(({ a, b }) => ({ a: count(a), b: count(b) }));
    };
    const look = sequential ? takeLooks(attempts, (trials) => stratifiedTest(after(trials)).p) : null;
    const pairs = after(look?.attempts ?? attempts);
    const { p, leader } = stratifiedTest(pairs);
    const aBetter = pairs.filter(({ a, b }) => a.passes > b.passes).length;
    const bBetter = pairs.filter(({ a, b }) => a.passes < b.passes).length;
    return {
      verdict: (look ? look.state === 'clear' : p < ALPHA) && isFound(leader),
      signVerdict: signTest(aBetter, bBetter) < ALPHA && isFound(bBetter > aBetter ? 'b' : 'a'),
      attempts: look?.attempts ?? attempts,
    };
  });
  const meanOf = (key: keyof (typeof results)[number]) => sumBy(results, (each) => Number(each[key])) / experiments;
  return {
    verdicts: meanOf('verdict'),
    signVerdicts: sequential ? null : meanOf('signVerdict'),
    meanAttempts: meanOf('attempts'),
  };
}
