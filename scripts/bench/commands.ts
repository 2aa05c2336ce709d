import assert from 'node:assert/strict';
import { join } from 'node:path';
import { oneTo } from '../../src/collections.ts';
import { writeJson } from '../../src/files.ts';
import { flotilla, type Measured, race, ratioRow, seconds, timed } from './measure.ts';

export async function help(): Promise<Measured> {
  const { node, ours } = await race(21, {
    node: () => timed([process.execPath, '-e', '0']),
    ours: () => timed(flotilla('--help')),
  });
  return { rows: [ratioRow('`flotilla --help`, against `node -e 0`', 3, ours, node)] };
}

/** As a person sees it, so with the forecast of every wave. */
export async function planning(scratch: string): Promise<Measured> {
  const suite = writeLargeSuite(scratch);
  const plan =
    (shards: string, lanes = '2') =>
    async () => {
      const run = await timed(
        flotilla(
          'plan',
          '--suite',
          suite,
          '--runs',
          '50',
          '--shards',
          shards,
          '--n-concurrent',
          lanes,
          '--out',
          join(scratch, 'plan.json'),
        ),
      );
      assert.match(run.stdout, /100,000 slots/);
      return run;
    };
  const { fixed, auto, full } = await race(3, { fixed: plan('49'), auto: plan('auto'), full: plan('auto', 'auto') });
  const row = (work: string, time: number) => ({ work, target: '5 s', measured: seconds(time), isMet: time < 5 });
  return {
    rows: [
      row('Planning 100,000 slots', fixed),
      row('The same with `--shards auto`', auto),
      row('The same with auto lanes too', full),
    ],
  };
}

/** Tasks of 2 to 40 minutes. By default 2,000 slots a run. */
export function writeLargeSuite(folder: string, { tasks = 500, agents = 4 } = {}): string {
  const file = join(folder, 'large-suite.yaml');
  const task = (n: number) => ({
    agent_sec: 900 * (1 + (n % 4)),
    minutes: 2 + ((n * 7) % 39),
    cpus: n % 20 === 0 ? 4 : 1,
  });
  writeJson(file, {
    schemaVersion: 1,
    dataset: { name: 'bench/large', ref: `sha256:${'0'.repeat(64)}` },
    tasks: Object.fromEntries(oneTo(tasks).map((n) => [`task-number-${n}`, task(n)])),
    splits: { catalog: { tasks: 'all' } },
    agents: Object.fromEntries(oneTo(agents).map((n) => [`agent-${n}`, { harbor: 'oracle', model: null }])),
  });
  return file;
}
