import { appendFileSync, cpSync, writeFileSync } from 'node:fs';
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
import { startHub } from '../support/hub.ts';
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

const trialsIn = (folder) => readAll(folder, 'jobs/*/flotilla.json').length;

test.concurrent('the sample runs on the newest Harbor', async (context) => {
  const args = ['--suite', join(SAMPLE, 'suite.yaml'), '--tasks', 'fix-greeting', '--environment', BUBBLEWRAP];
  const { report, stderr } = await runCli(scratchFolder(context), [...args, '--harbor', needHarbor(context, '0.26.0')]);
  expect(report.status, stderr).toBe('complete');
  expect(report.cells.map(({ agent, mean }) => `${agent} ${mean}`).sort()).toEqual(['nop 0', 'oracle 1', 'scripted 1']);
});

test.concurrent('a task that needs skills is tried once with an agent that has none, and Harbor says why', async (context) => {
  const folder = shippedAgentsOn(context, ['skilled'], { agents: { mine: { harbor: 'mine:Mine', model: null } } });
  writeFileSync(join(folder, 'tasks/skilled/task.toml'), '[environment]\nskills_dir = "/skills"\n');
  writeFileSync(join(folder, 'mine.py'), 'from harbor.agents.nop import NopAgent\nclass Mine(NopAgent): pass\n');
  const { report, stderr } = await runCli(folder, ['--environment', BUBBLEWRAP, '--harbor', needHarbor(context)]);
  expect(trialsIn(folder), stderr).toBe(1);
  expect(JSON.stringify(report)).toMatch(/"cause":"unsupported".*does not support skills/);
});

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

  test.concurrent("asks the Hub once for the suite's digest, and runs the canary from that", async (context) => {
    const folder = scratchFolder(context);
    const hub = await startHub(context, folder, ['fix-git', 'fix-git-too']);
    // Harbor 0.22 asks the Hub for a task even when it has that digest in its cache.
    hub.isThrottled = () => version !== '0.22.0' && trialsIn(folder) > 0;
    const environment = { harbor: BUBBLEWRAP, host_env: { HARBOR_SUPABASE_URL: hub.url } };
    writeFileSync(join(folder, 'suite.yaml'), stringify({ ...SHIPPED_SUITE, run: { environment } }));

    const args = ['--split', 'oracle-canary', '--harbor', needHarbor(context, version)];
    const { exitCode, stderr, report } = await runCli(folder, args, { HOME: folder });

    expect(exitCode, stderr).toBe(0);
    expect(report.cells).toMatchObject([{ agent: 'oracle', mean: 1, tasks: [{ id: 'fix-git', trials: 1 }] }]);
    expect(hub.lookups).toEqual([`${SHIPPED_SUITE.dataset.name}@${SHIPPED_SUITE.dataset.ref}`]);
  });

  // With no path, the tasks may lie at the repository's top or in tasks/.
  const [place, path] = { '0.26.0': ['tasks'], '0.25.0': ['.'], '0.22.0': ['bench', 'bench'] }[version];
  test.concurrent(`runs a git dataset in ${place}/ at its revision, and no trial clones it`, async (context) => {
    const folder = scratchFolder(context);
    const repository = join(folder, 'served/org/bench');
    cpSync(join(SAMPLE, 'tasks/fix-greeting'), join(repository, place, 'fix-greeting'), { recursive: true });
    const git = (...args) =>
      execa('git', ['-C', repository, '-c', 'user.name=t', '-c', 'user.email=t@t.test', ...args]);
    await git('init');
    await git('add', '.');
    await git('commit', '-m', 'Add a task');
    const { stdout: revision } = await git('rev-parse', 'HEAD');
    writeFileSync(join(repository, place, 'fix-greeting/solution/solve.sh'), '#!/bin/bash\nfalse\n');
    await git('commit', '-am', 'Break its solution');
    const server = await startGitServer(join(folder, 'served'), () => trialsIn(folder) > 0);
    context.onTestFinished(server.close);
    const suite = {
      dataset: { git: `${server.url}/org/bench`, git_rev: revision, path },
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

/** Git's own HTTP backend, which is a CGI program. */
function startGitServer(root, isDown) {
  return serve(async ({ method, url, headers, body }) => {
    if (isDown()) return { status: 503 };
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
