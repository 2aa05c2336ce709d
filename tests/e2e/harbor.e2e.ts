import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { planRequest } from '../../src/commands/plan.ts';
import { writeJson } from '../../src/files.ts';
import { jobConfig } from '../../src/harbor/job-config.ts';
import { harborArgs } from '../../src/harbor/process.ts';
import { harborEnv } from '../../src/harbor/process-env.ts';
import { withStandIn } from '../../src/meter/connect.ts';
import { readAll, runCli, SAMPLE, SHIPPED_SUITE, scratchFolder, shippedAgentsOn } from '../support/bundled-cli.ts';
import { serve } from '../support/loopback.ts';
import { ALL_HARBOR_VERSIONS, needHarbor, TOOLS_PATH } from '../support/tools.ts';

const BUBBLEWRAP = 'flotilla_adapters.bubblewrap:BubblewrapEnvironment';
const HOST = {
  PATH: TOOLS_PATH,
  ANTHROPIC_API_KEY: 'anthropic-test-key',
  OPENAI_API_KEY: 'openai-test-key',
  STEERABLE_API_KEY: 'gateway-test-key',
  STEERABLE_BASE_URL: 'http://127.0.0.1:9/v1',
};
const AGENTS = Object.keys(SHIPPED_SUITE.agents).filter((agent) => agent !== 'steerable');

describe.for(ALL_HARBOR_VERSIONS)('Harbor %s', (version) => {
  test.concurrent.for(AGENTS)('accepts the job for %s and constructs the agent', async (agent, context) => {
    const folder = shippedAgentsOn(context, ['fix-greeting']);
    // Harbor starts the environment after it has checked the job and made the agent. This ends the trial there.
    appendFileSync(join(folder, 'tasks/fix-greeting/environment/Dockerfile'), 'RUN echo far enough >&2; false');
    const request = { suite: join(folder, 'suite.yaml'), agents: [agent], effort: 'high', environment: BUBBLEWRAP };
    const plan = await planRequest(request, HOST);
    const [{ cell, host }, [task]] = [withStandIn(plan.cells[0], HOST), plan.tasks];
    const job = { plan, dataset: plan.dataset, cell, task, jobsDir: join(folder, 'jobs'), name: 'job' };
    writeJson(join(folder, 'job.json'), jobConfig(job, host));

    await execa(needHarbor(context, version), harborArgs(join(folder, 'job.json')), {
      env: harborEnv(plan.root, [cell], host),
      extendEnv: false,
    });

    const [result] = readAll(folder, 'jobs/job/*/result.json').map((text) => JSON.parse(text));
    expect(result.exception_info.exception_message).toContain('far enough');
    expect(result.agent_info.name).toBe(agent.replace(/-glm$/, ''));
  });

  test.concurrent("asks the Hub for the suite's digest, and runs the canary that it gets", async (context) => {
    const folder = scratchFolder(context);
    const hub = await startHub(await taskArchive(folder, 'terminal-bench/fix-git'), ['fix-git', 'fix-git-too']);
    context.onTestFinished(hub.close);
    const environment = { harbor: BUBBLEWRAP, host_env: { HARBOR_SUPABASE_URL: hub.url } };
    writeFileSync(join(folder, 'suite.yaml'), stringify({ ...SHIPPED_SUITE, run: { environment } }));

    const args = ['--split', 'oracle-canary', '--harbor', needHarbor(context, version)];
    const { exitCode, stderr, report } = await runCli(folder, args, { HOME: folder });

    expect(exitCode, stderr).toBe(0);
    expect(report.cells).toMatchObject([{ agent: 'oracle', mean: 1, tasks: [{ id: 'fix-git', trials: 1 }] }]);
    expect(new Set(hub.lookups)).toEqual(new Set([`${SHIPPED_SUITE.dataset.name}@${SHIPPED_SUITE.dataset.ref}`]));
  });

  test.concurrent('runs a git dataset at its revision, not at its head', async (context) => {
    const folder = scratchFolder(context);
    const repository = join(folder, 'served/org/bench');
    cpSync(join(SAMPLE, 'tasks/fix-greeting'), join(repository, 'tasks/fix-greeting'), { recursive: true });
    const git = (...args) =>
      execa('git', ['-C', repository, '-c', 'user.name=t', '-c', 'user.email=t@t.test', ...args]);
    await git('init');
    await git('add', '.');
    await git('commit', '-m', 'Add a task');
    const { stdout: revision } = await git('rev-parse', 'HEAD');
    writeFileSync(join(repository, 'tasks/fix-greeting/solution/solve.sh'), '#!/bin/bash\nfalse\n');
    await git('commit', '-am', 'Break its solution');
    const server = await startGitServer(join(folder, 'served'));
    context.onTestFinished(server.close);
    const suite = {
      dataset: { git: `${server.url}/org/bench`, git_rev: revision, path: 'tasks' },
      run: { environment: BUBBLEWRAP },
      tasks: { 'fix-greeting': { agent_sec: 120 } },
      agents: { oracle: SHIPPED_SUITE.agents.oracle },
    };
    writeFileSync(join(folder, 'suite.yaml'), stringify(suite));

    const args = ['--harbor', needHarbor(context, version)];
    const { exitCode, stderr, report } = await runCli(folder, args, { HOME: folder });

    expect(exitCode, stderr).toBe(0);
    expect(report.cells).toMatchObject([{ mean: 1 }]);
  });
});

async function taskArchive(folder, name) {
  cpSync(join(SAMPLE, 'tasks/fix-greeting'), join(folder, 'task'), { recursive: true });
  appendFileSync(join(folder, 'task/task.toml'), `\n[task]\nname = "${name}"\n`);
  await execa('tar', ['-czf', 'task.tar.gz', '-C', 'task', '.'], { cwd: folder });
  return readFileSync(join(folder, 'task.tar.gz'));
}

/** The calls by which harbor/db/client.py reads a dataset from the Hub. Every task has the same archive. */
async function startHub(archive, tasks) {
  const lookups = [];
  const content_hash = 'a'.repeat(64);
  const server = await serve(({ url }) => {
    const call = url.pathname.split('/').at(-1);
    const asked = (column) => url.searchParams.get(column)?.replace('eq.', '');
    if (call === 'dataset_version') {
      lookups.push(`${asked('package.org.name')}/${asked('package.name')}@sha256:${asked('content_hash')}`);
    }
    const replies = {
      dataset_version: [{ id: '1', content_hash: asked('content_hash'), package: {} }],
      dataset_version_task: tasks.map((name) => ({
        task_version_id: name,
        task_version: { content_hash, package: { name, org: { name: 'terminal-bench' } } },
      })),
      resolve_task_version: { id: '1', archive_path: 'archive', content_hash },
      archive,
    };
    return { body: replies[call] ?? [] };
  });
  return { ...server, lookups };
}

/** Git's own HTTP backend, which is a CGI program. */
function startGitServer(root) {
  return serve(async ({ method, url, headers, body }) => {
    const { stdout } = await execa('git', ['-c', 'uploadpack.allowFilter=true', 'http-backend'], {
      input: body,
      encoding: 'buffer',
      stripFinalNewline: false,
      env: {
        GIT_PROJECT_ROOT: root,
        GIT_HTTP_EXPORT_ALL: '1',
        GIT_PROTOCOL: headers['git-protocol'],
        REQUEST_METHOD: method,
        PATH_INFO: url.pathname,
        QUERY_STRING: url.search.slice(1),
        CONTENT_TYPE: headers['content-type'],
      },
    });
    const reply = Buffer.from(stdout);
    const end = reply.indexOf('\r\n\r\n');
    const lines = reply.toString('utf8', 0, end).split('\r\n');
    return { headers: Object.fromEntries(lines.map((line) => line.split(': '))), body: reply.subarray(end + 4) };
  });
}
