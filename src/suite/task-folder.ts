import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'smol-toml';
import { globSync } from 'tinyglobby';
import { z } from 'zod';
import { messageOf, UserError } from '../errors.ts';
import { MEBIBYTE, readText } from '../files.ts';
import type { Task } from './schema.ts';

const limit = z.number().positive().optional().catch(undefined);
const taskFileSchema = z.object({
  agent: z.object({ timeout_sec: limit }).optional(),
  verifier: z.object({ timeout_sec: limit }).optional(),
  environment: z.object({ build_timeout_sec: limit, cpus: limit, memory_mb: limit }).optional(),
});

export function listFolderTasks(dataset: string): string[] {
  return globSync('*/task.toml', { cwd: dataset }).map(dirname).sort();
}

/** The limits that a task of a local dataset states for itself. */
export function readFolderTask(dataset: string, id: string): Task {
  const file = join(dataset, id, 'task.toml');
  const text = readText(file, `task "${id}"`, MEBIBYTE);
  try {
    const { agent, verifier, environment } = taskFileSchema.parse(parse(text));
    return {
      agent_sec: agent?.timeout_sec,
      verifier_sec: verifier?.timeout_sec,
      build_sec: environment?.build_timeout_sec,
      cpus: environment?.cpus,
      memory_mb: environment?.memory_mb,
    };
  } catch (error) {
    throw new UserError(`${file}: this is not a task file that Harbor can read: ${messageOf(error)}`);
  }
}

/** A local dataset has no revision, so a hash of its files identifies its version. */
export function digestFolder(dataset: string): string {
  if (!existsSync(dataset))
    throw new UserError(`${dataset}: there is no such folder. Check dataset.path in the suite.`);
  const tasks = new Set(listFolderTasks(dataset));
  const hash = createHash('sha256');
  for (const file of globSync('*/**', { cwd: dataset, dot: true, ignore: ['**/__pycache__', '**/.DS_Store'] }).sort()) {
    if (!tasks.has(file.slice(0, file.indexOf('/')))) continue;
    const content = readFileSync(join(dataset, file));
    hash.update(`${file}\0${content.length}\0`).update(content);
  }
  return `sha256:${hash.digest('hex')}`;
}
