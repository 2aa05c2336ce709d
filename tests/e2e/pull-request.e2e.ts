import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { parseDocument } from 'yaml';
import { ACTION, startGitHub } from '../support/act.ts';
import { startCli } from '../support/bundled-cli.ts';
import { BUBBLEWRAP } from '../support/puppet.ts';
import { REPOSITORY } from '../support/rest-server.ts';
import { startStep } from '../support/step.ts';

// A test keeps about one core busy.
vi.setConfig({ maxConcurrency: 2 });

/** Follows docs/pull-requests.md from an empty repository, with two of the sample's tasks. */
async function setUp(context, ...flags: string[]) {
  const github = await startGitHub(context);
  const read = (path: string) => readFileSync(join(github.repository, path), 'utf8');
  for (const task of ['count-errors', 'fix-greeting']) github.copy(`evals/sample/tasks/${task}`, `evals/tasks/${task}`);
  github.copy('evals/sample/agent.sh', 'agent.sh');
  const init = ['init', '--action', ACTION, '--dataset', 'evals/tasks'];
  const written = await startCli(github.repository, [...init, '--command', 'sh agent.sh "$INSTRUCTION"', ...flags]);
  expect(written.exitCode, written.stderr).toBe(0);
  // act runs with no Docker engine.
  const suite = parseDocument(read('evals/suite.yaml'));
  suite.setIn(['run', 'environment'], BUBBLEWRAP);
  github.write('evals/suite.yaml', String(suite));
  const base = github.commit();
  const script = read('agent.sh');

  function pullRequest(text: string, { action = 'labeled', label = 'evals', from = REPOSITORY, secrets = {} } = {}) {
    github.write('agent.sh', text);
    const head = { sha: github.commit(), repo: { full_name: from } };
    const pull_request = { number: 7, head, base: { sha: base }, labels: [{ name: label }] };
    const payload = { action, pull_request, ...(action === 'labeled' && { label: { name: label } }) };
    return github.run('evals-pull-request.yml', { event: 'pull_request', payload, secrets });
  }
  return { github, base, script, pullRequest };
}

const commentsOf = ({ rest }) => rest.comments.map(({ body }) => body);

test.concurrent('a shell script gets a score, a red check when it breaks, and a green one when it does not', async (context) => {
  const { github, base, script, pullRequest } = await setUp(context);
  const scored = await startCli(github.repository, ['run', '--split', 'smoke', '--json']);
  expect(JSON.parse(scored.stdout), scored.stderr).toMatchObject({ status: 'complete', cells: [{ mean: 1 }] });

  const red = await pullRequest(script.replace('case $1 in', 'case $2 in'));
  expect(red.report, red.log).toMatchObject({
    status: 'complete',
    cells: [
      { mean: 1, runs: [{ commit: base }] },
      { mean: 0, runs: [{ commit: red.jobs['eval/plan'].outputs.commit }] },
    ],
  });
  expect(red.failed).toBe(true);
  expect(red.jobs['eval/merge'].summary).toContain(`my-agent+a: commit ${base}`);
  expect(commentsOf(github)).toEqual([
    expect.stringMatching(/^[^❌✅]*❌ Regression.*Broke: count-errors \(3\/3 to 0\/3\), fix-greeting.*cost/s),
  ]);

  const green = await pullRequest(`${script}# A remark.\n`, { action: 'synchronize' });
  expect(green.failed, green.log).toBe(false);
  expect(commentsOf(github)).toEqual([
    expect.stringMatching(/^[^❌✅]*✅ No regression found.*could have missed.*No task broke or was mended/s),
  ]);
});

test.concurrent('a build gets no key, and one that fails shows its output and starts no trial', async (context) => {
  const build = 'echo "The key is ${MY_API_KEY:-absent}."; sh -n agent.sh';
  const { github, pullRequest } = await setUp(context, '--build', build, '--secret', 'MY_API_KEY');
  const run = await pullRequest('case\n', { secrets: { MY_API_KEY: 'sk-planted-key-0123456789' } });

  expect(Object.keys(run.jobs), run.log).toEqual(['eval/plan', 'eval/build', 'eval/merge']);
  expect(run.jobs['eval/build'].summary).toMatch(/my-agent.b failed.*The key is absent.*Syntax error/is);
  expect(run.failed).toBe(true);
  expect(commentsOf(github)).toEqual([expect.stringContaining('has not been built')]);
});

test.concurrent('a run that finishes another uses its build', async (context) => {
  const { github } = await setUp(context, '--build', 'echo built >>"$HOME/builds"');
  const step = (run: number, inputs: object) => startStep(github, inputs, { run });
  const planned = await step(1, { command: 'plan', tasks: 'fix-greeting' });
  expect(planned.outputs.build, planned.log).toBe('true');
  await step(1, { command: 'build' });

  await step(2, { command: 'plan', finish: '1' });
  await step(2, { command: 'build' });
  const shard = await step(2, { command: 'run', shard: '0' });
  expect(shard.log).toMatch(/pass +fix-greeting/);
  expect(readFileSync(join(github.home, 'builds'), 'utf8')).toBe('built\n');
});

test.concurrent('nothing runs for a fork, or without the label', async (context) => {
  const { script, pullRequest } = await setUp(context);
  for (const event of [{ from: 'stranger/fork' }, { label: 'bug' }, { action: 'synchronize', label: 'bug' }]) {
    const run = await pullRequest(script, event);
    expect({ jobs: run.jobs, failed: run.failed }, run.log).toEqual({ jobs: {}, failed: false });
  }
});
