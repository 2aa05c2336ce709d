import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { startLogUploads } from '../../src/action/log-uploads.ts';
import { serialLabels } from '../../src/github/names.ts';
import { makeScrubber } from '../../src/run/scrub.ts';
import { filesOf, startArtifactServer } from '../support/artifact-server.ts';
import { scratch, write } from '../support/project.ts';

// A refused upload would be tried again for seven seconds.
vi.mock('../../src/github/retry.ts', () => ({ withRetries: (call) => call() }));

const KEY = 'sk-or-v1-0123456789abcdef';
let artifacts;

beforeEach(async () => {
  artifacts = await startArtifactServer();
  for (const [name, value] of Object.entries(artifacts.env(1))) vi.stubEnv(name, value);
  vi.spyOn(process.stdout, 'write').mockReturnValue(true);
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  artifacts.close();
});

function start() {
  const staging = { jobsDir: scratch(), jobFolders: [], scrubber: makeScrubber([KEY]) };
  const labels = () => serialLabels({ name: 'eval', kind: 'logs', wave: 0, shard: 3, runAttempt: 1 });
  const { request, finish } = startLogUploads({ staging, newFolder: scratch, labels, jobMinutes: 360 });
  const trialEnds = (name: string) => {
    write(join(staging.jobsDir, name, 'log'), `key=${KEY}`);
    staging.jobFolders.push(join(staging.jobsDir, name));
    request();
  };
  return { trialEnds, finish };
}

const stored = () => Promise.all(artifacts.live().map(async (artifact) => Object.keys(await filesOf(artifact))));
const untilStored = (names) => expect.poll(stored, { timeout: 60_000 }).toEqual(names);
const printed = () => vi.mocked(process.stdout.write).mock.calls.join();
const refusal = { status: 403, body: { msg: 'insufficient usage to create artifact' } };

test("logs go up, scrubbed, as trials end, and at the shard's end one artifact replaces the parts", async () => {
  const { trialEnds, finish } = start();
  trialEnds('a');
  await untilStored([['a/log']]);
  expect(String((await filesOf(artifacts.live()[0]))['a/log'])).toBe('key=redacted-secret');
  trialEnds('b');
  trialEnds('c');
  await untilStored([['a/log'], ['b/log', 'c/log']]);
  await finish();
  expect(await stored()).toEqual([['a/log', 'b/log', 'c/log']]);
  expect(artifacts.live()[0].name).toBe('flotilla-eval-logs-w0-s3-a1');
});

test('the next part holds the logs of one that was refused, and parts stay when the whole is refused', async () => {
  const { trialEnds, finish } = start();
  artifacts.intercept = () => refusal;
  trialEnds('a');
  await expect.poll(printed, { timeout: 60_000 }).toContain('Some logs were not uploaded');
  artifacts.intercept = undefined;
  trialEnds('b');
  await untilStored([['a/log', 'b/log']]);
  artifacts.intercept = () => refusal;
  await finish();
  expect(await stored()).toEqual([['a/log', 'b/log']]);
});
