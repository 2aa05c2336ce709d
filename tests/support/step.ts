import { mkdtempSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { cacheDir } from '../../src/files.ts';
import { distFile } from './dist.ts';
import { findTool, TOOLS_PATH } from './tools.ts';

/**
 * Starts the built action as the runner would, for what act cannot do: signals, re-runs and a job that is already old.
 * `github` is from `startGitHub`. The promise has the process as `child`.
 */
export function startStep(
  github,
  inputs,
  { run = 1, attempt = 1, event = 'workflow_dispatch', minutesOld = 0, env = {} } = {},
) {
  const temp = mkdtempSync(join(github.home, 'job-'));
  const files = mkdtempSync(join(temp, 'commands-'));
  const [earlier, output, summary] = ['earlier', 'output', 'summary'].map((name) => join(files, name));
  for (const file of [earlier, output, summary]) writeFileSync(file, '');
  const began = new Date(Date.now() - minutesOld * 60_000);
  utimesSync(earlier, began, began);

  const given = { 'github-token': 'token-of-the-run', ...inputs };
  const child = execa(findTool('node24'), [distFile('action.js')], {
    cwd: github.repository,
    extendEnv: false,
    reject: false,
    all: true,
    // The runner's grace after a signal.
    forceKillAfterDelay: 10_000,
    env: {
      ...Object.fromEntries(Object.entries(given).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
      ...github.artifacts.env(run),
      ...github.rest.env,
      ...{ GITHUB_RUN_ID: run, GITHUB_RUN_ATTEMPT: attempt, GITHUB_EVENT_NAME: event, GITHUB_REF: 'refs/heads/main' },
      ...{ GITHUB_OUTPUT: output, GITHUB_STEP_SUMMARY: summary, RUNNER_TEMP: temp },
      ...{ HOME: github.home, PATH: TOOLS_PATH, FLOTILLA_CACHE: cacheDir(), ...env },
    },
  });
  const ended = child.then(({ exitCode, all }) => {
    const written = readFileSync(output, 'utf8').matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm);
    const outputs = Object.fromEntries([...written].map(([, name, , value]) => [name, value]));
    const report = outputs.report && JSON.parse(readFileSync(outputs.report, 'utf8'));
    return { exitCode, log: all, outputs, report, summary: readFileSync(summary, 'utf8') };
  });
  return Object.assign(ended, { child });
}
