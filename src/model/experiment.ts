import { oneTo, unique } from '../collections.ts';
import type { Plan } from './plan.ts';

type Design = Pick<Plan, 'sequential' | 'protocol'>;

/** The most looks that a sequential experiment takes. Each needs a wave. */
const MOST_LOOKS = 3;

/** The attempts after which to look: a third, two thirds and all of them. */
export function looksFor(attempts: number): number[] {
  return unique(oneTo(MOST_LOOKS).map((look) => Math.ceil((attempts * look) / MOST_LOOKS)));
}

/** The attempts after which a plan's arms are compared: only the last, unless it is sequential. */
export function looksOf({ sequential, protocol: { attempts } }: Design): number[] {
  return sequential ? looksFor(attempts) : [attempts];
}

/** Splits by the look that each attempt belongs to. A plan that is not sequential has one. */
export function byLook<T>(plan: Design, items: T[], attemptOf: (item: T) => number): T[][] {
  return looksOf(plan).map((last, look, looks) =>
    items.filter((item) => attemptOf(item) > (looks[look - 1] ?? 0) && attemptOf(item) <= last),
  );
}
