import { expect, test } from 'vitest';
import { hasRoom, mostLanes } from '../../src/model/lanes.ts';
import { planSections } from '../../src/report/sections/plan.ts';
import { taskIds } from '../support/experiments.ts';
import { planOf, tasksNamed } from '../support/project.ts';

const suite = { tasks: tasksNamed(...taskIds(12)), runner: { cpus: 4, memory_mb: 16_384 } };

test.for([
  [{ maxConcurrent: 10 }, 2, 5],
  [{ maxConcurrent: 5 }, 2, 2],
  [{ maxConcurrent: 1 }, 1, 1],
  [{ maxConcurrent: 3, concurrency: 8 }, 3, 1],
  [{ maxConcurrent: 100, maxParallel: 4 }, 2, 4],
  [{ maxConcurrent: 9, concurrency: 'auto' }, 4, 2],
  [{ maxConcurrent: 3, concurrency: 'auto' }, 3, 1],
])('%j gives %i lanes in %i jobs at once', ([request, lanes, jobs]) => {
  const { protocol, packing, tasks } = planOf(suite, request);
  expect([mostLanes(protocol, tasks), packing.maxParallel]).toEqual([lanes, jobs]);
  expect(hasRoom(protocol, tasks.slice(0, lanes), tasks[0])).toBe(false);
});

test("the suite's cap that lowers only the jobs leaves what is measured as it was", () => {
  const capped = planOf({ ...suite, run: { max_concurrent: 6 } });
  expect([capped.packing.maxParallel, capped.digest]).toEqual([3, planOf(suite).digest]);
});

test.for([
  [40, 4, 10],
  [1000, undefined, 20],
])('with one tiny task, a cap of %i holds auto lanes to %s, in %i jobs at once', ([maxConcurrent, lanes, jobs]) => {
  const tasks = { ...suite.tasks, tiny: { agent_sec: 600, cpus: 0.1, memory_mb: 256 } };
  const { protocol, packing } = planOf({ ...suite, tasks }, { maxConcurrent, concurrency: 'auto' });
  expect([protocol.maxLanes, packing.maxParallel]).toEqual([lanes, jobs]);
});

test.for([
  [7, true],
  [8, false],
  [1000, false],
])('with a cap of %i, the plan says that some of it is unused: %s', ([maxConcurrent, isSaid]) => {
  const printed = JSON.stringify(planSections(planOf(suite, { maxConcurrent, concurrency: 'auto' })));
  expect(printed.includes(`only 4 of the ${maxConcurrent} trials`)).toBe(isSaid);
  expect(printed.includes('Fewer lanes')).toBe(isSaid);
});

test('auto lanes on a cloud sandbox draw a warning, and a number does not', () => {
  const warningsOf = (concurrency) => planOf({ ...suite, run: { environment: 'e2b' } }, { concurrency }).warnings;
  expect(warningsOf('auto')).toEqual([expect.stringContaining('If e2b runs the tasks elsewhere')]);
  expect(warningsOf(2)).toEqual([]);
});

test('a task that needs the memory that is held back is named', () => {
  const tasks = { fits: { agent_sec: 60, memory_mb: 15_616 }, tight: { agent_sec: 60, memory_mb: 15_617 } };
  expect(planOf({ ...suite, tasks }).warnings).toEqual([expect.stringContaining('so tight may run out')]);
});
