import { appendFileSync, statSync } from 'node:fs';
import { MEBIBYTE } from '../files.ts';
import type { Section } from './document.ts';
import { renderMarkdown } from './markdown.ts';
import { shrinkToFit } from './shrink.ts';

/** GitHub shows nothing of a summary that is larger than this. */
const MAX_BYTES = MEBIBYTE;

/** Adds to the step's summary, where there is one, as much of the sections as still fits. */
export function appendSummary(sections: Section[], env: NodeJS.ProcessEnv): void {
  const file = env.GITHUB_STEP_SUMMARY;
  if (!file) return;
  const used = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  const gap = used > 0 ? '\n' : '';
  const text = shrinkToFit(sections, MAX_BYTES - used, (kept) => gap + renderMarkdown(kept));
  if (text) appendFileSync(file, text);
}
