import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { sumBy } from '../collections.ts';
import type { MachineLoad } from '../model/machine-load.ts';

export const SAMPLE_MS = 5000;
/** A container that reaches its own limit waits too. So waiting counts only while the machine's CPUs are this busy. */
const ALL_BUSY = 0.9;
/** A trial is starved if it was under pressure for this share of its time, and for longer than Harbor takes to start. */
const STARVED = { cpu: 0.25, memory: 0.1, leastMs: 30_000 };

/** Milliseconds that only grow: of the clock, of waiting for a CPU and for memory, and of all CPUs busy and idle. */
export type Counters = Record<'time' | 'cpu' | 'memory' | 'busy' | 'idle', number>;
type Waited = Pick<Counters, 'time' | 'cpu' | 'memory'>;

export interface PressureGauge {
  /** Call this every `SAMPLE_MS`. */
  sample(): void;
  /** Starts to watch a trial. The function that it returns ends that, and says whether the trial was starved. */
  watch(trial: { hasAllCpus: boolean }): () => boolean;
  /** Since the gauge was made. */
  pressure(): MachineLoad['pressure'];
}

export function gaugePressure(read: () => Counters | undefined = readCounters): PressureGauge {
  const total: Waited = { time: 0, cpu: 0, memory: 0 };
  const watched = new Map<Waited, { hasAllCpus: boolean }>();
  let last = read();

  const sample = (): void => {
    const [from, to] = [last, read()];
    last = to;
    if (!from || !to) return;
    const since = (name: keyof Counters): number => to[name] - from[name];
    const cpu = since('busy') >= ALL_BUSY * (since('busy') + since('idle')) ? since('cpu') : 0;
    const add = (waited: Waited, forCpu: number): void => {
      waited.time += since('time');
      waited.cpu += forCpu;
      waited.memory += since('memory');
    };
    add(total, cpu);
    // A trial that has the whole machine to itself waits only for its own processes.
    for (const [waited, { hasAllCpus }] of watched) add(waited, hasAllCpus && watched.size === 1 ? 0 : cpu);
  };
  const share = (ms: number): number => Math.min(1, Math.round((1000 * ms) / total.time) / 1000);

  return {
    sample,
    watch(trial) {
      sample();
      const waited: Waited = { time: 0, cpu: 0, memory: 0 };
      watched.set(waited, trial);
      return () => {
        sample();
        watched.delete(waited);
        return (['cpu', 'memory'] as const).some(
          (name) => waited[name] >= Math.max(STARVED.leastMs, STARVED[name] * waited.time),
        );
      };
    },
    pressure: () => (total.time > 0 ? { cpu: share(total.cpu), memory: share(total.memory) } : undefined),
  };
}

/** From Linux's pressure stall information: https://docs.kernel.org/accounting/psi.html. Undefined on a system without it. */
function readCounters(): Counters | undefined {
  const waitedMs = (resource: string): number =>
    Number(/^some .*total=(\d+)/.exec(readFileSync(`/proc/pressure/${resource}`, 'utf8'))?.[1]) / 1000;
  const times = cpus().map((each) => each.times);
  try {
    return {
      time: performance.now(),
      cpu: waitedMs('cpu'),
      memory: waitedMs('memory'),
      busy: sumBy(times, ({ user, nice, sys, irq }) => user + nice + sys + irq),
      idle: sumBy(times, ({ idle }) => idle),
    };
  } catch {
    return undefined;
  }
}
