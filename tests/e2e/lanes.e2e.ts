// @engine docker
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { importBaseImage, readAll, SAMPLE, scratchFolder, startCli } from '../support/bundled-cli.ts';
import { needHarbor } from '../support/tools.ts';

beforeAll(() => importBaseImage());

test('a shard runs as many trials as fit this machine, outlives their containers, and tries none that cannot start', async (context) => {
  needHarbor(context);
  const folder = scratchFolder(context);
  const third = Math.floor((100 * availableParallelism()) / 3) / 100;
  const tasks = { a: third, b: third, c: third, d: third, huge: 4096 };
  for (const [id, cpus] of Object.entries(tasks)) {
    cpSync(join(SAMPLE, 'tasks/fix-greeting'), join(folder, 'tasks', id), { recursive: true });
    writeFileSync(
      join(folder, 'tasks', id, 'task.toml'),
      `[agent]\ntimeout_sec = 120\n[environment]\ncpus = ${cpus}\nmemory_mb = 256\n`,
    );
  }
  // The suite overstates the runner.
  const suite = {
    dataset: { path: 'tasks' },
    runner: { cpus: 4096 },
    agents: { oracle: { harbor: 'oracle', model: null } },
  };
  writeFileSync(join(folder, 'suite.yaml'), stringify(suite));

  const cli = startCli(folder, ['run', '--jobs-dir', 'jobs', '--json', '--n-concurrent', 'auto']);
  const scoreFile = `/proc/${cli.pid}/oom_score_adj`;
  // As GitHub's runner does to each step.
  writeFileSync(scoreFile, '500');
  let score: number | undefined;
  cli.stderr.on('data', (text) => {
    if (/^pass /m.test(text)) score ??= Number(readFileSync(scoreFile, 'utf8'));
  });
  const { stdout, stderr } = await cli;

  const receipts = readAll(folder, 'jobs/*/flotilla.json').map((text) => JSON.parse(text));
  const runningAt = (time) => receipts.filter(({ startedAt, finishedAt }) => startedAt <= time && time < finishedAt);
  expect(receipts.map(({ slot }) => slot.task).sort(), stderr).toEqual(['a', 'b', 'c', 'd']);
  expect(Math.max(...receipts.map(({ startedAt }) => runningAt(startedAt).length))).toBe(3);
  expect(score).toBeLessThanOrEqual(0);
  expect(stderr).toMatch(/Docker will not start huge\.[\s\S]*^pass /m);

  const report = JSON.parse(stdout);
  expect(report.cells[0].runs).toMatchObject([{ passes: 4, counts: { missing: 1 } }]);
  expect(report.warnings).toContainEqual(expect.stringContaining('too few CPUs to start huge'));
  expect(readAll(folder, 'jobs/flotilla-shard-*.json').map((text) => JSON.parse(text))).toMatchObject([
    { machine: { cpus: availableParallelism(), refused: ['huge'] } },
  ]);
});
