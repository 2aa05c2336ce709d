import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { afterAll } from 'vitest';
import { stringify } from 'yaml';
import { planSuite } from '../../src/commands/plan.ts';
import { loadSuite } from '../../src/suite/load.ts';
import { distFile } from './dist.ts';

const folders: string[] = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** A folder that is removed when the file's tests have ended. */
export function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), 'flotilla-test-'));
  folders.push(folder);
  return folder;
}

export function write(path: string, content: string | Buffer | object): string {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return path;
}

/** Writes a suite of the tasks a and b and the agent bot, with these keys over it. */
export function writeSuite(keys = {}, folder = scratch()): string {
  const suite = {
    dataset: { name: 'acme/bench', ref: 'sha256:abc' },
    tasks: tasksNamed('a', 'b'),
    agents: { bot: { harbor: 'bot', model: 'm' } },
    ...keys,
  };
  return write(join(folder, 'suite.yaml'), stringify(suite, { aliasDuplicateObjects: false }));
}

export function tasksNamed(...ids: string[]) {
  return Object.fromEntries(ids.map((id) => [id, { agent_sec: 600, minutes: 5 }]));
}

export function planOf(keys = {}, request = {}, host = {}) {
  return planSuite(loadSuite(writeSuite(keys)), request, host);
}

/** Starts the built command, with no variable of this machine's but PATH. */
export function flotilla(args: string[], { cwd = scratch(), env = {} } = {}) {
  const options = { cwd, env: { PATH: process.env.PATH, ...env }, extendEnv: false, reject: false };
  return execa(process.execPath, [distFile('cli.js'), ...args], options);
}
