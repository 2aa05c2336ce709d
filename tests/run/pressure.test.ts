import { expect, test } from 'vitest';
import { gaugePressure } from '../../src/run/pressure.ts';

/** A trial during which processes wait, and the CPUs are busy, for these shares of the time. */
function watched({ seconds = 600, cpu = 0, memory = 0, busy = 1, hasAllCpus = false }) {
  let time = 0;
  const gauge = gaugePressure(() => ({
    time,
    cpu: time * cpu,
    memory: time * memory,
    busy: time * busy,
    idle: time * (1 - busy),
  }));
  const wasStarved = gauge.watch({ hasAllCpus });
  time = seconds * 1000;
  return { isStarved: wasStarved(), pressure: gauge.pressure() };
}

test.for([
  ['waits for CPUs that are all busy', { cpu: 0.4 }, true],
  ['waits for memory', { memory: 0.15, busy: 0.2 }, true],
  ['waits now and then', { cpu: 0.1, memory: 0.02 }, false],
  ["waits only for its container's own limit", { cpu: 0.9, busy: 0.3 }, false],
  ['has the machine to itself', { cpu: 0.9, hasAllCpus: true }, false],
  ['is over in seconds', { cpu: 0.9, seconds: 10 }, false],
])('a trial that %s', ([, load, isStarved]) => {
  expect(watched(load).isStarved).toBe(isStarved);
});

test("a shard's pressure is a share of its time, and is absent where the system does not report it", () => {
  expect(watched({ cpu: 0.4, memory: 0.02 }).pressure).toEqual({ cpu: 0.4, memory: 0.02 });
  const blind = gaugePressure(() => undefined);
  expect(blind.watch({ hasAllCpus: false })()).toBe(false);
  expect(blind.pressure()).toBeUndefined();
});
