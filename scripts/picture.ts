/** Photographs a report page from its top to the end of its grid: `tsx scripts/picture.ts PAGE.html PICTURE.png`. */
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import which from 'which';

const WIDTH = 1100;
/** The grid takes three quarters of the window's height at most, so a low window keeps the picture short. */
const HEIGHT = 456;
const MARGIN = 14;

const [html, path] = process.argv.slice(2);
if (!html || !path) throw new Error('Usage: tsx scripts/picture.ts PAGE.html PICTURE.png');

const browser = await chromium.launch({ executablePath: which.sync('chromium') });
const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
await page.goto(pathToFileURL(html).href);
await page.locator('.scores svg').last().waitFor();
const bottom = await page
  .getByRole('region', { name: 'Tasks', exact: true })
  .evaluate((grid) => grid.getBoundingClientRect().bottom);
await page.screenshot({ path, fullPage: true, clip: { x: 0, y: 0, width: WIDTH, height: bottom + MARGIN } });
await browser.close();
