import TinyQueue from 'tinyqueue';
import { compareText, oneTo } from '../collections.ts';
import type { Protocol } from '../model/protocol.ts';
import { excess, type Item } from './play.ts';

/** How many partners or lanes are tried to avoid crowding a runner; further ones would cost too much idle time. */
const LOOK_AHEAD = 6;

export type Runner = Pick<Protocol, 'concurrency' | 'runner'>;

/** A shard that is being filled. */
interface Hand {
  items: Item[];
  /** The lane that is free first comes first. */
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
 * Deals items, sorted by urgency, over at most `count` shards. The most urgent open the lanes, like durations together,
 * and each later one goes to the lane that is free first.
 */
export function deal(items: Item[], count: number, runner: Runner): Item[][] {
  const opening = items.slice(0, count * runner.concurrency);
  const shards = open(opening, Math.min(count, items.length), runner);
  const hands = new TinyQueue(shards.map(handOf), (a, b) => freeAt(a) - freeAt(b));
  for (const [index, arms] of sideBySide(items.slice(opening.length), runner).entries()) {
    let hand: Hand | undefined;
    for (const item of arms) {
      if (hand && freeAt(hand) > item.latestStart) {
        hands.push(hand);
        hand = undefined;
      }
      hand ??= takeHand(hands, item, runner);
      if (hand) place(hand, item);
      // Too late for every lane. It will run only where a shard gets ahead, so all get an equal part of these.
      else shards[index % shards.length]?.push(item);
    }
    if (hand) hands.push(hand);
  }
  return shards;
}

/** Fills every shard's first lanes. Seats to spare go to the tasks that fit beside no other, and then to the shortest. */
function open(items: Item[], count: number, { concurrency, runner }: Runner): Item[][] {
  const longestFirst = items.toSorted((a, b) => b.minutes - a.minutes);
  const spareShards = concurrency > 1 ? Math.floor((count * concurrency - items.length) / (concurrency - 1)) : 0;
  const fitsBesideNone = (item: Item): boolean =>
    items.every((other) => other === item || excess([item, other], runner) > 0);
  const alone = spareShards > 0 ? longestFirst.filter(fitsBesideNone).slice(-spareShards) : [];
  const waiting = longestFirst.filter((item) => !alone.includes(item));
  const shards = alone.map((item) => [item]);
  while (waiting.length > 0) {
    const seats = Math.min(concurrency, waiting.length - (count - shards.length - 1));
    const shard = waiting.splice(0, 1);
    while (shard.length < seats) {
      const crowding = waiting.slice(0, LOOK_AHEAD).map((other) => excess([...shard, other], runner));
      shard.push(...waiting.splice(indexOfLeast(crowding), 1));
    }
    shards.push(shard.sort(byUrgency));
  }
  return shards;
}

/** Groups the arms of each measurement, which should meet the same runner at the same hour, unless they would crowd it. */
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

/** Takes out the hand that is free first or, for a heavy task, the least crowded of the first few that are in time. */
function takeHand(hands: TinyQueue<Hand>, item: Item, runner: Runner): Hand | undefined {
  const takeInTime = (): Hand | undefined => (freeAt(hands.peek()) <= item.latestStart ? hands.pop() : undefined);
  if (!isHeavy(item, runner)) return takeInTime();
  const tried = oneTo(LOOK_AHEAD).flatMap(() => takeInTime() ?? []);
  const crowding = tried.map(({ lanes: [, ...busy] }) =>
    excess([item, ...busy.map(({ last }) => last)], runner.runner),
  );
  const [best] = tried.splice(indexOfLeast(crowding), 1);
  for (const hand of tried) hands.push(hand);
  return best;
}

/** Needs more than one lane's part of the runner. */
function isHeavy({ task }: Item, { concurrency, runner }: Runner): boolean {
  return task.cpus * concurrency > runner.cpus || task.memoryMb * concurrency > runner.memoryMb;
}

function handOf(items: Item[]): Hand {
  const lanes = items.map((item) => ({ last: item, freeAt: item.minutes })).sort((a, b) => a.freeAt - b.freeAt);
  return { items, lanes: lanes as Hand['lanes'] };
}

function place({ items, lanes }: Hand, item: Item): void {
  items.push(item);
  lanes[0] = { last: item, freeAt: lanes[0].freeAt + item.minutes };
  lanes.sort((a, b) => a.freeAt - b.freeAt);
}

function freeAt(hand: Hand | undefined): number {
  return hand?.lanes[0].freeAt ?? Infinity;
}

function indexOfLeast(numbers: number[]): number {
  return numbers.indexOf(Math.min(...numbers));
}
