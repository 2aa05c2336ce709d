import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { uploadFolder } from '../../src/github/artifacts.ts';
import { serialLabels } from '../../src/github/names.ts';
import { makeScrubber } from '../../src/run/scrub.ts';
import { stageLogs, stageResults } from '../../src/run/stage.ts';
import { startArtifactServer } from '../support/artifact-server.ts';
import { flotilla, planOf, scratch, write } from '../support/project.ts';
import { startRestServer } from '../support/rest-server.ts';
import { writeShard } from '../support/results.ts';
import { STEPS, trajectory, writeLoggedTrial } from '../support/trial-logs.ts';

/** Stands in for `harbor view FOLDER`: prints the trajectories in that folder, and then runs `after`. */
function viewer(after = ''): string[] {
  const script = write(join(scratch(), 'harbor'), `#!/bin/sh\ncat "$2"/*/*/${STEPS}\n${after}\n`);
  chmodSync(script, 0o755);
  return ['--harbor', script];
}

const trialThatRan = (command: string, job = scratch()) =>
  writeLoggedTrial(job, 'a', { reward: 0 }, { [STEPS]: trajectory([command]) });

test('two trials can be open at once, and a viewer that is stopped leaves no copy', async () => {
  const note = join(scratch(), 'folder');
  const first = flotilla(['view', trialThatRan('first'), ...viewer(`echo "$2" > ${note}; exec sleep 60`)]);
  onTestFinished(() => void first.kill());
  await expect.poll(() => existsSync(note), { timeout: 60_000 }).toBe(true);

  const second = await flotilla(['view', trialThatRan('second'), ...viewer()]);
  expect(JSON.parse(second.stdout)).toEqual(trajectory(['second']));
  const served = readFileSync(note, 'utf8').trim();
  const copies = readdirSync(served, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith(STEPS));
  expect(copies.map((file) => JSON.parse(readFileSync(join(served, file), 'utf8')))).toEqual([trajectory(['first'])]);

  first.kill('SIGINT');
  expect([(await first).exitCode, existsSync(served)]).toEqual([0, false]);
});

test('a folder of several trials is refused, with what to use instead', async () => {
  const job = scratch();
  for (const command of ['ls', 'make']) trialThatRan(command, job);
  const { exitCode, stderr } = await flotilla(['view', job, ...viewer()]);
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining('flotilla export')]);
});

test("the report's command for a trial of a workflow run fetches only its shard's logs", async () => {
  const artifacts = await startArtifactServer();
  const rest = await startRestServer(artifacts);
  for (const [name, value] of Object.entries(artifacts.env(123))) vi.stubEnv(name, value);
  vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  onTestFinished(() => {
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
    for (const server of [artifacts, rest]) server.close();
  });

  const plan = planOf();
  const synopsis = { activity: { steps: 1, commands: 1, last: [] } };
  const ids: string[] = [];
  for (const [shard, task] of ['a', 'b'].entries()) {
    const facts = { reward: 0, receipt: { synopsis } };
    const jobsDir = writeShard(scratch(), plan, [[task, facts]], { dispatch: '123-1', shard });
    const [job] = foldersIn(jobsDir);
    write(join(foldersIn(job)[0], STEPS), trajectory([`solve ${task}`]));
    ids.push(basename(job));
    for (const [kind, stage] of Object.entries({ results: stageResults, logs: stageLogs })) {
      const into = join(scratch(), kind);
      await stage({ jobsDir, jobFolders: [job], into, scrubber: makeScrubber([]) });
      await uploadFolder(into, serialLabels({ name: 'eval', kind, wave: 0, shard, runAttempt: 1 }));
    }
  }
  const env = { ...rest.env, GITHUB_TOKEN: 'token', FLOTILLA_CACHE: scratch() };
  const view = (id: string) => flotilla(['view', id, '--run', '123', ...viewer()], { env });
  const [logsOfA] = artifacts.live().filter(({ name }) => name.includes('-logs-'));

  const merge = await flotilla(['merge', '--run', '123', '--json'], { env });
  expect(JSON.parse(merge.stdout).cells[0].failures[0].examples[1].view).toBe(`flotilla view ${ids[1]} --run 123`);
  const viewed = await view(ids[1]);
  expect(viewed.stdout, viewed.stderr).toBe(JSON.stringify(trajectory(['solve b'])));
  expect(rest.calls).not.toContain(`GET actions/artifacts/${logsOfA.id}/zip`);

  logsOfA.deleted = true;
  expect(await view(ids[0])).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('they have expired') });
});

function foldersIn(folder: string): string[] {
  const entries = readdirSync(folder, { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => join(folder, name));
}
