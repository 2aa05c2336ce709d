import { maxOf, sumBy } from '../collections.ts';
import type { Cell } from '../model/cell.ts';
import { joinedCells } from '../model/experiment.ts';
import { lookupIn } from '../model/lookup.ts';
import type { Plan, PlannedTask, UnpackedPlan } from '../model/plan.ts';
import type { Slot } from '../model/slot.ts';
import { allowanceMinutes, latestStartMinutes, overheadMinutes } from '../model/timing.ts';

/** A slot as the packer sees it. Minutes count from the start of the shard's first trial. */
export interface Item {
  slot: Slot;
  task: PlannedTask;
  /** The slot's cell and those that it is compared with: the same array for all of them. */
  arms: Cell[];
  minutes: number;
  latestStart: number;
}

export function itemsOf(plan: UnpackedPlan, slots: Slot[]): Item[] {
  const lookup = lookupIn(plan);
  const joined = joinedCells(plan);
  return slots.map((slot) => {
    const task = lookup.task(slot);
    const arms = joined.get(slot.cell) ?? [];
    const expected = lookup.cell(slot).minutes?.[task.id] ?? task.minutes;
    return {
      slot,
      task,
      arms,
      minutes: Math.min(expected, allowanceMinutes(plan, task) + plan.reserveMinutes),
      latestStart: Math.max(0, latestStartMinutes(plan, task) - overheadMinutes(plan)),
    };
  });
}

export interface Played {
  minutes: number;
  /** What came too late to start. */
  late: Item[];
}

export interface PlayOptions {
  minutesOf?(item: Item): number;
  onStart?(item: Item, beside: Item[]): void;
}

/** Simulates a shard: starts its items in order, by the same rule as the scheduler. */
export function playShard(items: Item[], lanes: number, { minutesOf, onStart }: PlayOptions = {}): Played {
  const all = items.slice(0, lanes).map((item) => ({ item, freeAt: 0 }));
  const late: Item[] = [];
  for (const item of items) {
    const first = all.reduce((a, b) => (b.freeAt < a.freeAt ? b : a));
    const start = item.task.exclusive ? maxOf(all, (lane) => lane.freeAt) : first.freeAt;
    if (start > item.latestStart) {
      late.push(item);
      continue;
    }
    onStart?.(
      item,
      all.filter((lane) => lane.freeAt > start).map((lane) => lane.item),
    );
    const freeAt = start + (minutesOf?.(item) ?? item.minutes);
    for (const lane of item.task.exclusive ? all : [first]) {
      lane.item = item;
      lane.freeAt = freeAt;
    }
  }
  return { minutes: maxOf(all, (lane) => lane.freeAt), late };
}

/** Jobs start in order, each as soon as a runner is free. */
export function wallMinutes(jobs: number[], runners: number): number {
  const freeAt = new Array<number>(Math.min(runners, jobs.length)).fill(0);
  for (const minutes of jobs) {
    const start = Math.min(...freeAt);
    freeAt[freeAt.indexOf(start)] = start + minutes;
  }
  return maxOf(freeAt, Number);
}

/** By what fraction of the runner these tasks together exceed its CPUs and its memory; 0 when they fit. */
export function excess(items: Item[], runner: Plan['protocol']['runner']): number {
  const over = (resource: 'cpus' | 'memoryMb'): number =>
    Math.max(0, sumBy(items, (item) => item.task[resource]) / runner[resource] - 1);
  return over('cpus') + over('memoryMb');
}
