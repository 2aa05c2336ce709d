/** Copies of the user's repository, from which an agent's files are taken. */
import { cpSync, existsSync, lstatSync, mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { askGit, findCommit, runGit } from '../git.ts';

/** Makes `into` a checkout of the commit, and writes nothing to the repository at `top`. */
export async function checkOut(top: string, commit: string, into: string): Promise<void> {
  await fetchInto(top, commit, into);
  await runGit(into, 'checkout', '--quiet', '--detach', commit);
  const entries = askGit(into, 'ls-files', '-z', '--stage') ?? '';
  for (const [, own = '', path = ''] of entries.matchAll(/(?:^|\0)160000 (\w+) \d\t([^\0]+)/g)) {
    // A copy of the working tree has the submodules that are checked out, so this has the same ones.
    if (existsSync(join(top, path, '.git'))) await checkOut(join(top, path), own, join(into, path));
  }
}

/** Copies the working tree with its uncommitted changes. Leaves out ignored files and those in the folder `except`. */
export async function copyWorkingTree(top: string, into: string, except: string): Promise<void> {
  mkdirSync(into, { recursive: true });
  const listed = askGit(top, 'ls-files', '-z', '--cached', '--others', '--exclude-standard')?.split('\0');
  for (const path of listed?.filter(Boolean) ?? ['.']) {
    // Git still lists a file that was deleted.
    if (lstatSync(join(top, path), { throwIfNoEntry: false })) copyFiles(join(top, path), join(into, path), except);
  }
  const head = findCommit(top, 'HEAD');
  if (head === undefined) return;
  // A build may ask git for its version.
  await fetchInto(top, head, into);
  await runGit(into, 'reset', '--quiet', head);
}

/** The files and folders within these paths that git ignores. */
export function ignoredIn(top: string, paths: string[]): string[] {
  const flags = ['-z', '--others', '--ignored', '--exclude-standard', '--directory'];
  return (
    askGit(top, '--literal-pathspecs', 'ls-files', ...flags, '--', ...paths)
      ?.split('\0')
      .filter(Boolean) ?? []
  );
}

/** Copies a file or folder with its modes and links, without git's own files or the folder `except`. */
export function copyFiles(from: string, to: string, except: string): void {
  const filter = (path: string): boolean => basename(path) !== '.git' && !`${path}/`.startsWith(`${except}/`);
  cpSync(from, to, { recursive: true, verbatimSymlinks: true, filter });
}

async function fetchInto(top: string, commit: string, into: string): Promise<void> {
  await runGit(top, 'init', '--quiet', into);
  await runGit(into, '-c', 'protocol.version=2', 'fetch', '--quiet', '--depth', '1', top, commit);
}
