import { expect, test } from 'vitest';
import { hasRoom, mostLanes } from '../../src/model/lanes.ts';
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
