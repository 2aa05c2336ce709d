import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { UserError } from '../errors.ts';
import { writeJson, writeText } from '../files.ts';
import { readStored } from '../stored.ts';
import { requireUnambiguous } from './ambiguity.ts';
import { compile } from './compile.ts';
import { type Benchmark, loadBenchmark } from './load.ts';
import { readReleases } from './lock.ts';

const BUILD_FOLDER = '.build';
const BUILD_FILE = 'build.json';

/** What `benchmark build --json` prints, and keeps beside the tasks. */
export const buildSchema = z.object({
  schemaVersion: z.literal(1),
  id: z.string(),
  version: z.string(),
  digest: z.string(),
  cases: z.int().describe('Questions and cases: one Harbor task each.'),
  path: z.string().describe('The folder of Harbor tasks.'),
  warnings: z.array(z.string()).optional(),
});
export type BenchmarkBuild = z.infer<typeof buildSchema>;

export async function buildBenchmark(folder: string): Promise<BenchmarkBuild> {
  const benchmark = await loadBenchmark(folder);
  const warnings = requireUnambiguous(benchmark, readReleases(folder));
  return { ...writeBuild(benchmark), ...(warnings.length > 0 && { warnings }) };
}

export function writeBuild(benchmark: Benchmark): BenchmarkBuild {
  const { folder, id, version, digest, content } = benchmark;
  const out = join(folder, BUILD_FOLDER);
  if (existsSync(out) && !existsSync(join(out, BUILD_FILE)) && readdirSync(out).length > 0) {
    throw new UserError(`${out}: Flotilla did not make this folder, and a build would replace it. Move it away.`);
  }
  const build: BenchmarkBuild = {
    schemaVersion: 1,
    id,
    version,
    digest,
    cases: content.tasks.length,
    path: join(out, 'tasks'),
  };
  writeJson(join(out, BUILD_FILE), build);
  writeText(join(out, '.gitignore'), '*\n');
  rmSync(build.path, { recursive: true, force: true });
  compile(benchmark, content.tasks, build.path);
  return build;
}

export function lastBuild(folder: string): BenchmarkBuild | undefined {
  const file = join(folder, BUILD_FOLDER, BUILD_FILE);
  return existsSync(file) ? readStored(file, 'benchmark build', buildSchema).value : undefined;
}
