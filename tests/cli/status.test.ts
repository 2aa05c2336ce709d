import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { globSync } from 'tinyglobby';
import { expect, onTestFinished, test } from 'vitest';
import { readRunStatus, statusSections } from '../../src/commands/status.ts';
import { artifactName } from '../../src/github/names.ts';
import { renderTerminal } from '../../src/report/terminal.ts';
import { startArtifactServer } from '../support/artifact-server.ts';
import { costing, launch, planOn } from '../support/experiments.ts';
import { flotilla, scratch, write } from '../support/project.ts';
import { startRestServer } from '../support/rest-server.ts';

const plan = { ...planOn(['a', 'b', 'c', 'd']), maxCost: 10 };

async function runningWorkflow() {
  const artifacts = await startArtifactServer();
  const rest = await startRestServer(artifacts);
  for (const server of [artifacts, rest]) onTestFinished(server.close);
  rest.running.push(7);
  const upload = (label, folder) => {
    const files = globSync('**', { cwd: folder }).map((file) => [file, readFileSync(join(folder, file))]);
    const name = artifactName({ name: 'eval', wave: 0, runAttempt: 1, serial: 1, ...label });
    artifacts.add(7, name, Buffer.from(zipSync(Object.fromEntries(files))));
  };
  upload({ kind: 'plan' }, join(write(join(scratch(), 'plan.json'), plan), '..'));
  const host = { ...rest.env, GITHUB_TOKEN: 'token', FLOTILLA_CACHE: scratch() };
  const text = async () => renderTerminal(statusSections(await readRunStatus('7', { host })), { colour: false });
  return { rest, upload, host, text };
}

test('a workflow run shows its progress, its spending and where its score can end', async () => {
  const { rest, upload, host, text } = await runningWorkflow();
  const play = ({ task }) => (task < 'c' ? { reward: Number(task === 'a'), ...costing(1.5) } : undefined);
  upload({ kind: 'results', shard: 0 }, launch(plan, play, { waves: 1 }).folder);
  const { stdout } = await flotilla(['status', '--run', '7'], { env: host });
  expect(stdout).toMatch(/2 of 4 slots done\. Still running\. Spent \$3\.00 of \$10\.00\..*25\.0% to 75\.0%/s);
  rest.running = [];
  expect(await text()).toContain('finish set to 7');
});

test('a workflow run in which no trial has ended shows its plan', async () => {
  expect(await (await runningWorkflow()).text()).toMatch(/0 of 4 slots done\. Still running.*0\.0% to 100\.0%/s);
});
