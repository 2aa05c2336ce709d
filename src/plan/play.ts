import { maxOf, sumBy } from '../collections.ts';
import type { Cell } from '../model/cell.ts';
import { joinedCells } from '../model/experiment.ts';
import { type Capacity, hasRoom, type Needs } from '../model/lanes.ts';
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
  onStart?(task: PlannedTask, beside: PlannedTask[]): void;
}

/** A simulated shard, at the minute of its latest start. */
export interface Lanes {
  now: number;
  /** The trials that hold a lane, and when each ends. The last ends first. */
  tasks: PlannedTask[];
  ends: number[];
}

export function idleLanes(): Lanes {
  return { now: 0, tasks: [], ends: [] };
}

/** Lets trials end until the task has room, or the minute `limit` has passed. */
export function waitForRoom(lanes: Lanes, capacity: Capacity, task: Needs, limit = Infinity): void {
  while (lanes.now <= limit && !hasRoom(capacity, lanes.tasks, task)) {
    lanes.tasks.pop();
    lanes.now = Math.max(lanes.now, lanes.ends.pop() ?? 0);
  }
}

export function occupy({ now, tasks, ends }: Lanes, task: PlannedTask, minutes: number): void {
  let index = ends.length;
  for (; index > 0 && (ends[index - 1] as number) < now + minutes; index -= 1) {
    ends[index] = ends[index - 1] as number;
    tasks[index] = tasks[index - 1] as PlannedTask;
  }
  ends[index] = now + minutes;
  tasks[index] = task;
}

/** Simulates a shard: starts its items in order, by the same rule as the scheduler. */
export function playShard(items: Item[], capacity: Capacity, { minutesOf, onStart }: PlayOptions = {}): Played {
  const lanes = idleLanes();
  const late: Item[] = [];
  for (const item of items) {
    waitForRoom(lanes, capacity, item.task, item.latestStart);
    if (lanes.now > item.latestStart) {
      late.push(item);
      continue;
    }
    onStart?.(item.task, runningIn(lanes));
    occupy(lanes, item.task, minutesOf?.(item) ?? item.minutes);
  }
  return { minutes: lanes.ends[0] ?? lanes.now, late };
}

function runningIn({ now, tasks, ends }: Lanes): PlannedTask[] {
  return tasks.filter((_, index) => (ends[index] ?? 0) > now);
}

/** Jobs start in order, each as soon as a runner is free. */
export function wallMinutes(jobs: number[], runners: number): number {
  if (jobs.length <= runners) return maxOf(jobs, Number);
  const freeAt = new Array<number>(runners).fill(0);
  for (const minutes of jobs) {
    const start = Math.min(...freeAt);
    freeAt[freeAt.indexOf(start)] = start + minutes;
  }
  return maxOf(freeAt, Number);
}

/** By what fraction of the runner these tasks together exceed its CPUs and its memory; 0 when they fit. */
export function excess(tasks: Needs[], runner: Plan['protocol']['runner']): number {
  const over = (resource: 'cpus' | 'memoryMb'): number =>
    Math.max(0, sumBy(tasks, (task) => task[resource]) / runner[resource] - 1);
  return over('cpus') + over('memoryMb');
}
