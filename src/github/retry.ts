import pRetry from 'p-retry';
import { messageOf } from '../errors.ts';

/** The artifact client gives a status or a code only in words. Its 403 is often a proxy's, and passes. */
const PASSING =
  /(?:\(|storage: )(?:40[38]|429|5\d\d)\b|after \d+ attempts|\bE(?:CONN\w+|TIMEDOUT|NOTFOUND|AI_AGAIN|PIPE|HOSTUNREACH)\b|hang up|timeout|stalled/i;
const LONGEST_PAUSE_MS = 30_000;
/** For any other error, such as an artifact that is gone or damaged. */
const QUICK_RETRIES = 2;

/**
 * Retries a call of the artifact client, for about `minutes` while its error is one that passes. The pauses are random,
 * so that shards which failed together do not return together. Octokit retries REST's errors by itself.
 */
export function withRetries<T>(call: () => Promise<T>, minutes = 6): Promise<T> {
  return pRetry(call, {
    retries: Math.ceil((minutes * 60_000) / LONGEST_PAUSE_MS) + QUICK_RETRIES,
    maxTimeout: LONGEST_PAUSE_MS,
    randomize: true,
    shouldRetry: (error) =>
      statusOf(error) === undefined &&
      !isStorageFull(error) &&
      (error.attemptNumber <= QUICK_RETRIES || PASSING.test(error.message)),
  });
}

/** The client wraps its UsageError in a plain one. */
export function isStorageFull(error: unknown): boolean {
  return messageOf(error).includes('storage quota has been hit');
}

/** The HTTP status of a failed REST request. Octokit gives a lost connection the status 500. */
export function statusOf(error: unknown): number | undefined {
  return (error as { status?: number }).status;
}

/** Whether REST refused for its rate limits. That 403 says nothing about permissions. */
export function isThrottled(error: unknown): boolean {
  return statusOf(error) === 429 || /\brate limit/i.test(messageOf(error));
}
