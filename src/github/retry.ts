import pRetry from 'p-retry';

/** Tries up to four times over seven seconds. An HTTP status under 500 is not retried. */
export function withRetries<T>(call: () => Promise<T>): Promise<T> {
  return pRetry(call, { retries: 3, minTimeout: 1000, shouldRetry: (error) => (statusOf(error) ?? 500) >= 500 });
}

/** The HTTP status of a failed REST request. Octokit gives a lost connection the status 500. */
export function statusOf(error: unknown): number | undefined {
  return (error as { status?: number }).status;
}
