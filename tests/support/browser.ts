import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, type TestContext } from 'vitest';
import { needTool } from './tools.ts';

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/** Opens an address in Chromium. `noise` gathers console messages, uncaught errors, and requests for anything else. */
export async function visit(
  context: TestContext,
  url: string,
  options: BrowserContextOptions = {},
): Promise<{ page: Page; noise: string[] }> {
  browser ??= chromium.launch({
    executablePath: needTool(context, 'chromium'),
    ignoreDefaultArgs: ['--hide-scrollbars'],
  });
  const page = await (await browser).newPage(options);
  context.onTestFinished(() => page.close());
  page.setDefaultTimeout(120_000);
  const noise: string[] = [];
  page.on('console', (message) => noise.push(`console: ${message.text()}`));
  page.on('pageerror', (error) => noise.push(`error: ${error.message}`));
  page.on(
    'request',
    (request) => request.url().split('#')[0] !== url.split('#')[0] && noise.push(`request: ${request.url()}`),
  );
  await page.goto(url);
  return { page, noise };
}
