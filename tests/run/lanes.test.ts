import fc from 'fast-check';
import { expect, test } from 'vitest';
import { virtualClock } from '../../scripts/simulation/virtual-clock.ts';
import { sumBy } from '../../src/collections.ts';
import { MINUTE, overheadMinutes } from '../../src/model/timing.ts';
import { itemsOf, playShard } from '../../src/plan/play.ts';
import { workShard } from '../../src/run/schedule.ts';
import { planOf, tasksNamed } from '../support/project.ts';

const PUBLIC = { cpus: 4, memoryMb: 15_989 };
const PRIVATE = { cpus: 2, memoryMb: 7937 };
const base = planOf({ tasks: tasksNamed('a') }, { concurrency: 'auto' });

/** Works off one shard of these tasks, and gives each start with all that was then running. */
async function work(runner, needs, more = {}) {
  const tasks = needs.map((own, index) => ({ ...base.tasks[0], id: `t${index}`, minutes: 5, ...own }));
  const plan = { ...base, tasks, protocol: { ...base.protocol, runner } };
  const slots = tasks.map(({ id }) => ({ cell: plan.cells[0].id, run: 1, task: id, attempt: 1 }));
  const clock = virtualClock(overheadMinutes(plan) * MINUTE);
  const minute = () => clock.now() / MINUTE - overheadMinutes(plan);
  const running = new Set();
  const starts = [];
  const runTrial = async ({ slot }) => {
    const task = tasks.find(({ id }) => id === slot.task);
    starts.push({ task, at: minute(), running: [...running.add(task)] });
    await clock.sleep(task.minutes * MINUTE);
    running.delete(task);
    return { outcome: 'pass' };
  };
  const shard = { index: 0, slots };
  const { left } = await clock.run(workShard({ plan, shard, jobStartedAt: 0, clock, runTrial, ...more }));
  return { starts, left, minutes: minute(), played: playShard(itemsOf(plan, slots), plan.protocol) };
}

test('running trials never exceed the runner, start in order, and end when the forecast says', async () => {
  const runners = fc.record({
    cpus: fc.integer({ min: 1, max: 16 }),
    memoryMb: fc.integer({ min: 2000, max: 65_536 }),
  });
  const task = fc.record({
    minutes: fc.integer({ min: 1, max: 60 }),
    agentSec: fc.constantFrom(3600, 3600, 36_000),
    cpus: fc.constantFrom(0.5, 1, 1, 2, 4),
    memoryMb: fc.constantFrom(512, 2048, 2048, 4096, 8192),
    exclusive: fc.constantFrom(false, false, false, false, true),
  });
  const holds = async (runner, needs) => {
    const { starts, left, minutes, played } = await work(runner, needs);
    for (const { running } of starts.filter((start) => start.running.length > 1)) {
      expect(sumBy(running, ({ cpus }) => cpus)).toBeLessThanOrEqual(runner.cpus);
      expect(sumBy(running, ({ memoryMb }) => memoryMb + 256)).toBeLessThanOrEqual(runner.memoryMb - 512);
      expect(running.filter(({ exclusive }) => exclusive)).toEqual([]);
    }
    const order = starts.map(({ task }) => Number(task.id.slice(1)));
    expect(order).toEqual(order.toSorted((a, b) => a - b));
    expect(left.map(({ slot }) => slot)).toEqual(played.late.map(({ slot }) => slot));
    expect(minutes).toBe(played.minutes);
  };
  await fc.assert(fc.asyncProperty(runners, fc.array(task, { maxLength: 30, size: 'max' }), holds), {
    seed: 7,
    numRuns: 300,
  });
});

test.for([
  ['four usual tasks on a public runner', PUBLIC, { cpus: 1, memoryMb: 2048 }, 4],
  ['two on a private one', PRIVATE, { cpus: 1, memoryMb: 2048 }, 2],
  ['three of 4 GB, since a fourth would leave Harbor none', PUBLIC, { cpus: 1, memoryMb: 4096 }, 3],
  ['one of 4 GB on a private runner', PRIVATE, { cpus: 1, memoryMb: 4096 }, 1],
  ['one that is larger than the runner', PRIVATE, { cpus: 1, memoryMb: 8192 }, 1],
  ['twenty of a tenth of a CPU', PRIVATE, { cpus: 0.1, memoryMb: 64 }, 20],
])('auto lanes run %s', async ([, runner, needs, lanes]) => {
  const { starts } = await work(runner, Array(24).fill(needs));
  expect(starts.filter(({ at }) => at === 0)).toHaveLength(lanes);
});

test('a large task waits for room, and is not overtaken', async () => {
  const { starts } = await work(PUBLIC, [{ cpus: 2, minutes: 9 }, { cpus: 1 }, { cpus: 2 }, { cpus: 1 }]);
  expect(starts.map(({ at }) => at)).toEqual([0, 0, 5, 9]);
});

test('a full disk lowers the trials at once, but never to none', async () => {
  const startsWith = async (most) =>
    (await work(PUBLIC, Array(4).fill({}), { hasDiskFor: (trials) => trials <= most })).starts.map(({ at }) => at);
  expect(await startsWith(2)).toEqual([0, 0, 5, 5]);
  expect(await startsWith(0)).toEqual([0, 5, 10, 15]);
});
