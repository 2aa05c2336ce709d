import { existsSync, mkdirSync, mkdtempSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { execa } from 'execa';
import { listSome, UserError } from '../errors.ts';
import { topOf } from '../git.ts';
import { killProcessGroup } from '../harbor/process.ts';
import { type Build, buildsOf } from '../model/build.ts';
import type { Cell } from '../model/cell.ts';
import type { Plan } from '../model/plan.ts';
import { secretNames } from '../model/secrets.ts';
import { checkOut, copyFiles, copyWorkingTree, ignoredIn } from './copies.ts';
import type { Machine } from './machine.ts';

const OUTPUT_LINES = 40;
/** The runner hands a step its inputs and its tokens under these names. */
const RUNNERS_OWN = /^(INPUT|ACTIONS)_/;

export interface BuildOptions extends Machine {
  plan: Plan;
  /** The folder of the launch's builds. Each is a tar file, because an artifact keeps neither modes nor links. */
  archives: string;
  /** Where the results go. They are no part of the agent, even if they lie in the checkout. */
  jobsDir: string;
}

export function archiveOf(archives: string, { id }: Build): string {
  return join(archives, `${id}.tar`);
}

/** Makes those of the builds that the launch does not have yet. The working tree is only read. */
export async function makeBuilds(builds: Build[], options: BuildOptions): Promise<void> {
  for (const build of builds.filter((each) => !existsSync(archiveOf(options.archives, each)))) {
    await inScratchFolder((scratch) => makeBuild(build, scratch, options));
  }
}

/** Unpacks the builds of these cells, and calls `work` with each cell's folder, by its id. */
export function withBuilds<T>(
  cells: Cell[],
  archives: string,
  work: (folders: Map<string, string>) => Promise<T>,
): Promise<T> {
  return inScratchFolder(async (scratch) => {
    const folders = new Map<string, string>();
    for (const build of buildsOf(cells)) {
      const folder = join(scratch, build.id);
      mkdirSync(folder);
      await execa('tar', ['-x', '-f', archiveOf(archives, build), '-C', folder]);
      // A task may run its agent as another user than the one who owns the uploaded files.
      await execa('chmod', ['-R', 'u+w,a+rX', folder]);
      for (const { id } of build.cells) folders.set(id, folder);
    }
    return work(folders);
  });
}

export async function inScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'flotilla-build-')));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function makeBuild(build: Build, scratch: string, options: BuildOptions): Promise<void> {
  const { command, paths } = build;
  const results = resolve(options.jobsDir);
  const checkout = await checkoutFor(build, join(scratch, 'checkout'), options);
  if (command !== undefined) await runBuild(build, command, checkout, options);

  const kept = join(scratch, 'kept');
  mkdirSync(kept);
  for (const path of paths) {
    if (!existsSync(join(checkout, path))) throw new UserError(absence(build, path));
    copyFiles(realpathSync(join(checkout, path)), join(kept, path), results);
  }
  const archive = archiveOf(options.archives, build);
  mkdirSync(options.archives, { recursive: true });
  await execa('tar', ['-c', '-f', `${archive}.tmp`, '-C', kept, '.']);
  renameSync(`${archive}.tmp`, archive);
}

/** The folder to take the files from. No commit has ignored files, so an arm that is compared with one gets none either. */
async function checkoutFor(build: Build, copy: string, { plan, jobsDir, log }: BuildOptions): Promise<string> {
  const { commit, command, paths } = build;
  const top = topOf(plan.root);
  if (commit !== undefined) {
    await checkOut(top, commit, copy).catch(({ stderr }) => {
      throw new UserError(`Cannot check out commit ${commit} (${stderr}). Fetch it into ${top}, and try again.`);
    });
    return copy;
  }
  if (command === undefined) {
    const ignored = plan.cells.some((cell) => cell.commit) ? ignoredIn(top, paths) : [];
    if (ignored.length === 0) return top;
    log(`Git ignores ${listSome(ignored)}, so neither arm gets that. If the agent needs it, make it in a \`build\`.`);
  }
  await copyWorkingTree(top, copy, resolve(jobsDir));
  return copy;
}

async function runBuild(build: Build, command: string, cwd: string, options: BuildOptions): Promise<void> {
  const { plan, host, signal, log } = options;
  const secrets = new Set([plan.environment, ...plan.cells].flatMap(secretNames));
  const env = Object.entries(host).filter(([name]) => !secrets.has(name) && !RUNNERS_OWN.test(name));
  log(`Building ${describeBuild(build)}: ${command}`);
  const subprocess = execa('sh', ['-e', '-c', `exec 2>&1\n${command}`], {
    cwd,
    env: Object.fromEntries(env),
    extendEnv: false,
    stdin: 'ignore',
    buffer: false,
    detached: true,
    cancelSignal: signal,
    reject: false,
  });
  // A daemon that the build left would hold its output open.
  subprocess.once('exit', () => subprocess.pid && killProcessGroup(subprocess.pid));
  let lastLines: string[] = [];
  for await (const line of subprocess) {
    log(line);
    lastLines = [...lastLines, stripVTControlCharacters(line)].slice(-OUTPUT_LINES);
  }
  const { failed, exitCode, signal: endedBy } = await subprocess;
  if (signal?.aborted) throw new UserError('The build was interrupted, and no trial was started.');
  if (!failed) return;
  throw new UserError([
    `The build of ${describeBuild(build)} failed (${endedBy ?? `exit ${exitCode}`}), so no trial was started. It runs in a copy of the repository, without ignored files, tags, earlier commits or the suite's keys.`,
    ...lastLines.filter((line) => line.trim()),
  ]);
}

function absence(build: Build, path: string): string {
  const why =
    build.command !== undefined
      ? 'The build must make it, or git must not ignore it.'
      : build.commit !== undefined
        ? 'If it is not committed, give the agent a `build` that makes it.'
        : 'Make it first, or give the agent a `build` that does.';
  return `There is no ${path} to upload for ${describeBuild(build)}. Paths start at the top of the repository. ${why}`;
}

export function describeBuild({ cells, commit }: Build): string {
  return listSome(cells.map(({ id }) => id)) + (commit ? ` at commit ${commit.slice(0, 12)}` : '');
}
