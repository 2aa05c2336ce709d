import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { parse } from 'yaml';
import { init } from '../../src/commands/init.ts';
import { scratch, write, writeSuite } from '../support/project.ts';
import { ROOT } from '../support/tools.ts';

const WEEKLY = '.github/workflows/evals-weekly.yml';
const run = (options = {}) => init({ action: 'example/flotilla@v1', ...options }, { host: process.env, log() {} });
const read = (path = WEEKLY) => readFileSync(path, 'utf8');
const edit = (from, to) => write(WEEKLY, read().replace(from, to));
const secret = (name) => `        ${name}=\${{ secrets.${name} }}\n`;
const addSplitAndSecret = () =>
  writeSuite(
    { splits: { smoke: ['a'], hard: ['b'] }, agents: { bot: { harbor: 'bot', env: { K: '${ZED_KEY}' } } } },
    '.',
  );

beforeEach(async () => {
  process.chdir(scratch());
  writeSuite({ splits: { smoke: ['a'] } }, '.');
  await run();
});
afterEach(() => process.chdir(ROOT));

test.for([
  [false, '\n'],
  [true, '\r\n'],
])('a new split and secret reach an edited workflow, whose edits stay (force: %s)', async ([force, lineEnd]) => {
  edit(/cron: .*/, 'cron: 5 4 * * 3 # ours');
  edit('    with:\n', '    with:\n      runs-on: large\n');
  edit(secret('OPENAI_BASE_URL'), secret('OPENAI_BASE_URL') + secret('MINE'));
  edit(/\n/g, lineEnd);
  addSplitAndSecret();
  expect(await run({ force })).toMatchObject({ warnings: [] });
  const { on, jobs } = parse(read());
  expect(read()).toContain('cron: 5 4 * * 3 # ours');
  expect(on.workflow_dispatch.inputs.split.options).toContain('hard');
  expect(jobs.eval).toMatchObject({
    with: { 'runs-on': 'large' },
    secrets: { keys: expect.stringMatching(/ZED_KEY=.*\nMINE=/) },
  });
  expect((await run({ force })).written).toEqual([]);
});

test('a secret that was added by hand under another name is not added twice', async () => {
  edit(secret('OPENAI_BASE_URL'), `${secret('OPENAI_BASE_URL')}        ZED_KEY=\${{ secrets.OTHER }}\n`);
  addSplitAndSecret();
  await run();
  expect(read().match(/ZED_KEY=.*/g)).toEqual(['ZED_KEY=${{ secrets.OTHER }}']);
});

test('an edit to a line that must change is shown and nothing is written; --force keeps it', async () => {
  const before = read(edit(/options: .*/, 'options: [smoke]'));
  addSplitAndSecret();
  await expect(run()).rejects.toThrow(/You have:\n +options: \[smoke\]\ninit would write:\n.*"hard"/);
  expect(read()).toBe(before);
  expect((await run({ force: true })).warnings).toEqual([expect.stringContaining('"hard"')]);
  expect(read()).toMatch(/options: \[smoke\]\n.*ZED_KEY=/s);
});

test('an edit to a workflow of the first release is shown, and kept in a copy', async () => {
  process.chdir(scratch());
  writeSuite({}, '.');
  cpSync(join(ROOT, 'tests/stored/v1/workflows'), '.github/workflows', { recursive: true });
  const before = read(edit(/cron: .*/, 'cron: 5 4 * * 3'));
  await expect(run()).rejects.toThrow('cron: 5 4 * * 3');
  expect((await run({ force: true })).warnings.join()).toContain('cron: 5 4 * * 3');
  expect(read(`${WEEKLY}.orig`)).toBe(before);
});

test('an edit to the line beside one that must change is no conflict', async () => {
  edit('default: "smoke"', 'default: "catalog"');
  addSplitAndSecret();
  expect(await run()).toMatchObject({ warnings: [] });
  expect(parse(read()).on.workflow_dispatch.inputs.split).toMatchObject({
    default: 'catalog',
    options: expect.arrayContaining(['hard']),
  });
});

test("the secrets to set include the environment's", async () => {
  const environment = { harbor: 'e2b', host_env: { E2B_API_KEY: '${E2B_API_KEY}' } };
  writeSuite({ run: { environment }, agents: { bot: { harbor: 'bot', env: { K: '${ZED_KEY}' } } } }, '.');
  expect((await run()).secrets).toEqual([{ agent: 'bot', needs: 'ZED_KEY and E2B_API_KEY' }]);
});
