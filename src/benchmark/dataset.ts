import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Dataset } from '../model/plan.ts';
import { compile } from './compile.ts';
import { scratchFolder, withContent } from './open.ts';

const built: string[] = [];

/**
 * Builds the named tasks and returns their folder. Throws if no content with the plan's digest can be found. Each call
 * builds a new folder, so stale or edited tasks cannot run. It is removed when this process exits.
 */
export function buildDataset(
  dataset: Extract<Dataset, { kind: 'benchmark' }>,
  root: string,
  ids: string[],
): Promise<string> {
  const wanted = new Set(ids);
  return withContent(resolve(root, dataset.path), dataset, (benchmark) => {
    const out = scratchFolder();
    if (built.length === 0) process.once('exit', removeBuilt);
    built.push(out);
    const tasks = benchmark.content.tasks.filter((task) => wanted.has(task.id));
    compile(benchmark, tasks, out);
    return out;
  });
}

function removeBuilt(): void {
  for (const folder of built) rmSync(folder, { recursive: true, force: true });
}
