import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { globSync } from 'tinyglobby';
import type { TestContext } from 'vitest';
import { parse, stringify } from 'yaml';
import { distFile } from './dist.ts';
import { ROOT, TOOLS_PATH } from './tools.ts';

export const SAMPLE = join(ROOT, 'evals/sample');
export const SHIPPED_SUITE = parse(readFileSync(join(ROOT, 'suite.yaml'), 'utf8'));

/** terminus-2 would install asciinema, which takes the network. */
export const NO_RECORDING = ['--set', 'kwargs.record_terminal_session=false'];

/** An empty folder that goes when the test ends. */
export function scratchFolder(context: TestContext): string {
  const folder = mkdtempSync(join(tmpdir(), 'flotilla-'));
  context.onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A project with the shipped agents and models, whose tasks are copies of the sample's fix-greeting. */
export function shippedAgentsOn(context: TestContext, tasks: string[], overrides = {}): string {
  const folder = scratchFolder(context);
  for (const task of tasks)
    cpSync(join(SAMPLE, 'tasks/fix-greeting'), join(folder, 'tasks', task), { recursive: true });
  const suite = {
    dataset: { path: 'tasks' },
    tasks: Object.fromEntries(tasks.map((task) => [task, { agent_sec: 120, minutes: 0.2 }])),
    models: SHIPPED_SUITE.models,
    agents: SHIPPED_SUITE.agents,
    ...overrides,
  };
  writeFileSync(join(folder, 'suite.yaml'), stringify(suite));
  return folder;
}

/** Starts the built CLI in a folder. */
export function startCli(cwd: string, args: string[], env = {}) {
  return execa('node', [distFile('cli.js'), ...args], {
    cwd,
    env: { PATH: TOOLS_PATH, FLOTILLA_BACKOFF_SECONDS: '0.1', ...env },
    reject: false,
  });
}

/** `flotilla run --json` into the folder's jobs/. */
export async function runCli(cwd: string, args: string[], env = {}) {
  const { exitCode, stdout, stderr } = await startCli(cwd, ['run', '--jobs-dir', 'jobs', '--json', ...args], env);
  return { exitCode, stderr, report: JSON.parse(stdout) };
}

/** The text of every file below a folder that matches. */
export function readAll(folder: string, pattern: string): string[] {
  return globSync(pattern, { cwd: folder, absolute: true, dot: true }).map((file) => readFileSync(file, 'utf8'));
}

/** Gives the engine a stand-in for the sample's base image, which it cannot pull. */
export async function importBaseImage(...extras: string[]): Promise<void> {
  await execa(join(ROOT, 'scripts/local-image'), ['debian:12-slim', ...extras]);
}

/** The names of the engine's containers, stopped ones too, whose task's name starts so. */
export async function containers(task = ''): Promise<string[]> {
  return (
    await execa('docker', ['ps', '--all', '--filter', `name=^${task}`, '--format', '{{.Names}}'], { lines: true })
  ).stdout;
}
