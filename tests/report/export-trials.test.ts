import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { exportTrials } from '../../src/commands/export.ts';
import { mergeFolders } from '../../src/commands/merge.ts';
import { writeMixedRun } from '../support/mixed-run.ts';
import { scratch, write } from '../support/project.ts';
import { writeTrial } from '../support/results.ts';

const readJson = (...parts: string[]) => JSON.parse(readFileSync(join(...parts), 'utf8'));

test('each run becomes one job of its scored trials', () => {
  const out = scratch();
  const { jobs } = exportTrials({ folders: [writeMixedRun()], out });

  expect(readdirSync(out)).toEqual(['solver@acme-small__run-1', 'solver@acme-small__run-2']);
  expect(jobs).toMatchObject([
    { run: '1', slots: 6, trials: 6 },
    { run: '2', slots: 6, trials: 5 },
  ]);
  expect(readJson(jobs[1].folder, 'result.json')).toMatchObject({
    n_total_trials: 6,
    stats: { n_completed_trials: 5, evals: { 'solver__acme/small__adhoc': { metrics: [{ pass_rate: 2 / 6 }] } } },
  });
  const results = globSync('*/result.json', { cwd: jobs[0].folder }).map((file) => readJson(jobs[0].folder, file));
  expect(results.filter((result) => result.task_name === 'rerun')).toMatchObject([
    { verifier_result: { rewards: { reward: 1 } } },
  ]);
});

test('logs that came in another artifact join their results, and links are left behind', () => {
  const [results, logs, out] = [writeMixedRun(), scratch(), scratch()];
  cpSync(results, logs, { recursive: true });
  for (const file of globSync('*/*/result.json', { cwd: logs, absolute: true })) {
    write(join(dirname(file), 'agent/log.txt'), 'hello');
    symlinkSync(write(join(scratch(), 'outside'), ''), join(dirname(file), 'agent/link'));
  }
  exportTrials({ folders: [results, logs], out });
  expect(globSync('*/*/agent/*', { cwd: out }).map((file) => file.split('/').at(-1))).toEqual(
    Array(11).fill('log.txt'),
  );
});

test("a trial gets back Harbor's name, where that is a plain one, and no two share a folder", () => {
  const [job, out] = [scratch(), scratch()];
  writeTrial(job, 'a', { reward: 1, extra: { trial_name: 'same' } });
  writeTrial(job, 'b', { reward: 0, extra: { trial_name: 'same' } });
  writeTrial(job, 'c', { reward: 1, extra: { trial_name: '../c' } });
  const [{ folder }] = exportTrials({ folders: [job], out }).jobs;

  const names = [expect.stringMatching(/^c__/), 'config.json', 'job.log', 'result.json', 'same', 'same-2'];
  expect(readdirSync(folder)).toEqual(names);
  expect(mergeFolders({ folders: [out] }).report.cells[0].mean).toBeCloseTo(2 / 3);
});

test('refuses a folder that is in use, one among the results, and results with nothing scored', () => {
  const [jobs, used] = [writeMixedRun(), scratch()];
  write(join(used, 'notes.txt'), 'mine');
  expect(() => exportTrials({ folders: [jobs], out: used })).toThrow('is not an empty folder');
  expect(readdirSync(used)).toEqual(['notes.txt']);
  expect(() => exportTrials({ folders: [jobs], out: join(used, 'notes.txt/out') })).toThrow('cannot make this folder');

  expect(() => exportTrials({ folders: [jobs], out: join(jobs, 'new/out') })).toThrow('a later merge would score');
  expect(existsSync(join(jobs, 'new'))).toBe(false);

  const unrun = writeMixedRun({ tries: () => [] });
  expect(() => exportTrials({ folders: [unrun], out: scratch() })).toThrow('has a scored trial');
});

test("the job's config keeps every changed limit, and no variable", () => {
  const [job, out] = [scratch(), scratch()];
  const limits = { timeout_multiplier: 2, environment: { override_cpus: 8 }, verifier: { override_timeout_sec: 5 } };
  const agent = { override_timeout_sec: 9, env: { KEY: 'secret' } };
  writeTrial(job, 'a', { reward: 1, extra: { config: { ...limits, agent } } });
  const config = readJson(exportTrials({ folders: [job], out }).jobs[0].folder, 'config.json');
  expect(config).toMatchObject({ ...limits, agents: [{ override_timeout_sec: 9 }] });
  expect(JSON.stringify(config)).not.toContain('secret');
});
