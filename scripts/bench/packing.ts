import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { geometricMean, mean } from 'simple-statistics';
import { compareText, groupBy, maxOf, sumBy } from '../../src/collections.ts';
import { planSuite } from '../../src/commands/plan.ts';
import { packageFile } from '../../src/files.ts';
import { decimal } from '../../src/format.ts';
import { lanesFor } from '../../src/model/lanes.ts';
import type { Entry } from '../../src/model/ledger.ts';
import type { Plan } from '../../src/model/plan.ts';
import type { Slot } from '../../src/model/slot.ts';
import { looseTaskId } from '../../src/model/task-id.ts';
import { MINUTE } from '../../src/model/timing.ts';
import { packSlots } from '../../src/plan/pack.ts';
import { wallMinutes } from '../../src/plan/play.ts';
import { workShard } from '../../src/run/schedule.ts';
import { loadSuite } from '../../src/suite/load.ts';
import { markdownTable } from '../markdown-table.ts';
import { virtualClock } from '../simulation/virtual-clock.ts';
import type { Measured, Row } from './measure.ts';

const SHARDS = 49;
const RUNNERS = 20;
const OVERHEAD = 2;

interface Recorded {
  agent: string;
  run: string;
  task: string;
  minutes: string;
}

interface Cost {
  billed: number;
  wall: number;
}

const PACKINGS: Record<string, (plan: Plan, slots: Slot[]) => Slot[][]> = {
  Steerable: (plan, slots) => {
    const isAlone = (slot: Slot): boolean => plan.tasks.some((task) => task.id === slot.task && task.exclusive);
    const alone = slots.filter(isAlone).map((slot) => [slot]);
    const rest = slots.filter((slot) => !isAlone(slot));
    return [...alone, ...roundRobin(rest, SHARDS - alone.length)];
  },
  'Round-robin': (_, slots) => roundRobin(slots, SHARDS),
  '49 shards': (plan, slots) => packSlots(plan, slots, SHARDS).map((shard) => shard.slots),
  '`--shards auto`': (plan, slots) => packSlots(plan, slots, 'auto').map((shard) => shard.slots),
};

interface Replayed {
  packing: string;
  shards: number;
  /** Geometric means: against Steerable's packing, and against the lower bound. */
  billed: number;
  wall: number;
  wallOverBound: number;
}

const TARGETS: Record<string, { billed: number; wall: number }> = {
  '49 shards': { billed: 0.92, wall: 1.04 },
  '`--shards auto`': { billed: 0.8, wall: 1.06 },
};

export async function packing(csv: string): Promise<Measured> {
  const replayed = await replay(csv);
  const times = (ratio: number): string => `${decimal(ratio, 3)}×`;
  const row = (work: string, most: number, ratio: number): Row => ({
    work,
    target: `${most}×`,
    measured: times(ratio),
    isMet: ratio <= most,
  });
  return {
    rows: replayed.flatMap(({ packing, billed, wallOverBound }) => {
      const target = TARGETS[packing];
      if (!target) return [];
      return [
        row(`${packing}: runner minutes, against Steerable's`, target.billed, billed),
        row(`${packing}: wall time, against the bound`, target.wall, wallOverBound),
      ];
    }),
    detail: markdownTable(
      ['Packing', 'Shards', 'Runner minutes', 'Wall time', 'Wall time against the bound'],
      replayed.map(({ packing, shards, billed, wall, wallOverBound }) => [
        packing,
        decimal(shards || null, 0),
        ...[billed, wall, wallOverBound].map(times),
      ]),
    ),
  };
}

/** Plans each recorded run from the mean of its agent's other runs, and replays it through the real scheduler. */
async function replay(csv: string): Promise<Replayed[]> {
  const rows = parse<Recorded>(readFileSync(csv), { columns: true });
  const request = { split: 'catalog', agentTimeoutMultiplier: 1, verifierTimeoutMultiplier: 1, maxParallel: RUNNERS };
  const catalog = planSuite(loadSuite(packageFile('suite.yaml')), request, {});
  const slots = catalog.shards.flatMap((shard) => shard.slots).sort((a, b) => compareText(a.task, b.task));

  const results = [];
  for (const own of groupBy(rows, (row) => row.agent).values()) {
    for (const [run, replayed] of groupBy(own, (row) => row.run)) {
      const expected = meanMinutes(own.filter((row) => row.run !== run));
      const recorded = meanMinutes(replayed);
      const tasks = catalog.tasks.map((task) => ({ ...task, minutes: expected(task.id) ?? task.minutes }));
      const plan = { ...catalog, tasks };
      const actual = new Map(tasks.map((task) => [task.id, recorded(task.id) ?? task.minutes]));
      const bound = lowerBound(plan, actual);
      const costs = [];
      for (const [packing, pack] of Object.entries(PACKINGS)) {
        const shards = pack(plan, slots);
        costs.push({ packing, shards: shards.length, ...(await costOf(plan, shards, actual)) });
      }
      const [baseline = bound] = costs;
      for (const { packing, shards, billed, wall } of [...costs, { packing: 'Lower bound', shards: 0, ...bound }]) {
        results.push({
          packing,
          shards,
          billed: billed / baseline.billed,
          wall: wall / baseline.wall,
          wallOverBound: wall / bound.wall,
        });
      }
    }
  }
  return [...groupBy(results, (result) => result.packing)].map(([packing, runs]) => ({
    packing,
    shards: mean(runs.map((run) => run.shards)),
    billed: geometricMean(runs.map((run) => run.billed)),
    wall: geometricMean(runs.map((run) => run.wall)),
    wallOverBound: geometricMean(runs.map((run) => run.wallOverBound)),
  }));
}

function meanMinutes(rows: Recorded[]): (task: string) => number | undefined {
  const byTask = groupBy(
    rows.filter((row) => row.minutes !== ''),
    (row) => looseTaskId(row.task),
  );
  return (task) => {
    const seen = byTask.get(looseTaskId(task));
    return seen && mean(seen.map((row) => Number(row.minutes)));
  };
}

function roundRobin(slots: Slot[], count: number): Slot[][] {
  return Array.from({ length: count }, (_, shard) => slots.filter((_, index) => index % count === shard));
}

/** No lane is ever idle, and nothing is spent on overhead but for one job's wait. */
function lowerBound(plan: Plan, actual: Map<string, number>): Cost {
  const work = sumBy(plan.tasks, (task) => (actual.get(task.id) ?? 0) / lanesFor(plan.protocol, task));
  return { billed: work, wall: OVERHEAD + Math.max(maxOf(actual.values(), Number), work / RUNNERS) };
}

/** Slots that come too late to start are packed again, as a further wave. */
async function costOf(plan: Plan, shards: Slot[][], actual: Map<string, number>): Promise<Cost> {
  const jobs: number[] = [];
  const late: Slot[] = [];
  for (const slots of shards) {
    const clock = virtualClock(OVERHEAD * MINUTE);
    const runTrial = async ({ slot }: { slot: Slot }): Promise<Entry> => {
      await clock.sleep((actual.get(slot.task) ?? 0) * MINUTE);
      return { outcome: 'pass' } as Entry;
    };
    const { left } = await clock.run(workShard({ plan, shard: { index: 0, slots }, jobStartedAt: 0, clock, runTrial }));
    jobs.push(clock.now() / MINUTE);
    late.push(...left.map(({ slot }) => slot));
  }
  const next = packSlots(plan, late, 'auto').map((shard) => shard.slots);
  const later = next.length > 0 ? await costOf(plan, next, actual) : { billed: 0, wall: 0 };
  return { billed: sumBy(jobs, Math.ceil) + later.billed, wall: wallMinutes(jobs, RUNNERS) + later.wall };
}
