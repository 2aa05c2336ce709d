import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { ROOT } from './tools.ts';

let isFresh: boolean | undefined;

/** The path of a file in dist/. Throws unless dist/ was built from the sources as they are now. */
export function distFile(name: string): string {
  const stamp = join(ROOT, 'dist/sources.sha256');
  isFresh ??=
    existsSync(stamp) && readFileSync(stamp, 'utf8').trim() === execaSync(join(ROOT, 'scripts/sources-digest')).stdout;
  if (!isFresh) throw new Error('dist/ was not built from the current sources. Run scripts/bundle.');
  return join(ROOT, 'dist', name);
}
