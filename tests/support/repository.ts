import { join } from 'node:path';
import { execaSync } from 'execa';
import { write } from './project.ts';

/** Makes the folder a git repository whose branch is main. */
export function repositoryIn(folder: string) {
  const git = (...args: string[]): string =>
    execaSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.test', ...args], { cwd: folder }).stdout;
  git('init', '--initial-branch', 'main');
  return {
    folder,
    git,
    /** Writes these files, commits the working tree and gives the commit. */
    commit(files: Record<string, string> = {}): string {
      for (const [path, text] of Object.entries(files)) write(join(folder, path), text);
      git('add', '--all');
      git('commit', '--allow-empty', '--message', 'Test');
      return git('rev-parse', 'HEAD');
    },
  };
}
