import { type Dirent, lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Trial } from '../model/trial.ts';

export const AGENT_LOG = /\.(txt|log|jsonl)$/;

/** The folder of a trial, or of one step of a multi-step task. Each has `agent/` and `verifier/`. */
export interface Part {
  folder: string;
  step?: string;
}

export function partsOf({ folder, steps }: Pick<Trial, 'folder' | 'steps'>): Part[] {
  if (!steps) return [{ folder }];
  // The names come from result.json, so only those of real folders are used as paths.
  const present = new Set(entriesIn(folder, 'steps')?.flatMap((entry) => (entry.isDirectory() ? entry.name : [])));
  const named = steps.filter(({ name }) => present.has(name));
  return named.map(({ name }) => ({ folder: join(folder, 'steps', name), step: name }));
}

export function agentLogs({ folder }: Part, names: RegExp): string[] {
  const entries = entriesIn(folder, 'agent') ?? [];
  return entries.flatMap(({ name }) => (names.test(name) ? join(folder, 'agent', name) : [])).sort();
}

/** What a folder within `parent` holds; undefined when it is absent, or a link. */
export function entriesIn(parent: string, name: string): Dirent[] | undefined {
  try {
    const folder = join(parent, name);
    return lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()
      ? readdirSync(folder, { withFileTypes: true })
      : undefined;
  } catch {
    return undefined;
  }
}
