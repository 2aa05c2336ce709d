import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { sumBy } from '../collections.ts';
import type { UnpackedPlan } from '../model/plan.ts';
import { allowanceMinutes, overheadMinutes } from '../model/timing.ts';
import { type Item, playShard, wallMinutes } from './play.ts';

/** A trial is taken to last anywhere from a third of its usual time to three times that. */
const SPREAD = 3;
const MEAN_FACTOR = (SPREAD - 1 / SPREAD) / (2 * Math.log(SPREAD));
/** Wall times within this factor of the shortest count as equally short. */
const SAME_WAIT = 1.05;
/** How many trials to simulate for each layout. A large plan needs few repeats, because its variation averages out. */
const TRIALS_SIMULATED = 20_000;
const MOST_REPEATS = 200;

/**
 * The layout that bills the fewest runner minutes, among those with the shortest wall time. Each layout is simulated
 * with durations that vary, from a fixed seed. With expected durations alone, we would fill every shard to the length
 * of the longest trial, and in a real run the shard that overran most would delay the result.
 */
export function cheapestLayout(
  plan: UnpackedPlan,
  layout: (count: number) => Item[][],
  fewest: number,
  most: number,
): Item[][] {
  if (fewest >= most) return layout(fewest);
  const tried = counts(fewest, most).map((count) => ({ count, ...simulate(plan, layout(count)) }));
  const shortest = Math.min(...tried.map(({ wait }) => wait));
  const best = tried.filter(({ wait }) => wait <= shortest * SAME_WAIT).reduce((a, b) => (b.billed < a.billed ? b : a));
  return layout(best.count);
}

/** Every count up to 20, and from there in steps of a tenth. */
function counts(fewest: number, most: number): number[] {
  const all: number[] = [];
  for (let count = fewest; count < most; count += Math.max(1, Math.floor(count / 10))) all.push(count);
  return [...all, most];
}

function simulate(plan: UnpackedPlan, shards: Item[][]): { wait: number; billed: number } {
  const overhead = overheadMinutes(plan);
  const repeats = Math.min(Math.ceil(TRIALS_SIMULATED / sumBy(shards, (shard) => shard.length)), MOST_REPEATS);
  const random = xoroshiro128plus(1);
  const minutesOf = (item: Item): number =>
    Math.min(
      (item.minutes * SPREAD ** (2 * uniformFloat64(random) - 1)) / MEAN_FACTOR,
      Math.max(item.minutes, allowanceMinutes(plan, item.task)),
    );
  let [wait, billed] = [0, 0];
  for (let done = 0; done < repeats; done += 1) {
    const played = shards.map((shard) => playShard(shard, plan.protocol, { minutesOf }));
    const jobs = played.map(({ minutes }) => overhead + minutes);
    // Slots that are too late to start need another wave, with one job each.
    const late = played.flatMap(({ late }) => late.map((item) => overhead + item.minutes));
    wait += wallMinutes(jobs, plan.packing.maxParallel) + wallMinutes(late, plan.packing.maxParallel);
    billed += sumBy([...jobs, ...late], Math.ceil);
  }
  return { wait, billed };
}
