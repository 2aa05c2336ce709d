import { type Dirent, lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { MEBIBYTE } from '../files.ts';
import type { Synopsis } from '../model/synopsis.ts';
import type { Trial } from '../model/trial.ts';
import { readTail, sizeOf } from '../untrusted-files.ts';
import { allTests, testsOf } from './ctrf.ts';
import { type Excerpt, excerpter } from './excerpt.ts';
import { activityOf } from './trajectory.ts';

const TEST_REPORT = 'ctrf.json';
const MAX_TEST_REPORT_BYTES = 16 * MEBIBYTE;
const MAX_TRAJECTORY_BYTES = 32 * MEBIBYTE;
const AGENT_LOG = /\.(txt|log|jsonl)$/;
const LOG_TAIL_CHARS = 1200;
/** More is read than is kept, so that a secret at the cut is still whole when it is scrubbed. */
const LOG_READ_BYTES = 16 * 1024;

export interface Reading {
  /** False reads only the tests: a trajectory is a hundred times their size. */
  withActivity: boolean;
  scrub?(text: string): string;
}

/** The folder of a trial, or of one step of a multi-step task. */
interface Part {
  folder: string;
  step?: string;
}

/** Reads a trial's test report and trajectory. A file that is damaged, too large or a link is skipped. */
export function readSynopsis(trial: Pick<Trial, 'folder' | 'steps'>, { withActivity, scrub }: Reading): Synopsis {
  const excerpt = excerpter(scrub);
  const parts = partsOf(trial);
  return { tests: readTests(parts, excerpt), ...(withActivity && readActivity(parts, excerpt)) };
}

function partsOf({ folder, steps }: Pick<Trial, 'folder' | 'steps'>): Part[] {
  if (!steps) return [{ folder }];
  // The names come from result.json, so only those of real folders are used as paths.
  const present = new Set(entriesIn(folder, 'steps')?.flatMap((entry) => (entry.isDirectory() ? entry.name : [])));
  const named = steps.filter(({ name }) => present.has(name));
  return named.map(({ name }) => ({ folder: join(folder, 'steps', name), step: name }));
}

function readTests(parts: Part[], excerpt: Excerpt): Synopsis['tests'] {
  const reports = parts.map(({ folder, step }) => {
    const files = entriesIn(folder, 'verifier');
    if (!files?.some(({ name }) => name === TEST_REPORT)) return files?.length ? null : undefined;
    return testsOf(readJson(join(folder, 'verifier', TEST_REPORT), MAX_TEST_REPORT_BYTES), excerpt, step);
  });
  const read = reports.flatMap((tests) => tests ?? []);
  return read.length > 0 ? allTests(read) : reports.at(-1);
}

function readActivity(parts: Part[], excerpt: Excerpt): Pick<Synopsis, 'activity' | 'logTail'> {
  const filesOf = ({ folder }: Part, isWanted: (name: string) => boolean): string[] =>
    (entriesIn(folder, 'agent') ?? []).flatMap(({ name }) => (isWanted(name) ? join(folder, 'agent', name) : []));
  try {
    const files = parts.flatMap((part) => filesOf(part, (name) => name === 'trajectory.json'));
    const trajectories = files.map((file) => readJson(file, Math.floor(MAX_TRAJECTORY_BYTES / files.length)));
    const activity = activityOf(trajectories, excerpt);
    if (activity) return { activity };
  } catch {
    // Arguments that are nested deeply enough overflow the stack. The log is the next best thing.
  }
  const logs = parts.slice(-1).flatMap((part) => filesOf(part, (name) => AGENT_LOG.test(name)));
  const [largest] = logs.map((file) => ({ file, size: sizeOf(file) })).sort((a, b) => b.size - a.size);
  const tail = largest && excerpt(readTail(largest.file, LOG_READ_BYTES), LOG_READ_BYTES).slice(-LOG_TAIL_CHARS);
  return tail ? { logTail: excerpt(tail, LOG_TAIL_CHARS) } : {};
}

/** What a folder within `parent` holds; undefined when it is absent, or a link. */
function entriesIn(parent: string, name: string): Dirent[] | undefined {
  try {
    const folder = join(parent, name);
    return lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()
      ? readdirSync(folder, { withFileTypes: true })
      : undefined;
  } catch {
    return undefined;
  }
}

function readJson(file: string, maxBytes: number): unknown {
  try {
    return sizeOf(file) <= maxBytes ? JSON.parse(readTail(file, maxBytes).trimStart()) : undefined;
  } catch {
    return undefined;
  }
}
