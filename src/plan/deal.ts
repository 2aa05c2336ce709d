import TinyQueue from 'tinyqueue';
import { compareText, oneTo } from '../collections.ts';
import type { Protocol } from '../model/protocol.ts';
import { excess, type Item } from './play.ts';

/** How many candidates to try when avoiding an overloaded runner. Looking further would leave lanes idle too long. */
const LOOK_AHEAD = 6;

export type Runner = Pick<Protocol, 'concurrency' | 'runner'>;

/** A shard that is being filled. */
interface OpenShard {
  items: Item[];
  /** Sorted by the time at which each becomes free. */
  lanes: [Lane, ...Lane[]];
}

interface Lane {
  last: Item;
  freeAt: number;
}

/** The slots that must start soonest go first; a task's arms stay side by side. */
export function byUrgency(a: Item, b: Item): number {
  return (
    a.latestStart - b.latestStart ||
    b.minutes - a.minutes ||
    compareText(a.slot.task, b.slot.task) ||
    a.slot.run - b.slot.run ||
    a.slot.attempt - b.slot.attempt
  );
}

/**
 * Distributes items, sorted by urgency, over at most `count` shards. The most urgent start the lanes, with similar
 * durations in the same shard. Each later item goes to the lane that is free first.
 */
export function deal(items: Item[], count: number, runner: Runner): Item[][] {
  const opening = items.slice(0, count * runner.concurrency);
  const shards = open(opening, Math.min(count, items.length), runner);
  const queue = new TinyQueue(shards.map(openShardOf), (a, b) => freeAt(a) - freeAt(b));
  for (const [index, arms] of sideBySide(items.slice(opening.length), runner).entries()) {
    let target: OpenShard | undefined;
    for (const item of arms) {
      if (target && freeAt(target) > item.latestStart) {
        queue.push(target);
        target = undefined;
      }
      target ??= takeShard(queue, item, runner);
      if (target) place(target, item);
      // No lane is free in time. The item will run only if a shard is faster than expected, so spread such items
      // evenly.
      else shards[index % shards.length]?.push(item);
    }
    if (target) queue.push(target);
  }
  return shards;
}

/**
 * Gives each shard its first items. If there are more lanes than items, lanes are left empty first beside tasks too
 * large to share a runner, and then beside the shortest tasks.
 */
function open(items: Item[], count: number, { concurrency, runner }: Runner): Item[][] {
  const longestFirst = items.toSorted((a, b) => b.minutes - a.minutes);
  const spareShards = concurrency > 1 ? Math.floor((count * concurrency - items.length) / (concurrency - 1)) : 0;
  const fitsBesideNone = (item: Item): boolean =>
    items.every((other) => other === item || excess([item, other], runner) > 0);
  const alone = spareShards > 0 ? longestFirst.filter(fitsBesideNone).slice(-spareShards) : [];
  const waiting = longestFirst.filter((item) => !alone.includes(item));
  const shards = alone.map((item) => [item]);
  while (waiting.length > 0) {
    const size = Math.min(concurrency, waiting.length - (count - shards.length - 1));
    const shard = waiting.splice(0, 1);
    while (shard.length < size) {
      const crowding = waiting.slice(0, LOOK_AHEAD).map((other) => excess([...shard, other], runner));
      shard.push(...waiting.splice(indexOfLeast(crowding), 1));
    }
    shards.push(shard.sort(byUrgency));
  }
  return shards;
}

/** Groups the arms of each attempt so that they run on one runner at the same time, unless they would overload it. */
function sideBySide(items: Item[], runner: Runner): Item[][] {
  const groups: Item[][] = [];
  for (const item of items) {
    const group = groups.at(-1);
    if (group?.[0] && areArms(group[0], item) && !isHeavy(item, runner)) group.push(item);
    else groups.push([item]);
  }
  return groups;
}

function areArms(a: Item, b: Item): boolean {
  const isOneExperiment = a.arms === b.arms;
  return isOneExperiment && a.task === b.task && a.slot.run === b.slot.run && a.slot.attempt === b.slot.attempt;
}

/**
 * Removes and returns the shard that is free first. For a heavy task, returns the least loaded of the first few that
 * can start it in time.
 */
function takeShard(queue: TinyQueue<OpenShard>, item: Item, runner: Runner): OpenShard | undefined {
  const takeInTime = (): OpenShard | undefined => (freeAt(queue.peek()) <= item.latestStart ? queue.pop() : undefined);
  if (!isHeavy(item, runner)) return takeInTime();
  const tried = oneTo(LOOK_AHEAD).flatMap(() => takeInTime() ?? []);
  const crowding = tried.map(({ lanes: [, ...busy] }) =>
    excess([item, ...busy.map(({ last }) => last)], runner.runner),
  );
  const [best] = tried.splice(indexOfLeast(crowding), 1);
  for (const target of tried) queue.push(target);
  return best;
}

/** Needs more than one lane's part of the runner. */
function isHeavy({ task }: Item, { concurrency, runner }: Runner): boolean {
  return task.cpus * concurrency > runner.cpus || task.memoryMb * concurrency > runner.memoryMb;
}

function openShardOf(items: Item[]): OpenShard {
  const lanes = items.map((item) => ({ last: item, freeAt: item.minutes })).sort((a, b) => a.freeAt - b.freeAt);
  return { items, lanes: lanes as OpenShard['lanes'] };
}

function place({ items, lanes }: OpenShard, item: Item): void {
  items.push(item);
  lanes[0] = { last: item, freeAt: lanes[0].freeAt + item.minutes };
  lanes.sort((a, b) => a.freeAt - b.freeAt);
}

function freeAt(target: OpenShard | undefined): number {
  return target?.lanes[0].freeAt ?? Infinity;
}

function indexOfLeast(numbers: number[]): number {
  return numbers.indexOf(Math.min(...numbers));
}
