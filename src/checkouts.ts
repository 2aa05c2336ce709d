import { cpSync, lstatSync, mkdirSync, realpathSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { execa, execaSync } from 'execa';

/** A hook or a variable of the user's must not point these commands at the user's own index. */
const ENV = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };

/** Where an agent's paths start: the top of the suite's repository. Outside git, the working directory if the suite is in it. */
export function topOf(suiteFolder: string): string {
  const folder = realpathSync(suiteFolder);
  return ask(folder, 'rev-parse', '--show-toplevel') ?? (relative('.', folder).startsWith('..') ? folder : resolve());
}

/** The commit that a branch, tag or hash names. A fresh clone knows other branches only as origin's. */
export function findCommit(folder: string, ref: string): string | undefined {
  const commitOf = (name: string) => ask(folder, 'rev-parse', '--verify', '--end-of-options', `${name}^{commit}`);
  return commitOf(ref) ?? commitOf(`origin/${ref}`);
}

/** A file's text at a commit, by its path from the top; undefined if the commit lacks it. */
export function fileAt(top: string, commit: string, path: string): string | undefined {
  return ask(top, 'cat-file', 'blob', `${commit}:${path}`);
}

/** Whether the commit has a file or folder at this path from the top. */
export function existsAt(top: string, commit: string, path: string): boolean {
  return ask(top, 'rev-parse', '--verify', `${commit}:${path === '.' ? '' : path}`) !== undefined;
}

/** Makes `into` a checkout of the commit, and writes nothing to the repository at `top`. */
export async function checkOut(top: string, commit: string, into: string): Promise<void> {
  await fetchInto(top, commit, into);
  await git(into, 'checkout', '--quiet', '--detach', commit);
}

/** Copies the working tree with its uncommitted changes. Leaves out ignored files and those in the folder `except`. */
export async function copyWorkingTree(top: string, into: string, except: string): Promise<void> {
  mkdirSync(into, { recursive: true });
  const listed = ask(top, 'ls-files', '-z', '--cached', '--others', '--exclude-standard')?.split('\0');
  for (const path of listed?.filter(Boolean) ?? ['.']) {
    // Git still lists a file that was deleted.
    if (lstatSync(join(top, path), { throwIfNoEntry: false })) copyFiles(join(top, path), join(into, path), except);
  }
  const head = findCommit(top, 'HEAD');
  if (head === undefined) return;
  // A build may ask git for its version.
  await fetchInto(top, head, into);
  await git(into, 'reset', '--quiet', head);
}

/** Copies a file or folder with its modes and links, without git's own files or the folder `except`. */
export function copyFiles(from: string, to: string, except: string): void {
  const filter = (path: string): boolean => basename(path) !== '.git' && !`${path}/`.startsWith(`${except}/`);
  cpSync(from, to, { recursive: true, verbatimSymlinks: true, filter });
}

async function fetchInto(top: string, commit: string, into: string): Promise<void> {
  await git(top, 'init', '--quiet', into);
  await git(into, '-c', 'protocol.version=2', 'fetch', '--quiet', '--depth', '1', top, commit);
}

async function git(cwd: string, ...args: string[]): Promise<void> {
  await execa('git', args, { cwd, env: ENV, stdin: 'ignore' });
}

function ask(cwd: string, ...args: string[]): string | undefined {
  const { failed, stdout } = execaSync('git', args, { cwd, env: ENV, reject: false });
  return failed ? undefined : stdout;
}
