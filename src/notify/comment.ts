import pRetry from 'p-retry';
import { messageOf } from '../errors.ts';
import { legalName } from '../github/names.ts';
import { RETRIES, type Repository } from '../github/rest.ts';
import { isThrottled, statusOf } from '../github/retry.ts';
import type { Section } from '../report/document.ts';
import { renderMarkdown } from '../report/markdown.ts';
import { shrinkToFit } from '../report/shrink.ts';

export interface Comment {
  pullRequest: number;
  /** The eval's name: each has its own part of the comment. */
  name: string;
  sections: Section[];
  link: string;
  /** The commit that was measured. It is shown because an eval's part stays when a later push skips that eval. */
  commit: string;
}

const MARKER = '<!-- flotilla -->\n';
/** GitHub allows a comment 65,536 characters, which leaves room for four evals. */
const MAX_PART_BYTES = 16_000;

/** Adds or replaces the eval's part of Flotilla's comment. Never throws: returns null, or the reason why it failed. */
export async function upsertComment({ api, paginate, id }: Repository, comment: Comment): Promise<string | null> {
  const thread = { ...id, issue_number: comment.pullRequest };
  try {
    // Each try searches again: if GitHub made the comment but its reply was lost, we must not make a second one.
    await pRetry(
      async () => {
        const comments = await paginate(api.issues.listComments, { ...thread, per_page: 100 });
        const ours = comments.findLast((other) => other.body?.startsWith(MARKER));
        const body = withPart(ours?.body ?? MARKER, comment);
        if (ours) await api.issues.updateComment({ ...id, comment_id: ours.id, body });
        else await api.issues.createComment({ ...thread, body, request: { retries: 0 } });
      },
      { retries: RETRIES, shouldRetry: mayHavePosted },
    );
    return null;
  } catch (error) {
    const forbidden = 'the token may not write one. It needs `pull-requests: write`, which a fork never has';
    const reason = statusOf(error) === 403 && !isThrottled(error) ? forbidden : messageOf(error);
    return `No pull-request comment: ${reason}. The result is in the job summary.`;
  }
}

/** Octokit has retried every other request by itself. */
function mayHavePosted(error: Error & { request?: { method: string } }): boolean {
  return error.request?.method === 'POST' && (statusOf(error) ?? 0) >= 500;
}

function withPart(body: string, { name, sections, link, commit }: Comment): string {
  const head = `<!-- eval ${legalName(name)} -->\n`;
  const render = (kept: Section[]) => `${head}${renderMarkdown(kept)}\n[Open the run](${link}) of ${commit}`;
  const part = shrinkToFit(sections, MAX_PART_BYTES, render) ?? render([]);
  const parts = body.split(/^(?=<!-- eval )/m).map((other) => other.trimEnd());
  const index = parts.findIndex((other) => other.startsWith(head));
  return parts.toSpliced(index < 0 ? parts.length : index, 1, part).join('\n\n');
}
