import { join } from 'node:path';
import semver from 'semver';
import { UserError } from '../errors.ts';
import { writeJson } from '../files.ts';
import { shortDigest } from '../format.ts';
import { requireUnambiguous } from './ambiguity.ts';
import { lastBuild, writeBuild } from './build.ts';
import { BUMPS, changesSince, digestParts, requireUnchanged } from './changes.ts';
import { type Benchmark, loadBenchmark } from './load.ts';
import { LOCK_FILE, type Release, readReleases } from './lock.ts';
import { hasUncommittedContent, whereaboutsOf } from './repository.ts';

export interface Released extends Omit<Release, 'parts'> {
  schemaVersion: 1;
  /** False when this very release was in the lock file already. */
  created: boolean;
  warnings: string[];
}

export async function releaseBenchmark(folder: string): Promise<Released> {
  const benchmark = await loadBenchmark(folder);
  const { file, id, version, digest, content } = benchmark;
  if ((await loadBenchmark(folder)).digest !== digest) {
    throw new UserError(`${file}: two builds in a row differ. Take the clock and random numbers out of the config.`);
  }
  const releases = readReleases(folder);
  const earlier = releases.filter((release) => release.id === id);
  requireUnchanged(benchmark, earlier);
  const known = earlier.find((release) => release.version === version);
  if (known) return summarise(known, false, []);
  requireUnambiguous(benchmark, []);

  const built = lastBuild(folder);
  if (built?.version === version && built.digest !== digest) {
    throw new UserError(
      `${file}: the content differs from what you last built (${shortDigest(built.digest)}, now ${shortDigest(digest)}). ` +
        'Run `flotilla benchmark build` again, check the result, and then release it.',
    );
  }
  const { cases } = built?.version === version ? built : writeBuild(benchmark);
  const release = { id, version, digest, ...whereaboutsOf(folder, file), cases, parts: digestParts(content) };
  writeJson(join(folder, LOCK_FILE), { schemaVersion: 1, releases: [...releases, release] });

  const warnings = smallBumpWarnings(benchmark, earlier);
  if (hasUncommittedContent(folder)) {
    warnings.push(
      'The folder has uncommitted changes. Commit them with the lock file, or this release cannot be restored later.',
    );
  }
  return summarise(release, true, warnings);
}

function summarise({ parts: _, ...release }: Release, created: boolean, warnings: string[]): Released {
  return { schemaVersion: 1, ...release, created, warnings };
}

function smallBumpWarnings({ version, digest, content }: Benchmark, releases: Release[]): string[] {
  const older = releases.filter((release) => semver.lt(release.version, version));
  const [previous] = older.sort((a, b) => semver.rcompare(a.version, b.version));
  if (!previous || previous.digest === digest) return [];
  const { changes, bump } = changesSince(previous, content);
  const made = BUMPS.findIndex((kind) => semver.diff(previous.version, version)?.endsWith(kind));
  if (made < 0 || made >= BUMPS.indexOf(bump)) return [];
  return [`Since ${previous.version} you have ${changes.join('; ')}. That calls for a ${bump} bump.`];
}
