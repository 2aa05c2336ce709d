import { statfsSync } from 'node:fs';

export const GIGABYTE = 1e9;
/** Under this, not even a small image and its logs fit. */
export const LEAST_FREE_BYTES = GIGABYTE;
/** Terminal-Bench's tasks ask for 10 GB each. */
export const LOW_DISK_BYTES = 10 * GIGABYTE;

/** What we allow for the image and the files of each trial, where lanes are `auto`. */
export const TRIAL_DISK_BYTES = 2 * GIGABYTE;

export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}
