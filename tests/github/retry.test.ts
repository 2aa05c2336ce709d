import { expect, onTestFinished, test, vi } from 'vitest';
import { commitFile, openRepository } from '../../src/github/rest.ts';
import { withRetries } from '../../src/github/retry.ts';
import { upsertComment } from '../../src/notify/comment.ts';
import { REPOSITORY, startRestServer } from '../support/rest-server.ts';

/** The seconds at which a call is tried, when it fails so for two minutes. */
async function triesThrough(message) {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => vi.useRealTimers());
  const tries = [];
  const done = withRetries(async () => {
    tries.push(Date.now() / 1000);
    if (Date.now() < 120_000) throw new Error(message);
  }).catch(() => {});
  await vi.runAllTimersAsync();
  await done;
  vi.useRealTimers();
  return tries;
}

test.for([
  'Failed to CreateArtifact: Unable to make request: ECONNRESET',
  'Failed to ListArtifacts: Received non-retryable error: Failed request: (403) Forbidden: Error from intermediary',
])('two minutes of "%s" are outlasted, at times that differ from shard to shard', async (message) => {
  const [one, other] = [await triesThrough(message), await triesThrough(message)];
  expect(one.at(-1)).toBeGreaterThanOrEqual(120);
  expect(one).not.toEqual(other);
});

test('full storage and an artifact that is gone are not waited for', async () => {
  expect(await triesThrough('Failed to CreateArtifact: Artifact storage quota has been hit.')).toHaveLength(1);
  expect(
    await triesThrough('No artifacts found for ID: 503\nAre you trying to download from a different run?'),
  ).toHaveLength(3);
});

async function restThat(intercept) {
  const rest = await startRestServer();
  onTestFinished(rest.close);
  rest.intercept = intercept;
  const repository = openRepository({ repository: REPOSITORY, token: 'token', apiUrl: rest.url });
  const comment = () =>
    upsertComment(repository, { pullRequest: 5, commit: 'a', name: 'eval', sections: [], link: '' });
  return { rest, repository, comment };
}

const throttled = (status, seconds) => ({
  status,
  headers: { 'retry-after': seconds },
  body: { message: 'Slow down' },
});

test.for([403, 429])('a %i with Retry-After is waited for, and then the request is made', async (status) => {
  const times = [];
  const { rest, repository } = await restThat(() =>
    times.push(Date.now()) === 1 ? throttled(status, '2') : undefined,
  );
  await commitFile(repository, { path: 'log', branch: 'main', message: 'Add', change: async () => 'text' });
  expect(rest.files.log).toBe('text');
  expect(times[1] - times[0]).toBeGreaterThan(1900);
});

test('a limit too long to wait for is not blamed on permissions or a fork', async () => {
  const { comment } = await restThat(() => throttled(403, '3600'));
  expect(await comment()).toMatch(/^No pull-request comment: Slow down \(secondary rate limit\)/);
});

test('a comment whose reply was lost is not posted twice', async () => {
  const { rest, comment } = await restThat((call) => {
    if (!call.startsWith('POST')) return undefined;
    rest.comments.push({ id: rest.comments.length + 1, body: '<!-- flotilla -->\n' });
    return 'reset';
  });
  expect(await comment()).toBeNull();
  expect(rest.comments).toHaveLength(1);
});
