import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { sumBy } from '../collections.ts';
import { allowanceMinutes, overheadMinutes } from '../model/timing.ts';
import { type Item, type Packable, playShard, wallMinutes } from './play.ts';

/** A trial is taken to last anywhere from a third of its usual time to three times that. */
const SPREAD = 3;
const MEAN_FACTOR = (SPREAD - 1 / SPREAD) / (2 * Math.log(SPREAD));
/** A wait within this much of the shortest is not a longer one. */
const SAME_WAIT = 1.05;
/** Trials played for each layout. A large plan needs few rehearsals, because its luck evens out. */
const TRIALS_PLAYED = 20_000;
const MOST_REHEARSALS = 200;

/**
 * The layout that bills the fewest runner minutes, among those with the shortest wait. On expected durations alone,
 * every shard would be filled to the length of the longest trial, and the unluckiest would set the wait.
 * So each layout is rehearsed with durations that vary, from a fixed seed.
 */
export function cheapestLayout(
  plan: Packable,
  layout: (count: number) => Item[][],
  fewest: number,
  most: number,
): Item[][] {
  if (fewest >= most) return layout(fewest);
  const tried = counts(fewest, most).map((count) => ({ count, ...rehearse(plan, layout(count)) }));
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

function rehearse(plan: Packable, shards: Item[][]): { wait: number; billed: number } {
  const overhead = overheadMinutes(plan);
  const rehearsals = Math.min(Math.ceil(TRIALS_PLAYED / sumBy(shards, (shard) => shard.length)), MOST_REHEARSALS);
  const random = xoroshiro128plus(1);
  const minutesOf = (item: Item): number =>
    Math.min(
      (item.minutes * SPREAD ** (2 * uniformFloat64(random) - 1)) / MEAN_FACTOR,
      Math.max(item.minutes, allowanceMinutes(plan, item.task)),
    );
  let [wait, billed] = [0, 0];
  for (let done = 0; done < rehearsals; done += 1) {
    const played = shards.map((shard) => playShard(shard, plan.protocol.concurrency, { minutesOf }));
    const jobs = played.map(({ minutes }) => overhead + minutes);
    // What comes too late to start makes a further wave, of a job each.
    const late = played.flatMap(({ late }) => late.map((item) => overhead + item.minutes));
    wait += wallMinutes(jobs, plan.packing.maxParallel) + wallMinutes(late, plan.packing.maxParallel);
    billed += sumBy([...jobs, ...late], Math.ceil);
  }
  return { wait, billed };
}
