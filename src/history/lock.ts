import { existsSync, mkdirSync, realpathSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf, UserError } from '../errors.ts';

/** A change to the history takes milliseconds, so a lock this old was left by a process that died. */
const STALE_MS = 15_000;
const RETRY_MS = 25;

/** Runs `change` while no other process changes the file, so that neither writes over what the other added. */
export function withHistoryLock<T>(file: string, change: () => T): T {
  // A device or a pipe is written to and never read back.
  if (existsSync(file) && !statSync(file).isFile()) return change();
  const lock = `${existsSync(file) ? realpathSync(file) : file}.lock`;
  try {
    mkdirSync(dirname(lock), { recursive: true });
    while (!tryLock(lock)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  } catch (error) {
    throw new UserError(`${file}: cannot write the file: ${messageOf(error)}`);
  }
  try {
    return change();
  } finally {
    rmSync(lock, { recursive: true, force: true });
  }
}

/** The lock is a folder, because making one is atomic on every file system. */
function tryLock(lock: string): boolean {
  try {
    mkdirSync(lock);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    const made = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Math.abs(Date.now() - made) > STALE_MS) rmSync(lock, { recursive: true, force: true });
    return false;
  }
}
