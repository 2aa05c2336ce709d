import { execa, type Options } from 'execa';
import { median } from 'simple-statistics';
import { packageFile } from '../../src/files.ts';
import { decimal } from '../../src/format.ts';

export type Command = [string, ...string[]];

/** A line of the table of targets. */
export interface Row {
  work: string;
  target: string;
  measured: string;
  isMet: boolean;
}

export interface Measured {
  rows: Row[];
  /** A table of what lies behind the rows. */
  detail?: string;
  /** What `--json` prints beside the rows. */
  figures?: object;
}

export function flotilla(...args: string[]): Command {
  return [process.execPath, packageFile('dist/cli.js'), ...args];
}

/** Runs a command to its end. Throws when it fails. */
export async function timed([program, ...args]: Command, options: Pick<Options, 'env' | 'extendEnv' | 'cwd'> = {}) {
  const { durationMs, stdout, stderr } = await execa(program, args, { ...options, stdin: 'ignore' });
  return { seconds: durationMs / 1000, stdout, stderr };
}

/** Each contender's median seconds. They take turns, so that a busy spell slows them alike. */
export async function race<Name extends string>(
  rounds: number,
  contenders: Record<Name, (round: number) => Promise<{ seconds: number }>>,
): Promise<Record<Name, number>> {
  const all = (Object.keys(contenders) as Name[]).map((name) => ({ name, times: [] as number[] }));
  for (let round = 0; round < rounds; round += 1) {
    for (const { name, times } of all) times.push((await contenders[name](round)).seconds);
  }
  return Object.fromEntries(all.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}

export function seconds(value: number): string {
  return `${decimal(value, value < 1 ? 2 : 1)} s`;
}

/** A row for one time against another. */
export function ratioRow(work: string, most: number, ours: number, theirs: number): Row {
  return {
    work,
    target: `${most}×`,
    measured: `${decimal(ours / theirs, 2)}× (${seconds(ours)} against ${seconds(theirs)})`,
    isMet: ours <= most * theirs,
  };
}
