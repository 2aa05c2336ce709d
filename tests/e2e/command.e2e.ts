// @engine docker
import { appendFileSync, cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { stringify } from 'yaml';
import {
  containers,
  importBaseImage,
  readAll,
  runCli,
  SAMPLE,
  scratchFolder,
  startCli,
} from '../support/bundled-cli.ts';
import { write } from '../support/project.ts';
import { repositoryIn } from '../support/repository.ts';
import { ROOT } from '../support/tools.ts';

vi.setConfig({ maxConcurrency: 2 });
beforeAll(() => importBaseImage());

const SOLVE = `sed -i 's/^greet .*/greet "$*"/' /app/greet.sh`;

/** A repository with the sample's fix-greeting under this name, and these agents. */
function project(context, task: string, agents: object) {
  const repository = repositoryIn(scratchFolder(context));
  cpSync(join(SAMPLE, 'tasks/fix-greeting'), join(repository.folder, 'evals/tasks', task), { recursive: true });
  repository.commit({
    '.gitignore': 'jobs\nout\n',
    'evals/suite.yaml': stringify({ dataset: { path: 'tasks' }, agents }),
  });
  return repository;
}

describe.concurrent('a command', () => {
  test('gets the instruction as data, keeps its log and trajectory, and is verified though it exits 3', async (context) => {
    const builds = join(scratchFolder(context), 'builds');
    const build = `echo built >>${builds}; mkdir out; install -m 700 agent.sh out/agent`;
    const mine = { build, upload: { out: '/opt/mine' }, command: '/opt/mine/agent "$INSTRUCTION"', model: 'acme/m' };
    const { folder, commit, git } = project(context, 'data', { mine });
    const instruction = `It's "$HOME" $(echo expanded) \`echo expanded\` \${PATH} \\n; 你好\n\n- second line\n`;
    const script = [
      '#!/bin/sh',
      'printf "%s|%s|%s" "$(id -u)" "$MODEL" "$1"',
      `echo '{"steps":[]}' >"$TRAJECTORY_FILE"`,
    ];
    appendFileSync(join(folder, 'evals/tasks/data/environment/Dockerfile'), 'RUN chmod -R a+w /app\n');
    commit({
      'evals/tasks/data/instruction.md': instruction,
      'evals/tasks/data/task.toml': '[agent]\nuser = 1234\n',
      'agent.sh': [...script, SOLVE, 'exit 3'].join('\n'),
    });

    const { report, stderr } = await runCli(folder, ['--n-attempts', '2']);
    expect(report, stderr).toMatchObject({ status: 'complete', cells: [{ mean: 1 }] });
    expect(readAll(folder, 'jobs/*/*/agent/command.txt')).toEqual(Array(2).fill(`1234|acme/m|${instruction}`));
    expect(readAll(folder, 'jobs/*/*/agent/trajectory.json')).toHaveLength(2);
    expect(readFileSync(builds, 'utf8')).toBe('built\n');
    expect(git('status', '--porcelain', '--ignored')).toBe('!! jobs/');
  });

  test('is built, uploaded and started by doctor, without its key', async (context) => {
    const env = { KEY: '${MY_API_KEY}' };
    const upload = { 'agent.sh': '/opt/agent.sh' };
    const { folder, commit } = project(context, 'tried', {
      patient: { build: 'chmod +x agent.sh', upload, command: '/opt/agent.sh' },
      misspelt: { upload, command: '/opt/agnet.sh' },
      unsent: { env, command: 'sh dist/agent.sh' },
      keyed: { env, command: 'echo "key: $(echo "$KEY" | cut -c 1-8)"; exit 1' },
      unbuilt: { build: 'echo "no compiler"; false', command: 'true' },
    });
    commit({ 'agent.sh': '#!/bin/sh\nsleep 600\n' });

    const { stdout, exitCode } = await startCli(folder, ['doctor', '--json'], { MY_API_KEY: 'sk-planted-0123456789' });
    const findings = JSON.parse(stdout).findings.filter(({ check }) => check === 'build' || check === 'command');
    expect(findings.map(({ level, message }) => `${level}: ${message}`)).toEqual([
      'ok: patient builds.',
      expect.stringMatching(/^error: The build of unbuilt failed.*no compiler/s),
      expect.stringMatching(/^ok: .*patient was uploaded, and ran until it was stopped/),
      expect.stringMatching(/^error: .*misspelt cannot start.*agnet.sh/),
      expect.stringMatching(/^error: .*unsent cannot start, because a file is missing/),
      expect.stringMatching(/^warning: .*keyed started.*key: withheld/),
    ]);
    expect(exitCode).toBe(1);
    expect(await containers('tried')).toEqual([]);
  });
});

test.concurrent("the docs' Python adapter runs each arm's own commit, and keeps a task solved before a crash", async (context) => {
  const [, adapter] = /```python\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/agents.md'), 'utf8'));
  const mine = {
    harbor: 'evals.my_agent:MyAgent',
    model: 'acme/m',
    build: 'mkdir build; install agent.sh build/my-agent',
    kwargs: { skip_model_parsing: true },
  };
  const { folder, commit, git } = project(context, 'arms', { mine });
  const base = commit({ 'evals/my_agent.py': adapter, 'agent.sh': `#!/bin/sh\necho old "$4"\n${SOLVE}\nexit 1\n` });
  const head = commit({ 'evals/my_agent.py': adapter.replace('"medium"', '"high"') });
  write(join(folder, 'agent.sh'), '#!/bin/sh\necho new "$4"\n');

  const { report, stderr } = await runCli(folder, ['--against', 'HEAD~1']);
  expect(report.cells, stderr).toMatchObject([
    { mean: 1, runs: [{ commit: base }] },
    { mean: 0, runs: [{ commit: head }] },
  ]);
  expect(readAll(folder, 'jobs/*/*/agent/my-agent.txt').sort()).toEqual(['new high\n', 'old medium\n']);
  expect(git('status', '--porcelain')).toBe(' M agent.sh');
});

test.concurrent("an adapter with no build imports its own commit's modules, and leaves the working tree clean", async (context) => {
  const mine = { harbor: 'mine:Mine', model: null };
  const { folder, commit, git } = project(context, 'modules', { mine });
  const adapter = [
    'from harbor.agents.nop import NopAgent',
    'from prompts import COMMAND',
    'class Mine(NopAgent):',
    '    async def run(self, instruction, environment, context):',
    '        await environment.exec(COMMAND)',
  ];
  commit({ 'evals/mine.py': adapter.join('\n'), 'evals/prompts.py': 'COMMAND = "true"' });
  commit({ 'evals/prompts.py': `COMMAND = ${JSON.stringify(SOLVE)}` });

  const { report, stderr } = await runCli(folder, ['--against', 'HEAD~1']);
  expect(report.cells, stderr).toMatchObject([{ mean: 0 }, { mean: 1 }]);
  expect(git('status', '--porcelain', '--ignored')).toBe('!! jobs/');
});
