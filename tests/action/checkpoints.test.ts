import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { startCheckpoints } from '../../src/action/checkpoints.ts';
import { writeText } from '../../src/files.ts';
import { serialLabels } from '../../src/github/names.ts';
import { filesOf, startArtifactServer } from '../support/artifact-server.ts';

let folder;
let artifacts;

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'checkpoints-'));
  artifacts = await startArtifactServer();
  for (const [name, value] of Object.entries(artifacts.env(1))) vi.stubEnv(name, value);
  vi.spyOn(process.stdout, 'write').mockReturnValue(true);
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  artifacts.close();
  rmSync(folder, { recursive: true });
});

function start({ spent = 0 } = {}) {
  const nextLabel = serialLabels({ name: 'eval', kind: 'results', wave: 0, shard: 0, runAttempt: 1 });
  for (let used = 0; used < spent; used++) nextLabel();
  const checkpoints = startCheckpoints({ nextLabel, jobMinutes: 360, stage: async () => join(folder, 'staged') });
  const trialEnds = (name) => {
    writeText(join(folder, 'staged', name), '');
    checkpoints.request();
  };
  return { trialEnds, finish: checkpoints.finish };
}

const stored = () => Promise.all(artifacts.live().map(async (artifact) => Object.keys(await filesOf(artifact))));
const untilStored = (names) => expect.poll(stored, { timeout: 60_000 }).toEqual([names]);

test('each result goes up as its trial ends, in an artifact that replaces the one before', async () => {
  const { trialEnds } = start();
  trialEnds('a');
  await untilStored(['a']);
  trialEnds('b');
  await untilStored(['a', 'b']);
});

test('a thousand trials that end together share an upload', async () => {
  const { trialEnds, finish } = start();
  for (let trial = 0; trial < 1000; trial++) trialEnds(String(trial % 10));
  await untilStored([...'0123456789']);
  await finish();
  expect(artifacts.created).toHaveLength(2);
});

test("after a hundred uploads the next waits its turn, but not past the shard's end", async () => {
  const { trialEnds, finish } = start({ spent: 99 });
  trialEnds('a');
  await untilStored(['a']);
  trialEnds('b');
  await new Promise((resolve) => setTimeout(resolve, 300));
  expect(artifacts.created).toHaveLength(1);
  await finish();
  expect(await stored()).toEqual([['a', 'b']]);
});

test('a checkpoint stays when its successor cannot be uploaded', async () => {
  const { trialEnds, finish } = start();
  trialEnds('a');
  await untilStored(['a']);
  artifacts.intercept = () => ({ status: 403, body: { msg: 'insufficient usage to create artifact' } });
  await expect(finish()).rejects.toThrow(/quota/);
  expect(await stored()).toEqual([['a']]);
});
