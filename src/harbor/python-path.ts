import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { unique } from '../collections.ts';
import { packageFile } from '../files.ts';

/** Where Harbor looks for a module:Class: beside the suite, in the working directory, and among our own adapters. */
export function pythonPath(root: string, host: NodeJS.ProcessEnv): string[] {
  const inherited = host.PYTHONPATH?.split(delimiter).filter(Boolean) ?? [];
  return unique([root, '.', packageFile('evals'), ...inherited].map((folder) => resolve(folder)));
}

/**
 * The missing file of a module:Class whose top package is on the path; otherwise undefined. A package that is not on
 * the path at all may be installed in Harbor's Python, which the preflight checks.
 */
export function absentModule(importPath: string, folders: string[]): string | undefined {
  if (!importPath.includes(':')) return undefined;
  const [top = '', ...rest] = importPath.slice(0, importPath.indexOf(':')).split('.');
  const module = join(top, ...rest);
  const has = (path: string): boolean => folders.some((folder) => existsSync(join(folder, path)));
  return has(top) && !has(module) && !has(`${module}.py`) ? `${module}.py` : undefined;
}
