import { info, notice, warning } from '@actions/core';
import type { Announcement } from '../notify/announcements.ts';
import { upsertComment } from '../notify/comment.ts';
import { deliver } from '../notify/deliver.ts';
import type { Section } from '../report/document.ts';
import { appendSummary } from '../report/summary.ts';
import { inert, renderTerminal } from '../report/terminal.ts';
import type { GitHubJob } from './job.ts';

/**
 * Logs text that may come from an agent, so that it cannot form a workflow command. We do not use `stop-commands`,
 * because that would also stop the artifact client from masking its URLs.
 */
export function log(text: string): void {
  info(inert(text));
}

/** In the step's log and in the job's summary. */
export function show(sections: Section[]): void {
  log(renderTerminal(sections, { colour: false }));
  appendSummary(sections, process.env);
}

export async function notify({ destinations }: GitHubJob, announcement: Announcement): Promise<void> {
  for (const failure of await deliver(destinations, announcement)) warning(failure);
}

export async function comment({ repository, pullRequest, name, link }: GitHubJob, sections: Section[]): Promise<void> {
  if (!pullRequest) return;
  const { number, commit } = pullRequest;
  const failure = await upsertComment(repository, { pullRequest: number, commit, name, sections, link });
  if (failure) notice(failure);
}
