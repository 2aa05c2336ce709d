import { resolve } from 'node:path';
import { execaSync } from 'execa';

/** What git knows of the checkout around a folder. Paths are absolute, with no symbolic link in the folders. */
export interface Checkout {
  top: string;
  commit: string;
  tracked: Set<string>;
  /** Edited, added or deleted since the commit, staged or not. A submodule is listed as its folder. */
  changed: Set<string>;
  /** Neither tracked nor ignored. A repository inside this one is listed as its folder. */
  untracked: Set<string>;
}

/** The commit that is checked out around the folder; null outside git. */
export function headCommit(folder: string): string | null {
  const { failed, stdout } = execaSync('git', ['rev-parse', '--verify', 'HEAD'], { cwd: folder, reject: false });
  return failed ? null : stdout;
}

/** Undefined outside git, and before the first commit. */
export function readCheckout(folder: string): Checkout | undefined {
  const commit = headCommit(folder);
  if (commit === null) return undefined;
  const top = execaSync('git', ['rev-parse', '--show-toplevel'], { cwd: folder }).stdout;
  const paths = (...args: string[]): Set<string> => {
    const { stdout } = execaSync('git', ['--no-optional-locks', ...args, '-z'], { cwd: top });
    return new Set(stdout.split('\0').flatMap((path) => (path ? resolve(top, path) : [])));
  };
  return {
    top,
    commit,
    tracked: paths('ls-files', '--recurse-submodules'),
    changed: paths('diff', commit, '--name-only', '--no-renames', '--ignore-submodules=untracked'),
    untracked: paths('ls-files', '--others', '--exclude-standard'),
  };
}
