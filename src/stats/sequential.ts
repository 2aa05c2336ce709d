import normalQuantile from '@stdlib/stats-base-dists-normal-quantile';
import { looksFor } from '../model/experiment.ts';
import type { Look } from './answer-schema.ts';
import { POWER, zOf } from './power.ts';
import { ALPHA } from './significance.ts';

/**
 * O'Brien and Fleming's boundaries for one, two and three evenly spaced looks. Each row has a 5% chance of a false
 * verdict in total. Rounding looks up to whole attempts makes them overlap more, which lowers that chance.
 */
const BOUNDARIES = [[ALPHA], [0.0051, 0.0479], [0.0005, 0.0141, 0.0451]];

/** An experiment is out of reach once even a true, detectable effect would have less chance than this of a verdict. */
const LEAST_CHANCE = 0.2;

/** What p must be under, at the look after `attempts`. */
export function boundaryAt(looks: number[], attempts: number): number {
  return BOUNDARIES[looks.length - 1]?.[looks.indexOf(attempts)] ?? 0;
}

/** Takes the looks in turn. `pAfter` tests the first attempts, and gives null while some of them are unmeasured. */
export function takeLooks(cap: number, pAfter: (attempts: number) => number | null): Look {
  const looks = looksFor(cap);
  for (const attempts of looks) {
    const p = pAfter(attempts);
    if (p === null) return { looks, attempts, state: 'running' };
    if (p < boundaryAt(looks, attempts)) return { looks, attempts, state: 'clear' };
    if (attempts < cap && isOutOfReach(p, attempts / cap, boundaryAt(looks, cap))) {
      return { looks, attempts, state: 'out-of-reach' };
    }
  }
  return { looks, attempts: cap, state: 'exhausted' };
}

/** Conditional power, by Lan and Wittes's B-value: the test statistic as a Brownian motion in the share `done`. */
function isOutOfReach(p: number, done: number, lastBoundary: number): boolean {
  const drift = zOf(ALPHA) + normalQuantile(POWER, 0, 1);
  const expectedEnd = zOf(p) * Math.sqrt(done) + drift * (1 - done);
  return normalQuantile(1 - LEAST_CHANCE, expectedEnd, Math.sqrt(1 - done)) < zOf(lastBoundary);
}
