import { statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { oneTo } from '../../src/collections.ts';
import { MEBIBYTE } from '../../src/files.ts';
import { visit } from '../support/browser.ts';
import { MARKUP, writeMixedRun } from '../support/mixed-run.ts';
import { type Results, writeResults } from '../support/planned-results.ts';
import { flotilla, scratch, tasksNamed } from '../support/project.ts';
import { drawn, filtered, open, pageOf, tasks } from '../support/report-page.ts';
import { TASKS, writeShardsByHand, writeSubmission } from '../support/submissions.ts';
import { needShared } from '../support/tools.ts';

const panels = (page: Page) => page.locator('.panel > h2').allTextContents();
const square = (page: Page, task: string, run: number) =>
  page.getByRole('button', { name: `${task}, solver@acme/small, run ${run},` });
const focused = (page: Page) => page.evaluate(() => document.activeElement?.ariaLabel);

let mixed: string;
let full: string;
beforeAll(async () => {
  mixed = await pageOf(writeMixedRun());

  // Every chart at once, with markup in the name of a model and of a task.
  const results: Results = {
    suite: { tasks: tasksNamed('a', 'b', MARKUP) },
    request: { models: ['small', MARKUP], armB: ['CAREFUL=1'] },
    tries: ({ cell, task }) => [{ reward: Number(task === 'a' || cell.endsWith('+b')), usd: cell.length / 100 }],
  };
  const history = join(scratch(), 'history.json');
  const earlier = writeResults(scratch(), { ...results, dispatch: '1', startedAt: '2026-01-05T09:00:00Z' });
  expect(await flotilla(['record', earlier, '--history', history])).toMatchObject({ exitCode: 0 });
  full = await pageOf(writeResults(scratch(), results), '--history', history);
});

test('shows the verdict and the score, and no section that has no data', async (context) => {
  const page = await open(context, mixed);
  expect(await page.locator('.verdict').innerText()).toBe('Incomplete: 11 of 12 slots measured on catalog.');
  expect(await page.locator('.scores .mean strong').innerText()).toBe('50.0%');
  expect(await page.locator('.scores .cost strong').innerText()).toMatch(/^≥ \$1\.21$/);
  expect(await page.locator('.scores .name').innerText()).toContain('1 unmeasured');
  expect(await panels(page)).toEqual(['Score', 'Unmeasured', 'To finish', 'Why tasks failed', 'Tasks', 'Timeline']);
});

test('filters by task, outcome, cause and stratum', async (context) => {
  const page = await open(context, mixed);
  expect(await filtered(page, 'STEAD')).toEqual(['steady']);
  expect(await filtered(page, 'timeout')).toEqual(['slow']);
  expect(await filtered(page, 'registry pass')).toEqual(['rerun']);
  expect(await filtered(page, 'nothing like it')).toEqual([]);
  expect(await page.getByRole('status').innerText()).toBe('0 of 6 tasks');
  expect(await filtered(page, '')).toHaveLength(6);

  await page.getByRole('radio', { name: 'red' }).first().check();
  expect(await tasks(page)).toEqual([MARKUP, 'slow']);
  expect(await filtered(page, 'slow')).toEqual(['slow']);
});

test('sorts by each column, both ways, with unknown figures last', async (context) => {
  const page = await open(context, mixed);
  const sorted = async (name: string) => {
    await page.locator('.grid thead').getByRole('button', { name }).click();
    return tasks(page);
  };
  expect(await tasks(page)).toEqual([MARKUP, 'slow', 'flaky', 'lost', 'rerun', 'steady']);
  expect(await sorted('Task')).toEqual([MARKUP, 'flaky', 'lost', 'rerun', 'slow', 'steady']);
  expect(await sorted('Task')).toEqual(['steady', 'slow', 'rerun', 'lost', 'flaky', MARKUP]);
  expect((await sorted('Time'))[0]).toBe('slow');
  expect(await sorted('Cost')).toEqual(['slow', 'lost', 'steady', 'flaky', 'rerun', MARKUP]);
  expect(await sorted('Cost')).toEqual(['rerun', 'flaky', 'lost', 'steady', 'slow', MARKUP]);
  expect(await page.locator('[aria-sort=ascending]').textContent()).toBe('Cost');
});

test('a square opens its trials: phases, tokens, cost, cause, output and logs', async (context) => {
  const page = await open(context, mixed);
  const dialog = page.getByRole('dialog');
  const opened = async (task: string, run: number) => {
    await page.keyboard.press('Escape');
    await square(page, task, run).click();
    return (await dialog.innerText()).replace(/\s+/g, ' ');
  };
  const failed = await opened('flaky', 2);
  expect(failed).toContain('Outcome fail');
  expect(failed).toContain('Cost $0.250 Tokens in 120,000 Cached 90,000 Tokens out 4,500');
  expect(failed).toContain('Environment 1 min Agent setup 1 min Agent 7 min Verifier 1 min');
  expect(await dialog.locator('pre').allTextContents()).toEqual([
    'expected 42, got 41',
    expect.stringMatching(/^flotilla view job-4242-\d+ --run 4242$/),
  ]);
  expect(await dialog.getByRole('link').getAttribute('href')).toBe(
    'https://github.example/acme/agent/actions/runs/4242#artifacts',
  );
  expect(await opened('rerun', 1)).toMatch(
    /Scored trial .*logs-w1-.* Unmeasured trial \S+ Outcome infra Cause registry/,
  );
  expect(await opened('lost', 2)).toContain('No trial has filled this slot');
});

test('works by keyboard, and tells outcomes apart without colour', async (context) => {
  const page = await open(context, mixed);
  await page.getByRole('button', { name: 'Cost' }).focus();
  for (const key of ['Tab', 'ArrowDown', 'ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
  const label = 'flaky, solver@acme/small, run 2, attempt 1: fail';
  expect(await focused(page)).toBe(label);
  await page.keyboard.press('Enter');
  expect(await page.getByRole('dialog').getByRole('heading', { level: 2 }).innerText()).toBe('flaky');
  await page.keyboard.press('Escape');
  expect(await focused(page)).toBe(label);
  for (const key of ['Tab', 'Tab']) await page.keyboard.press(key);
  expect(await focused(page)).toBe('Shards and lanes');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  expect(await page.locator('.notes [open]').count()).toBe(1);

  expect(new Set(await page.locator('.grid .mark').allTextContents())).toEqual(new Set('✓✕T!?'));
});

test('the timeline counts the rerun, and a bar opens its trial', async (context) => {
  const page = await open(context, mixed);
  expect(await page.locator('.timeline > p').innerText()).toMatch(/12 trials in \d shards .* 1 rerun$/);
  const bar = page.locator('.timeline rect[fill="var(--timeout)"]').first();
  await bar.click();
  expect(await page.locator('dialog h2').innerText()).toBe('slow');
});

test('a trial of a second has a bar among hours, and a grid without costs has no column for them', async (context) => {
  const tries = ({ task }) => [{ reward: 1, minutes: task === 'brief' ? 1 / 60 : 120 }];
  const jobs = writeResults(scratch(), { suite: { tasks: tasksNamed('brief', 'long') }, tries });
  const page = await open(context, await pageOf(jobs));
  const bars = page.locator('.timeline [fill="var(--pass-pale)"]');
  const widths = await bars.evaluateAll((all) => all.map((bar) => bar.getBoundingClientRect().width));
  expect(widths.filter((width) => width > 1)).toHaveLength(2);
  expect(await page.getByRole('button', { name: 'Cost' }).count()).toBe(0);
});

test('markup in a task, an error, an output or a model stays text', async (context) => {
  const [page, charts] = [await open(context, mixed), await open(context, full)];
  await square(page, MARKUP, 1).click();
  expect(await page.locator('dialog h2').textContent()).toBe(MARKUP);
  expect(await page.locator('dialog pre:not(.command)').allTextContents()).toEqual([`ValueError: ${MARKUP}`, MARKUP]);
  expect(await charts.locator('.scores h3').allTextContents()).toContain(`solver@${MARKUP}+a`);
  expect(await charts.locator('.matrix h3').allTextContents()).toContain(MARKUP);
  for (const each of [page, charts]) {
    expect(await each.locator('img').count()).toBe(0);
    expect(await each.evaluate('window.ran')).toBeUndefined();
  }
});

test.for([
  ['light', 1280, 'rgb(244, 246, 249)'],
  ['dark', 360, 'rgb(12, 16, 23)'],
] as const)('draws every chart in %s, within %i pixels', async ([colorScheme, width, background], context) => {
  const page = await open(context, full, { colorScheme, viewport: { width, height: 800 } });
  const charts = ['Score against cost', 'Harness × model', 'History', 'A/B by task', 'A/B by task', 'Timeline'];
  expect(await panels(page)).toEqual(['Score', 'Why tasks failed', 'Tasks', ...charts]);
  expect(await page.getByText('(frontier)').allTextContents()).toEqual(['2solver@small+b · $0.420 (frontier)']);
  for (const summary of await page.locator('summary').all()) await summary.click();
  expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe(background);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
});

test('without scripts, the report is there as text', async (context) => {
  const { page } = await visit(context, pathToFileURL(mixed).href, { javaScriptEnabled: false });
  const text = await page.locator('noscript pre').textContent();
  expect(text).toContain('Incomplete: 11 of 12 slots measured');
  expect(text).toContain(MARKUP);
});

test('with 10,000 trials the file stays small, and the grid draws a part but filters all', async (context) => {
  // Each of these characters takes several bytes of the page.
  const text = (length: number) => '<<<错误\n'.repeat(length / 6);
  const synopsis = (task: string) => ({
    tests: {
      passed: 1,
      failed: 3,
      total: 4,
      failures: oneTo(3).map((number) => ({ name: `test_${task.slice(-4)}_${number}`, assertion: text(400) })),
    },
    activity: { steps: 40, commands: 40, last: Array(4).fill({ command: text(240), output: text(360) }) },
  });
  const jobs = writeResults(scratch(), {
    suite: { tasks: tasksNamed(...oneTo(2000).map((number) => `llm-inference-batching-task-${number}`)) },
    request: { runs: 5, shards: 20 },
    tries: ({ run, task }) => [
      { reward: run % 2, usd: 1 / 3, verifierTail: `${text(1680)}the end`, synopsis: synopsis(task) },
    ],
  });
  const file = await pageOf(jobs);
  expect(statSync(file).size).toBeLessThan(10 * MEBIBYTE);

  const page = await open(context, file);
  expect(await page.getByRole('status').innerText()).toBe('2,000 of 2,000 tasks, the first 200 shown');
  await page.locator('.more').click();
  expect(await tasks(page)).toHaveLength(400);
  await page.locator('[type=search]').fill('test_1999_1');
  expect(await tasks(page)).toEqual(['llm-inference-batching-task-1999']);
  await page.locator('.grid .fail').first().click();
  expect(await page.getByRole('dialog').innerText()).toMatch(
    /1 of 4 tests passed\s+test_1999_1.*40 steps.*….*the end/s,
  );
});

test("shows other people's Harbor output", async (context) => {
  const runs = ['anode', 'mixdog'].map((name) => needShared(context, 'data/runs', name));
  const page = await open(context, await pageOf(...runs));
  expect(await page.locator('.scores .mean strong').allTextContents()).toEqual(['82.0%', '89.9%']);
  await page.getByLabel('Cell', { exact: true }).selectOption('anode');
  expect(await page.locator('.grid .pass').count()).toBe(73);
});

describe('on submissions with unequal jobs, some prices and no logs', () => {
  const unpriced = { usage: { n_input_tokens: 1000, n_output_tokens: 100 } };
  const neverStarted = { reward: null, exception: 'RuntimeError', failed: 'environment', usage: null };
  let several: string;
  let one: string;
  beforeAll(async () => {
    const oddities = (task, attempt): object =>
      [
        attempt > 1 && unpriced,
        attempt > 1 ? unpriced : neverStarted,
        attempt === 2 && { exception: 'AgentTimeoutError' },
        attempt === 3 && { reward: null, exception: 'VerifierTimeoutError', failed: 'verifier' },
        attempt === 4 && { reward: 0, exception: 'ValueError', message: 'line\n'.repeat(200) },
      ][task] || {};
    const five = writeSubmission('five', { jobs: [5], usd: 1, solves: 70, factsOf: oddities });
    one = await pageOf(five);
    several = await pageOf(
      five,
      writeSubmission('dear', { usd: 3 }),
      writeSubmission('dear', { usd: 0.1, model: 'small', solves: 20 }),
      writeSubmission('patchy', { usd: 1, factsOf: (task) => (task > 9 ? unpriced : {}) }),
      writeSubmission('unpriced', { jobs: [2, 1] }),
    );
  });
  const title = (page: Page) => page.locator('dialog[open] h2').allTextContents();
  const squares = (page: Page, task: number) => page.locator('.grid tr', { hasText: TASKS[task] }).locator('.mark');

  test('a filter, a stratum, a cell, a sort and a trial survive a reload, and Back undoes each', async (context) => {
    const page = await open(context, several);
    const state = async () => ({
      tasks: await tasks(page),
      filter: await page.getByLabel('Filter tasks').inputValue(),
      stratum: await page.locator('.choices label:has(:checked)').allTextContents(),
      cell: await page.getByLabel('Cell', { exact: true }).inputValue(),
      timeline: await page.getByLabel('Show', { exact: true }).inputValue(),
      dialog: await page.locator('dialog[open]').allTextContents(),
    });
    const states = [await state()];
    for (const act of [
      () => page.getByLabel('Cell', { exact: true }).selectOption('five@m'),
      () => page.getByLabel('Filter tasks').pressSequentially('r-0'),
      () => page.getByRole('radio', { name: 'green' }).check(),
      () => page.locator('.grid thead').getByRole('button', { name: 'Cost' }).click(),
      () => page.getByLabel('Show', { exact: true }).selectOption({ index: 2 }),
      () => squares(page, 2).nth(1).click(),
      () => page.getByRole('button', { name: 'Next' }).click(),
    ]) {
      await act();
      expect(await state()).not.toEqual(states.at(-1));
      states.push(await state());
    }
    await page.reload();
    for (const expected of states.toReversed()) {
      await expect.poll(state).toEqual(expected);
      if (expected !== states[0]) await page.goBack();
    }
  });

  test('an address that names nothing on the page shows the whole page', async (context) => {
    const page = await open(context, several);
    await page.goto(`${page.url()}#cell=gone&sort=constructor&show=blue&slot=%E0%A4%A&timeline=none`);
    await page.reload();
    expect([(await tasks(page)).length, await title(page)]).toEqual([89, []]);
  });

  test('previous and next walk through the filtered grid, and stop at its ends', async (context) => {
    const page = await open(context, one);
    await filtered(page, 'timeout');
    const [first, second] = await tasks(page);
    await page.locator('.grid .mark').first().click();
    await page.keyboard.press('ArrowLeft');
    expect([await title(page), await page.locator('dialog nav small').innerText()]).toEqual([[first], '1 of 10']);
    await page.getByRole('button', { name: 'Next' }).click({ clickCount: 5 });
    expect([await title(page), await page.locator('dialog nav small').innerText()]).toEqual([[second], '6 of 10']);
    await page.getByRole('button', { name: 'Previous' }).click();
    expect(await title(page)).toEqual([first]);
    await page.keyboard.press('Escape');
    expect(new URL(page.url()).hash).toBe('#filter=timeout');
  });

  test('the dialog outlasts a double click and a drag of its scrollbar, but not a click beside it', async (context) => {
    const page = await open(context, one, { viewport: { width: 1900, height: 400 } });
    await squares(page, 4).nth(3).dblclick();
    expect(await title(page)).toEqual([TASKS[4]]);
    const parts = page.locator('dialog .parts');
    const { right, top } = await parts.evaluate((box) => box.getBoundingClientRect().toJSON());
    await page.mouse.move(right - 7, top + 30);
    await page.mouse.down();
    await page.mouse.move(right + 20, top + 150, { steps: 3 });
    await page.mouse.up();
    await expect.poll(() => parts.evaluate((box) => box.scrollTop)).toBeGreaterThan(0);
    expect(await title(page)).toEqual([TASKS[4]]);
    await page.mouse.click(5, 5);
    expect(await title(page)).toEqual([]);
  });

  test('the Cost column shows unknown and "at least" as the score does', async (context) => {
    const page = await open(context, one);
    const cost = (task: number) => page.locator('.grid tr', { hasText: TASKS[task] }).locator('.usd').innerText();
    expect([await cost(0), await cost(1), await cost(2)]).toEqual(['≥ $0.200', '–', '$1.00']);
  });

  test('the filter finds every kind of timeout, exceptions and trials, and unmeasured every open slot', async (context) => {
    const page = await open(context, one);
    expect((await filtered(page, 'timeout')).sort()).toEqual([TASKS[2], TASKS[3]]);
    expect(await filtered(page, 'valueerror')).toEqual([TASKS[4]]);
    await squares(page, 4).first().click();
    const name = await page.locator('dialog h3 small').innerText();
    await page.keyboard.press('Escape');
    expect(name).toMatch(/__\w{7}$/);
    expect(await filtered(page, name)).toEqual([TASKS[4]]);
    await filtered(page, '');
    await page.getByRole('radio', { name: 'unmeasured' }).check();
    expect(await tasks(page)).toContain(TASKS[1]);
    expect(await tasks(page)).toHaveLength(await page.locator('.grid tr:has(.infra, .missing)').count());
  });

  test('score against cost compares single passes, marks a nearly priced cell and names the rest', async (context) => {
    const panel = (await open(context, several)).getByRole('region', { name: 'Score against cost' });
    expect(await panel.locator('.legend > span').allTextContents()).toEqual([
      '1dear@m · $267.00',
      '2dear@small · $8.90 (frontier)',
      '3five@m · ≥ $87.20 (437 of 445 trials priced; frontier)',
    ]);
    expect(await panel.getByText('Left out').innerText()).toBe(
      'Left out: patchy@m (10 of 89 trials priced), unpriced@m (cost not known).',
    );
  });

  test('harness by model gives its conclusion, and a bar only for what ran', async (context) => {
    const panel = (await open(context, several)).getByRole('region', { name: 'Harness × model' });
    expect(await panel.innerText()).toMatch(/the harness moves the score by [\d.]+ points/);
    const rows = await panel.locator('.matrix > :is(h3, span)').allTextContents();
    expect(rows).toEqual(['m', 'dear', 'five', 'patchy', 'unpriced', 'small', 'dear']);
  });

  test('a phone shows whole task names, and a page is titled by its agents', async (context) => {
    const page = await open(context, one, { viewport: { width: 375, height: 700 } });
    const isCut = (names: Element[]) => names.filter((name) => name.scrollWidth > name.clientWidth).length;
    expect(await page.locator('.grid tbody th, .grid tbody th *').evaluateAll(isCut)).toBe(0);
    expect((await page.locator('.grid .mark').nth(4).boundingBox())?.x).toBeLessThan(320);
    expect(await page.title()).toBe('five@m · 2026-01-01 07:29 · Flotilla');
    expect(await (await open(context, several)).locator('h1').innerText()).toBe(
      'dear@m, dear@small, five@m and 2 more',
    );
  });

  test("a phone shows whole task names in an A/B's chart", async (context) => {
    const jobs = writeResults(scratch(), {
      suite: { tasks: tasksNamed(TASKS[0]) },
      request: { armB: ['CAREFUL=1'] },
      tries: ({ cell }) => [{ reward: Number(cell.endsWith('+b')) }],
    });
    const page = await open(context, await pageOf(jobs), { viewport: { width: 375, height: 700 } });
    expect(await page.getByRole('region', { name: 'A/B by task' }).locator('svg').textContent()).toContain(TASKS[0]);
  });

  test('printing shows every task and every note', async (context) => {
    const page = await open(context, one);
    await page.emulateMedia({ media: 'print' });
    await page.evaluate(() => {
      addEventListener('beforeprint', () => {
        const hidden = [...document.querySelectorAll('.scroller')].filter((box) => box.scrollHeight > box.clientHeight);
        document.title = `${hidden.length} cut, ${document.querySelectorAll('details:not([open])').length} folded`;
      });
    });
    await page.pdf();
    expect(await page.title()).toBe('0 cut, 0 folded');
    expect(await page.locator('.notes [open]').count()).toBe(0);
  });
});

describe('the timeline of shards that were started by hand', () => {
  let byHand: string;
  beforeAll(async () => {
    byHand = await pageOf(writeShardsByHand());
  });

  test("is one, counts Harbor's start-up as work, and names the slow shard and its phase", async (context) => {
    const page = await open(context, byHand);
    expect(await page.getByLabel('Show', { exact: true }).count()).toBe(0);
    expect(await page.locator('.timeline > p').innerText()).toMatch(/9 trials in 3 shards · lanes busy 98%/);
    expect(await page.locator('.timeline > .phases').innerText()).toMatch(/Harbor start-up\s+9 min/);
    expect(await page.locator('.timeline rect[fill="var(--harbor)"]').count()).toBe(9);
    expect(await page.locator('.slowest > p').innerText()).toMatch(
      /^Slowest: shard \d, 101 min against 31 min .* in Environment: 60 min more\.$/,
    );
    await page.getByLabel('Colour by').selectOption('phase');
    await drawn(page);
    expect(await page.locator('.timeline rect[fill="var(--agent)"]').count()).toBe(9);
  });

  test.for([1280, 375])(
    'opens the bar under each click, and shows its whole tooltip at %i pixels',
    async (width, context) => {
      const page = await open(context, byHand, { viewport: { width, height: 700 } });
      const bar = page.locator('.timeline rect[fill="var(--fail)"]');
      const length = (await bar.boundingBox())?.width ?? 0;
      for (const x of [2, length - 2, length - 2, length / 2]) {
        await bar.click({ position: { x, y: 5 } });
        expect(await page.locator('dialog[open] h2').innerText()).toBe('heavy');
        await page.keyboard.press('Escape');
      }
      for (const [index, each] of (await page.locator('.timeline rect[fill="var(--pass-pale)"]').all()).entries()) {
        await each.hover({ position: { x: 4 + index, y: 5 } });
        const tooltip = page.getByRole('tooltip');
        expect(await tooltip.innerText()).toMatch(/^llm-inference-batching-scheduler-\d\d\n[\s\S]*Verifier 1 min$/);
        const box = await tooltip.evaluate((element) => element.getBoundingClientRect().toJSON());
        expect(Math.min(box.left, box.top, width - box.right, 700 - box.bottom)).toBeGreaterThanOrEqual(0);
      }
    },
  );
});

test("history sets one day's records side by side, and draws a recorded result once", async (context) => {
  const history = join(scratch(), 'history.json');
  const results = ['1', '2', '3'].map((dispatch) =>
    writeResults(scratch(), {
      suite: { tasks: tasksNamed('a', 'b') },
      tries: ({ task }) => [{ reward: Number(task === 'a'), usd: 1 }],
      dispatch,
      startedAt: `2026-03-02T0${dispatch}:00:00Z`,
    }),
  );
  for (const jobs of results.slice(0, 2)) {
    expect(await flotilla(['record', jobs, '--history', history])).toMatchObject({ exitCode: 0, stderr: '' });
  }
  const places = async (jobs: string) => {
    const page = await open(context, await pageOf(jobs, '--history', history));
    const dots = page.getByRole('region', { name: 'History' }).locator('.pointable > *');
    return dots.evaluateAll((all) => all.map((dot) => Math.round(dot.getBoundingClientRect().x)));
  };
  expect(await places(results[1])).toHaveLength(2);
  expect(new Set(await places(results[2])).size).toBe(3);
});
