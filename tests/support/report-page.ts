import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { expect, type TestContext } from 'vitest';
import { visit } from './browser.ts';
import { flotilla, scratch } from './project.ts';

const ON_ACTIONS = { GITHUB_SERVER_URL: 'https://github.example', GITHUB_REPOSITORY: 'acme/agent' };

/** Merges with the built CLI, and returns the page's file. */
export async function pageOf(...args: string[]): Promise<string> {
  const file = join(scratch(), 'report.html');
  const merge = await flotilla(['merge', ...args, '--allow-incomplete', '--html', file], { env: ON_ACTIONS });
  expect(merge).toMatchObject({ exitCode: 0, stderr: '' });
  return file;
}

/** Whatever a test does on the page, nothing may be logged, thrown or fetched. */
export async function open(context: TestContext, file: string, options = {}): Promise<Page> {
  const { page, noise } = await visit(context, pathToFileURL(file).href, options);
  context.onTestFinished(() => expect(noise).toEqual([]));
  await drawn(page);
  return page;
}

export async function drawn(page: Page): Promise<void> {
  await page.waitForFunction(() => {
    const charts = [...document.querySelectorAll('.chart[role=img]')];
    return document.querySelector('noscript') && charts.every((chart) => chart.querySelector('svg'));
  });
}

export const tasks = (page: Page) => page.locator('.grid tbody th').allTextContents();

export async function filtered(page: Page, text: string): Promise<string[]> {
  await page.getByLabel('Filter tasks').fill(text);
  return tasks(page);
}
