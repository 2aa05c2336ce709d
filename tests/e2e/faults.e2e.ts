// @engine docker
// The tests run side by side on one engine. Each has tasks of its own, which is how it knows its containers.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { beforeAll, expect, test, vi } from 'vitest';
import { filesOf, startArtifactServer } from '../support/artifact-server.ts';
import {
  containers,
  importBaseImage,
  readAll,
  runCli,
  SAMPLE,
  SHIPPED_SUITE,
  scratchFolder,
  shippedAgentsOn,
  startCli,
} from '../support/bundled-cli.ts';
import { startModelServer } from '../support/model-server.ts';
import { startRestServer } from '../support/rest-server.ts';
import { startStep } from '../support/step.ts';

const KEY = 'sk-or-v1-planted-0123456789abcdef';
const TRIAL_HEADER = 'x-trial';
const SOLUTION = readFileSync(join(SAMPLE, 'tasks/fix-greeting/solution/solve.sh'), 'utf8').split('\n')[1];
const PATIENCE = { timeout: 900_000, interval: 200 };

beforeAll(() => importBaseImage('tmux', '/usr/lib/locale/C.utf8'));

test.concurrent("the model's token counts reach the cost, and a 429 that passes costs no slot", async (context) => {
  const usage = { input: 41_000, cached: 30_000, output: 700 };
  const { folder, gateway, env } = await setUp(context, ['throttled'], (trial) =>
    trial === 0
      ? { status: 429, message: 'Rate limit exceeded', headers: { 'retry-after-ms': '1' } }
      : { ...typing(SOLUTION), usage },
  );

  const { exitCode, stderr, report } = await runCli(folder, [], env);

  expect(exitCode, stderr).toBe(0);
  expect(report).toMatchObject({ status: 'complete', cells: [{ mean: 1, replaced: { provider: 1 }, halted: null }] });
  // terminus-2 asks twice: for the commands, and whether the task is really done.
  expect(gateway.requests.filter((request) => trialOf(gateway, request) === 1)).toHaveLength(2);
  const [{ tokens, cost }] = report.cells;
  expect(tokens).toEqual({ input: 82_000, cached: 60_000, output: 1400 });
  expect(cost.usd).toBeCloseTo((22_000 * 0.15 + 60_000 * 0.03 + 1400 * 0.5) / 1e6, 9);
});

test.concurrent('a 402 in mid-run stops the cell, and after a top-up the same command completes it', async (context) => {
  let credit = 1;
  const { folder, gateway, env } = await setUp(context, ['broke-a', 'broke-b', 'broke-c'], (trial) =>
    trial < credit ? typing(SOLUTION) : { status: 402, message: 'Insufficient credits. Add more to continue.' },
  );

  const broke = await runCli(folder, [], env);

  expect(broke.exitCode, broke.stderr).toBe(4);
  expect(broke.report).toMatchObject({
    status: 'invalid',
    cells: [{ halted: { cause: 'credit' }, runs: [{ denominator: 3, counts: { pass: 1, infra: 1, missing: 1 } }] }],
  });
  expect(trialsSeenBy(gateway)).toHaveLength(2);

  credit = Infinity;
  const toppedUp = await runCli(folder, [], env);

  expect(toppedUp.exitCode, toppedUp.stderr).toBe(0);
  expect(toppedUp.report).toMatchObject({
    status: 'complete',
    cells: [{ mean: 1, replaced: { credit: 1 }, runs: [{ passes: 3 }] }],
  });
  expect(trialsSeenBy(gateway)).toHaveLength(4);
});

test.concurrent('a hung trial is ended before the cap and leaves no process, container or volume behind', async (context) => {
  const run = { job_minutes: 2, reserve_minutes: 0.6, allowance_minutes: 0.2 };
  const folder = shippedAgentsOn(context, ['hung'], { run });
  writeFileSync(join(folder, 'tasks/hung/solution/solve.sh'), '#!/bin/bash\nsleep infinity\n');
  const compose = { services: { main: { volumes: ['data:/data'] } }, volumes: { data: {} } };
  writeFileSync(join(folder, 'tasks/hung/environment/docker-compose.yaml'), JSON.stringify(compose));
  const volumes = async () => (await execa('docker', ['volume', 'ls', '--quiet', '--filter', 'name=hung'])).stdout;
  const shard = startCli(folder, ['run', '--agent', 'oracle', '--shard', '0', '--shards', '1', '--jobs-dir', 'jobs']);
  await vi.waitFor(async () => expect(await containers('hung')).toHaveLength(1), PATIENCE);
  expect(await volumes()).not.toBe('');
  // Stopped, Harbor enforces none of its own limits and answers no signal but SIGKILL.
  const [{ pid }] = receipts(folder);
  process.kill(pid, 'SIGSTOP');

  const { exitCode, stderr } = await shard;

  expect(exitCode, stderr).toBe(2);
  expect([await containers('hung'), await volumes()]).toEqual([[], '']);
  expect(() => process.kill(pid, 0)).toThrow('ESRCH');
  const report = JSON.parse((await startCli(folder, ['merge', 'jobs', '--json'])).stdout);
  expect(report).toMatchObject({
    status: 'incomplete',
    cells: [{ bounds: [0, 1], unmeasured: [{ outcome: 'infra', cause: 'deadline' }] }],
  });
});

test.concurrent('after kill -9 the same command clears what was left and runs only the open slot', async (context) => {
  const { folder, gateway, env } = await setUp(context, ['killed-a', 'killed-b'], (trial) =>
    trial === 1 ? new Promise(() => {}) : typing(SOLUTION),
  );
  const first = startCli(folder, ['run', '--jobs-dir', 'jobs'], env);
  await vi.waitFor(() => expect(trialsSeenBy(gateway)).toHaveLength(2), PATIENCE);
  first.kill('SIGKILL');
  await first;
  const { pid: orphan } = receipts(folder).find((receipt) => receipt.pid);
  expect(await containers('killed')).toHaveLength(1);

  const { exitCode, stderr, report } = await runCli(folder, [], env);

  expect(exitCode, stderr).toBe(0);
  expect(report).toMatchObject({ status: 'complete', cells: [{ mean: 1, surplus: 0, replaced: { interrupted: 1 } }] });
  expect(trialsSeenBy(gateway)).toHaveLength(3);
  expect(await containers('killed')).toEqual([]);
  expect(() => process.kill(orphan, 0)).toThrow('ESRCH');
});

test.concurrent('a key that the agent prints, saves and gets back in an error is in no uploaded byte', async (context) => {
  const leak = 'echo "key=$LEAKED" | tee /logs/agent/note.txt /logs/artifacts/note.txt /logs/verifier/note.txt';
  const { folder, gateway, env } = await setUp(
    context,
    ['leak-a', 'leak-b'],
    (trial) => (trial === 0 ? typing(`${leak}; ${SOLUTION}`) : { status: 401, message: `Invalid API key: ${KEY}` }),
    { LEAKED: '{{meter.key}}' },
  );
  const artifacts = await startArtifactServer();
  const rest = await startRestServer(artifacts);
  context.onTestFinished(() => [artifacts, rest].forEach((server) => void server.close()));
  const github = { home: scratchFolder(context), repository: folder, artifacts, rest };
  const step = (inputs) => startStep(github, inputs, { env: { ...env, DOCKER_CONFIG: process.env.DOCKER_CONFIG } });

  // With the meter on, the agent would have no key to print.
  const plan = await step({ command: 'plan', meter: false });
  const run = await step({ command: 'run', shard: 0 });
  const merge = await step({ command: 'merge' });

  expect(merge.report?.cells, (plan.log + run.log + merge.log).replace(/^::debug::.*\n/gm, '')).toMatchObject([
    { runs: [{ passes: 1 }], halted: { cause: 'key' } },
  ]);
  // The key did get out: the agent read it off its terminal and sent it to the model.
  expect(JSON.stringify(gateway.requests.map((request) => request.body))).toContain(`key=${KEY}`);
  const uploaded = (await Promise.all(artifacts.created.map(filesOf))).flatMap(Object.entries);
  expect(uploaded.map(([path]) => path.split('/').at(-1))).toEqual(
    expect.arrayContaining(['note.txt', 'trajectory.json', 'exception.txt', 'job.log', 'result.json']),
  );
  for (const [path, bytes] of uploaded) {
    expect(bytes.includes(KEY) || bytes.includes(gateway.url), path).toBe(false);
    if (path.endsWith('.json')) expect(() => JSON.parse(bytes), path).not.toThrow();
  }
  for (const { log, summary } of [plan, run, merge]) {
    expect(log.replace(/^::add-mask::.*$/gm, '') + summary).not.toContain(KEY);
  }
});

/** A project of these tasks and terminus-2 in one lane, and a gateway whose `reply` is told which trial is asking, counted from 0. */
async function setUp(context, tasks, reply, agentEnv = {}) {
  const gateway = await startModelServer((request) => reply(trialOf(gateway, request)));
  context.onTestFinished(gateway.close);
  const env = { STEERABLE_API_KEY: KEY, STEERABLE_BASE_URL: gateway.url };
  const shipped = SHIPPED_SUITE.agents['terminus-2'];
  // Recording would install asciinema, which takes the network.
  const kwargs = { ...shipped.kwargs, record_terminal_session: false, session_id_headers: [TRIAL_HEADER] };
  const overrides = { agents: { 'terminus-2': { ...shipped, kwargs, env: agentEnv } }, run: { n_concurrent: 1 } };
  return { folder: shippedAgentsOn(context, tasks, overrides), gateway, env };
}

function trialsSeenBy(gateway) {
  return [...new Set(gateway.requests.map((request) => request.headers[TRIAL_HEADER]))];
}

function trialOf(gateway, request) {
  return trialsSeenBy(gateway).indexOf(request.headers[TRIAL_HEADER]);
}

/** The reply that has terminus-2 run a command and call the task done. */
function typing(command) {
  const commands = [{ keystrokes: `${command}\n`, duration: 1 }];
  return { content: JSON.stringify({ analysis: '', plan: '', commands, task_complete: true }) };
}

function receipts(folder) {
  return readAll(folder, 'jobs/*/flotilla.json').map((text) => JSON.parse(text));
}
