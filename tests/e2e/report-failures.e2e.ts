import { dirname, join } from 'node:path';
import { execa } from 'execa';
import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { oneTo } from '../../src/collections.ts';
import { MARKUP } from '../support/mixed-run.ts';
import { scratch } from '../support/project.ts';
import { filtered, open, pageOf, tasks } from '../support/report-page.ts';
import { writeLoggedTrial, writeSubmission } from '../support/submissions.ts';
import { needShared } from '../support/tools.ts';

const why = (page: Page) => page.getByRole('region', { name: 'Why tasks failed' });
const kinds = async (page: Page) =>
  (await why(page).locator('summary').allInnerTexts()).map((text) => text.replace(/\s+/g, ' '));
const opened = async (page: Page, task: string, outcome: string) => {
  await page.locator('.grid tr', { hasText: task }).locator(`.mark.${outcome}`).first().click();
  return page.getByRole('dialog');
};

let logged: string;
let hostile: string;
beforeAll(async () => {
  const job = join(scratch(), "it's $(mine)", 'job');
  const work = (count: number, last: string): [string, string][] => [
    ...oneTo(count - 1).map((step): [string, string] => [`make part-${step}`, 'ok']),
    ['make check', last],
  ];
  for (const attempt of [1, 2]) {
    const trial = (task: string, facts: object, logs: object) =>
      writeLoggedTrial(job, task, { reward: 0, minute: attempt, ...facts }, logs);
    trial('near', {}, { tests: { test_builds: null, test_speed: 'assert 3.2 < 3' }, steps: work(9, 'slow') });
    trial('none-at-all', {}, { tests: { test_one: 'missed it', test_two: 'no' }, log: 'I am done.' });
    if (attempt === 1) {
      trial('flaky', { reward: 1 }, { tests: { test_a: null, test_b: null }, steps: work(12, 'all good') });
      const rewards = { reward: 0.5, style: 0.25 };
      trial('graded', { extra: { verifier_result: { rewards } } }, {});
      hostile = trial('hostile', {}, { tests: { [MARKUP]: MARKUP }, steps: Array(6).fill([MARKUP, MARKUP]) });
    } else {
      trial('flaky', {}, { tests: { test_a: null, test_b: 'KeyError: 7' }, steps: work(7, '1 broken') });
      for (const task of ['graded', 'hostile']) trial(task, { reward: 1 }, {});
    }
  }
  logged = await pageOf(job);
});

test('lists the kinds, largest first, with their points and evidence, and leads to their trials', async (context) => {
  const page = await open(context, logged);
  expect(await kinds(page)).toEqual([
    'missed one test 3 trials 30.0 points',
    'passed no test 2 trials 20.0 points',
    'partial reward 1 trial 10.0 points',
    'repeated one action 1 trial 10.0 points',
  ]);
  expect(await why(page).locator('[open] code').allTextContents()).toEqual([
    '1 of 2 tests passed. test_speed: assert 3.2 < 3',
    '1 of 2 tests passed. test_b: KeyError: 7',
  ]);
  await why(page).getByRole('button', { name: 'Show these 2 tasks in the grid' }).click();
  expect(await tasks(page)).toEqual(['near', 'flaky']);
  await why(page).getByRole('button', { name: 'flaky' }).click();
  expect(await page.locator('dialog .kind').innerText()).toBe('missed one test');
  expect(await page.locator('dialog .assertion').allInnerTexts()).toEqual(['test_b\nKeyError: 7']);
});

test('the filter finds failed tests and kinds', async (context) => {
  const page = await open(context, logged);
  expect(await filtered(page, 'TEST_SPEED')).toEqual(['near']);
  expect(await filtered(page, 'repeated')).toEqual(['hostile']);
  expect(await filtered(page, 'passed no test')).toEqual(['none-at-all']);
  expect(await page.locator('.grid td.why').allTextContents()).toEqual(['passed no test']);
});

test("a trial shows the agent's last steps, else its log, and its named rewards", async (context) => {
  const page = await open(context, logged);
  const textOf = async (task: string) => {
    await page.keyboard.press('Escape');
    return (await (await opened(page, task, 'fail')).innerText()).replace(/\s+/g, ' ');
  };
  expect(await textOf('near')).toMatch(/The last 4 of 9 steps make part-6 ok .* make check slow /);
  expect(await textOf('none-at-all')).toContain("End of the agent's log I am done.");
  expect(await textOf('graded')).toContain('Rewards style 0.25');
});

test('a flaky task shows a failing and a passing trial side by side', async (context) => {
  const page = await open(context, logged);
  const sides = (await opened(page, 'flaky', 'fail')).locator('.sides > *');
  const [failing, passing] = await sides.allInnerTexts();
  expect(failing).toMatch(/fail: this trial\s+1 of 2 tests passed.*of 7 steps.*1 broken$/s);
  expect(passing).toMatch(/pass: run .*2 of 2 tests passed.*of 12 steps.*all good$/s);
  const tops = await sides.evaluateAll((all) => all.map((side) => side.getBoundingClientRect().top));
  expect(tops[0]).toBe(tops[1]);
  await sides.getByRole('button').click();
  expect(await sides.first().innerText()).toContain('pass: this trial');
});

test("markup in a test report or a trajectory stays text, and a folder's name stays one word of the command", async (context) => {
  const page = await open(context, logged);
  const dialog = await opened(page, 'hostile', 'fail');
  expect(await dialog.locator('.assertion').textContent()).toBe(`${MARKUP}\n${MARKUP}`);
  expect(await dialog.locator('.step b').allTextContents()).toEqual(Array(4).fill(MARKUP));
  expect(await why(page).locator('code').allTextContents()).toContain(`6 times: ${MARKUP}`);
  expect([await page.locator('img').count(), await page.evaluate('window.ran')]).toEqual([0, undefined]);

  const command = await dialog.locator('.command').innerText();
  const { stdout } = await execa('sh', ['-c', `flotilla() { printf '%s\\n' "$@"; }; ${command}`]);
  expect(stdout.split('\n')).toEqual(['view', hostile]);
});

test('many cells are shown one at a time, and results without logs get no guessed kind', async (context) => {
  const folders = [60, 70, 88].map((solves) => writeSubmission(`agent-${solves}`, { solves }));
  const page = await open(context, await pageOf(...folders));
  expect(await kinds(page)).toEqual(['unexplained 29 trials 32.6 points']);
  expect(await why(page).locator('li').innerText()).toMatch(/^No test report or trajectory says why.*and 9 more$/s);
  await page.getByLabel('Failures of').selectOption('agent-88@m');
  await page.reload();
  expect(await kinds(page)).toEqual(['unexplained 1 trial 1.1 points']);
});

test('the field shows the rank, and the tasks that others solve', async (context) => {
  const field = dirname(writeSubmission('rival', { solves: 62 }));
  const page = await open(context, await pageOf(writeSubmission('ours', { solves: 60 }), '--field', field));
  expect(await page.getByRole('region', { name: 'Among other agents' }).innerText()).toMatch(
    /ranks 2 of 2.*scheduler-61.*scheduler-62/s,
  );
});

test.for([
  ['mixdog', 4],
  ['mi-terminus', 5],
] as const)('names the near misses of %s with their assertions', async ([name, count], context) => {
  const page = await open(context, await pageOf(needShared(context, 'data/runs', name)));
  expect((await kinds(page))[0]).toContain(`missed one test ${count} trials`);
  const evidence = await why(page).locator('[open] code').allTextContents();
  expect(evidence).toEqual(Array(count).fill(expect.stringMatching(/tests passed\. \S+::test_\w+: \S/)));
});
