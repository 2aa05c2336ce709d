import { createHash } from 'node:crypto';
import { MEBIBYTE, packageFile, readText } from '../../files.ts';
import type { Trend } from '../../history/trend.ts';
import type { Section } from '../document.ts';
import { type Merged, reportSections } from '../report.ts';
import { trendSections } from '../sections/trend.ts';
import { renderTerminal } from '../terminal.ts';
import { type PageData, pageData } from './data.ts';
import { embedded } from './embedded.ts';
import { utcMinute } from './times.ts';

/** What `scripts/page.ts` builds from browser/. */
export interface Assets {
  script: string;
  style: string;
}

const PAGE_BYTES = 10 * MEBIBYTE;
/** The most that the page quotes of trials' files. It quotes less where that keeps it within `PAGE_BYTES`. */
const QUOTE_BYTES = 3_000_000;

/** One page that needs no other file. Its policy lets only its own script run, and lets nothing be fetched. */
export function renderPage(merged: Merged, assets: Assets = shippedAssets()): string {
  const page = pageQuoting(QUOTE_BYTES, merged, assets);
  if (Buffer.byteLength(page) < PAGE_BYTES) return page;
  const bare = pageQuoting(0, merged, assets);
  const room = PAGE_BYTES - Buffer.byteLength(bare);
  return room > 0 ? pageQuoting(room, merged, assets) : bare;
}

/** The same for the history alone. */
export function renderTrendPage(trend: Trend, assets: Assets = shippedAssets()): string {
  return pageOf({ title: 'Trend · Flotilla', data: trend, sections: trendSections(trend) }, assets);
}

function pageQuoting(quoteBytes: number, merged: Merged, assets: Assets): string {
  const data = pageData(merged, process.env, quoteBytes);
  // The time tells the tabs and bookmarks of two results of one split or agent apart.
  const title = [data.title, data.finishedAt && utcMinute(data.finishedAt), 'Flotilla'].filter(Boolean).join(' · ');
  return pageOf({ title, data, sections: reportSections(merged.report) }, assets);
}

/** A browser without scripts shows the sections as text. */
function pageOf(
  { title, data, sections }: { title: string; data: PageData | Trend; sections: Section[] },
  { script, style }: Assets,
): string {
  const hash = createHash('sha256').update(script).digest('base64');
  const policy = `default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<noscript><pre>${escapeHtml(renderTerminal(sections, { colour: false }))}</pre></noscript>
<script type="application/json" id="data">${embedded(data)}</script>
<script type="module">${script}</script>
</body>
</html>
`;
}

function shippedAssets(): Assets {
  // HTML reads every line end as LF before it hashes a script, and git may have checked the file out with CRLF.
  const read = (name: string): string =>
    readText(packageFile(`dist/${name}`), "report's template", MEBIBYTE).replaceAll('\r\n', '\n');
  return { script: read('page.js'), style: read('page.css') };
}

function escapeHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}
