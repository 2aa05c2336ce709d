import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../errors.ts';
import { cacheDir } from '../files.ts';
import { shortDigest } from '../format.ts';
import { changesSince } from './changes.ts';
import { type Benchmark, loadBenchmark } from './load.ts';
import { type Release, readReleases } from './lock.ts';
import { hasCommit, snapshotsOf, writeSnapshot } from './repository.ts';

interface Pin {
  id: string;
  version: string;
  digest: string;
}

/**
 * Calls `use` with the content that has the pin's digest: from the folder or, if that has changed, from a git commit.
 */
export async function withContent<T>(folder: string, pin: Pin, use: (benchmark: Benchmark) => T): Promise<T> {
  const current = await loadBenchmark(folder).catch((error) => {
    if (error instanceof UserError) return error;
    throw error;
  });
  if (!(current instanceof UserError) && current.digest === pin.digest) return use(current);

  const releases = readReleases(folder).filter(({ digest }) => digest === pin.digest);
  for (const snapshot of snapshotsOf(folder, releases, pin.digest)) {
    const scratch = scratchFolder();
    try {
      const restored = writeSnapshot(folder, snapshot, scratch);
      // Data that stays outside git is in no commit, but the folder may hold it still.
      for (const dataFolder of [folder, restored]) {
        const released = await loadBenchmark(restored, dataFolder).catch(() => undefined);
        if (released?.digest === pin.digest) return use(released);
      }
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  }
  throw current instanceof UserError ? current : refusal(current, pin, releases.at(-1));
}

function refusal({ folder, digest, content }: Benchmark, pin: Pin, release?: Release): UserError {
  const problem = `${folder}: ${pin.id} ${pin.version} has the digest ${shortDigest(pin.digest)}, but the folder now has ${shortDigest(digest)}`;
  if (!release) return new UserError(`${problem}. Undo the edits made since the plan, or plan again.`);
  const changes = changesSince(release, content).changes.join('; ');
  const advice =
    release.commit && !hasCommit(folder, release.commit)
      ? `Fetch commit ${release.commit}, which this clone lacks (in a workflow, check out with fetch-depth: 0)`
      : 'No commit holds all of it: undo the edits';
  return new UserError(`${problem} (${changes}). ${advice}, or release a new version and run that.`);
}

/** A new temporary folder. It is under the home folder, since Docker on macOS may be unable to mount others. */
export function scratchFolder(): string {
  const parent = join(cacheDir(), 'benchmarks');
  mkdirSync(parent, { recursive: true });
  return mkdtempSync(join(parent, 'scratch-'));
}
