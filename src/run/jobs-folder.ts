import { linkSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UserError } from '../errors.ts';
import { readOwnTrial, readReceipt } from '../harbor/folders.ts';
import { describeProcess, endProcessGroup, TEARDOWN_MS } from '../harbor/process.ts';
import type { Plan } from '../model/plan.ts';
import type { Receipt } from '../model/receipt.ts';
import { timeLimit } from './clock.ts';
import { type Closing, CONFIG_FILE, closeJob } from './trial.ts';

const LOCK_FILE = 'flotilla.lock';

/** Runs `work` while holding the folder's lock. A lock left by a process that has died is taken over. */
export async function withJobsFolder<T>(jobsDir: string, work: () => Promise<T>): Promise<T> {
  const lock = join(jobsDir, LOCK_FILE);
  const draft = `${lock}.${process.pid}`;
  try {
    mkdirSync(jobsDir, { recursive: true });
    writeFileSync(draft, await signatureOf(process.pid));
  } catch (error) {
    throw unusable(jobsDir, error);
  }
  try {
    const holder = holderOf(jobsDir);
    // Read once more, because another Flotilla may have taken it over while we looked.
    if (holder !== undefined && !(await workerIn(jobsDir)) && holder === holderOf(jobsDir))
      rmSync(lock, { force: true });
    placeLock(draft, lock);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw unusable(jobsDir, error);
    throw new UserError(
      `${jobsDir}: another Flotilla (process ${await workerIn(jobsDir)}) is working in this folder. Wait for it, or choose another with --jobs-dir.`,
    );
  } finally {
    rmSync(draft);
  }
  try {
    return await work();
  } finally {
    rmSync(lock, { force: true });
  }
}

/** Fails if the lock exists. A link never shows a half-written one, but exFAT and some network drives have no links. */
function placeLock(draft: string, lock: string): void {
  try {
    linkSync(draft, lock);
  } catch {
    writeFileSync(lock, readFileSync(draft), { flag: 'wx' });
  }
}

function unusable(jobsDir: string, error: unknown): UserError {
  return new UserError(`${jobsDir}: cannot work in this folder (${messageOf(error)}). Choose another with --jobs-dir.`);
}

/** The id of the live process that holds the folder's lock. */
export async function workerIn(jobsDir: string): Promise<number | undefined> {
  const holder = holderOf(jobsDir);
  const pid = Number.parseInt(holder ?? '', 10);
  return pid > 0 && holder === (await signatureOf(pid)) ? pid : undefined;
}

/**
 * Stops the processes that a killed run left behind and closes their jobs. A trial that finished after the run was
 * killed keeps its result. Returns how many jobs it closed.
 */
export async function clearRemains(jobsDir: string, plan: Plan, closing: Closing): Promise<number> {
  const unfinished = readdirSync(jobsDir).flatMap((name) => {
    const receipt = unfinishedReceipt(join(jobsDir, name));
    return receipt ? [{ receipt, folder: join(jobsDir, name) }] : [];
  });
  // Given time to shut down, Harbor records what the trial cost and releases its cloud sandbox.
  const gracePeriod = timeLimit(TEARDOWN_MS, closing.signal);
  await Promise.all(
    unfinished.map(async ({ receipt, folder }) => {
      const { pid, id, slot } = receipt;
      const hasFinished = !readOwnTrial(folder, receipt).unreadable;
      if (pid && (await describeProcess(pid))?.includes(join(id, CONFIG_FILE))) await endProcessGroup(pid, gracePeriod);
      const cell = plan.cells.find((each) => each.id === slot.cell);
      await closeJob(folder, { ...receipt, cut: hasFinished ? undefined : 'interrupted' }, cell, closing);
    }),
  );
  return unfinished.length;
}

function holderOf(jobsDir: string): string | undefined {
  try {
    return readFileSync(join(jobsDir, LOCK_FILE), 'utf8');
  } catch {
    return undefined;
  }
}

async function signatureOf(pid: number): Promise<string> {
  return `${pid} ${await describeProcess(pid)}`;
}

function unfinishedReceipt(folder: string): Receipt | undefined {
  try {
    const receipt = readReceipt(folder);
    return receipt.finishedAt ? undefined : receipt;
  } catch {
    return undefined;
  }
}
