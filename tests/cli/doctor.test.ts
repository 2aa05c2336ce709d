import { chmodSync, cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ensureHarbor } from '../../src/harbor/install.ts';
import { flotilla, scratch, write, writeSuite } from '../support/project.ts';
import { needHarbor, needTool, ROOT, TOOLS_PATH } from '../support/tools.ts';

const noEngine = () => ({ PATH: TOOLS_PATH, DOCKER_HOST: `unix://${scratch()}/no-engine.sock` });

test('the real Harbor shows what would fail every trial, and a run starts none', async (context) => {
  const cwd = scratch();
  write(join(cwd, 'broken.py'), 'import no_such_package');
  write(join(cwd, 'tasks/hollow/task.toml'), '');
  const agents = { mine: { harbor: 'broken:Agent' }, typo: { harbor: 'claude-cod' } };
  writeSuite({ dataset: { path: 'tasks' }, tasks: undefined, agents }, cwd);
  const args = ['--harbor', needHarbor(context, '0.22.0'), '--json'];

  const { stdout, exitCode } = await flotilla(['doctor', ...args], { cwd, env: noEngine() });
  const findings = JSON.parse(stdout).findings.filter(({ level, check }) => level !== 'ok' && check !== 'disk');
  expect(exitCode).toBe(1);
  expect(findings.map(({ level, message }) => `${level} ${message}`)).toEqual([
    expect.stringMatching(/^warning This is Harbor 0.22.0, and the suite pins 0.25.0/),
    expect.stringMatching(/^error No Docker engine answers. Start Docker/),
    expect.stringMatching(/^error broken:Agent cannot be loaded .*no_such_package/),
    expect.stringMatching(/^error claude-cod cannot be loaded .*claude-code/),
    expect.stringMatching(/^error .* has no valid task hollow/),
  ]);

  expect((await flotilla(['run', '--jobs-dir', 'jobs', ...args], { cwd, env: noEngine() })).exitCode).toBe(1);
  expect(readdirSync(join(cwd, 'jobs')).filter((name) => !name.startsWith('flotilla-'))).toEqual([]);
});

test("an argument that Harbor's agent does not take is found before any trial", async (context) => {
  const cwd = scratch();
  const agents = {
    typo: { harbor: 'pi', kwargs: { thinkng: 'high' } },
    fine: { harbor: 'pi', kwargs: { thinking: 'high' } },
  };
  writeSuite({ dataset: { path: join(ROOT, 'evals/sample/tasks') }, tasks: undefined, agents }, cwd);
  const { stdout } = await flotilla(['doctor', '--harbor', needHarbor(context), '--json'], { cwd, env: noEngine() });
  expect(JSON.parse(stdout).findings.filter(({ check }) => check === 'agents')).toMatchObject([
    { level: 'error', message: expect.stringContaining('thinkng') },
    { level: 'ok' },
  ]);
});

test('variables that a task or a cloud sandbox reads and would not get are named, with how to pass them', async (context) => {
  const cwd = scratch();
  cpSync(join(ROOT, 'evals/sample/tasks/fix-greeting'), join(cwd, 'tasks/judged'), { recursive: true });
  const reads = ['NEEDED', 'WANTED:-', 'PASSED', 'TUNED:-3', 'UNSET'].map((name, index) => `V${index} = "\${${name}}"`);
  write(join(cwd, 'tasks/judged/task.toml'), ['[verifier.env]', ...reads].join('\n'));
  const run = { environment: { harbor: 'e2b', host_env: { PASSED: `\${PASSED}`, UNSET: `\${UNSET:-}` } } };
  writeSuite({ dataset: { path: 'tasks' }, tasks: undefined, run, agents: { nop: { harbor: 'nop' } } }, cwd);
  const env = { ...noEngine(), NEEDED: 'secret-1', WANTED: 'secret-2', PASSED: 'secret-3', E2B_API_KEY: 'secret-4' };

  const { stdout } = await flotilla(['doctor', '--harbor', needHarbor(context), '--json'], { cwd, env });

  const findings = JSON.parse(stdout).findings.filter(({ check }) => check === 'variables');
  expect(findings.map(({ level, message }) => `${level} ${message}`)).toEqual([
    expect.stringMatching(/^warning e2b does not get E2B_API_KEY/),
    expect.stringMatching(/^error NEEDED is read by \[verifier.env\] of judged.*host_env: { NEEDED: "\${NEEDED}" }/),
    expect.stringMatching(/^warning WANTED is read by .*may score 0.*"\${WANTED:-}"/),
    expect.stringMatching(/^error UNSET is read by .*Set UNSET on this machine/),
  ]);
});

test('the sample is fit to run without an engine, and says where it will', async (context) => {
  needTool(context, 'bwrap');
  const args = ['doctor', '--suite', join(ROOT, 'evals/sample/suite.yaml'), '--harbor', needHarbor(context)];
  const { stdout, exitCode } = await flotilla(args, { env: noEngine() });
  expect(stdout).toMatch(/No Docker engine answers, so trials run in the suite's fallback/);
  expect(exitCode).toBe(0);
});

describe('installing Harbor', () => {
  /** A machine whose PATH holds only these shell scripts. */
  function machine(programs = {}) {
    const bin = scratch();
    for (const [name, script] of Object.entries(programs))
      chmodSync(write(join(bin, name), `#!/bin/sh\n${script}`), 0o755);
    return { PATH: bin, FLOTILLA_CACHE: scratch() };
  }

  test('says what it needs on a machine that has none of it', async () => {
    await expect(ensureHarbor('0.25.0', { host: machine() })).rejects.toThrow(
      /needs uv, Python 3.12 or later, micromamba/,
    );
  });

  test('tries each tool in turn, reports why each failed, and leaves nothing half made', async () => {
    const host = machine({ uv: 'echo offline >&2; exit 1', conda: 'echo no room >&2; exit 1' });
    await expect(ensureHarbor('0.25.0', { host })).rejects.toThrow(/uv: offline\nconda: no room/);
    expect(readdirSync(host.FLOTILLA_CACHE)).toEqual([]);
  });

  test('asks for the extra that another environment needs, and installs once', async () => {
    const host = machine({
      uv: 'for last; do :; done; [ "$1" = venv ] && /bin/mkdir -p "$last/bin" || echo "$last" >"$5/bin/harbor"',
    });
    const lines = [];
    const options = { host, environment: 'daytona', log: (line) => lines.push(line) };
    const command = await ensureHarbor('0.25.0', options);
    expect(readFileSync(command, 'utf8')).toBe('harbor[daytona]==0.25.0\n');
    expect([await ensureHarbor('0.25.0', options), lines.length]).toEqual([command, 1]);
  });
});
