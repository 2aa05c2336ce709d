import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sumBy } from '../../src/collections.ts';
import { packageFile } from '../../src/files.ts';
import { integer } from '../../src/format.ts';
import type { Report } from '../../src/report/report-schema.ts';
import { type Command, type Measured, type Row, race, ratioRow, timed } from './measure.ts';
import { sampleHarbor } from './start-up.ts';
import { makeTemplate, passRateOf, type Shape, trialsOf, writeJobs, writeShards } from './trials.ts';

/** About 30,000 trials: many of each task, and one of each. */
const SHAPES: Shape[] = [
  { tasks: 89, agents: 4, runs: 85 },
  { tasks: 30_000, agents: 1, runs: 1 },
];
const SOME: Shape = { tasks: 500, agents: 4, runs: 15 };
const MANY: Shape = { ...SOME, runs: 150 };
const LAYOUTS = { "Harbor's jobs": writeJobs, "Flotilla's shards": writeShards };

const LOAD_WITH_HARBOR = `
import sys
from pathlib import Path
from harbor.models.trial.result import TrialResult
print(len([TrialResult.model_validate_json(file.read_text()) for file in Path(sys.argv[1]).glob("*/*/result.json")]))`;
const PRINT_PEAK_KIB = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

export async function merging(scratch: string): Promise<Measured> {
  const template = await makeTemplate(scratch);
  const python = join(dirname(await sampleHarbor()), 'python');
  const rows: Row[] = [];
  for (const shape of SHAPES) {
    for (const [layout, write] of Object.entries(LAYOUTS)) {
      const folder = write(join(scratch, write.name), shape, template);
      const { ours, bare, harbor } = await race(3, {
        ours: () => merge(folder, shape),
        bare: () => count(shape, [process.execPath, packageFile('scripts/bench/read-and-parse.mjs'), folder]),
        harbor: () => count(shape, [python, '-c', LOAD_WITH_HARBOR, folder]),
      });
      rmSync(folder, { recursive: true });
      const work = `${integer(trialsOf(shape))} trials of ${integer(shape.tasks)} tasks in ${layout}`;
      rows.push(
        ratioRow(`Merging ${work}, against reading and parsing`, 2, ours, bare),
        ratioRow("The same, against loading with Harbor's model", 1, ours, harbor),
      );
    }
  }
  return { rows };
}

/** In Flotilla's shards, where a trial has twice the files and more to keep. Each size is read as soon as it is written. */
export async function scale(scratch: string): Promise<Measured> {
  const template = await makeTemplate(scratch);
  const some = writeShards(join(scratch, 'some'), SOME, template);
  const small = await race(3, { seconds: () => merge(some, SOME) });
  const { seconds, megabytes } = await merge(writeShards(join(scratch, 'many'), MANY, template), MANY);
  return {
    rows: [
      ratioRow(
        `Merging ${integer(trialsOf(MANY))} trials, against ${integer(trialsOf(SOME))}`,
        12,
        seconds,
        small.seconds,
      ),
      { work: 'Its peak memory', target: '1,000 MB', measured: `${integer(megabytes)} MB`, isMet: megabytes < 1000 },
    ],
  };
}

async function merge(folder: string, shape: Shape): Promise<{ seconds: number; megabytes: number }> {
  const { seconds, stdout, stderr } = await timed([
    process.execPath,
    '--import',
    PRINT_PEAK_KIB,
    packageFile('dist/merge.js'),
    folder,
    '--json',
  ]);
  const { cells }: Report = JSON.parse(stdout);
  assert.equal(
    sumBy(cells, ({ cost }) => cost.trials),
    trialsOf(shape),
  );
  assert(cells.every(({ mean }) => Math.abs((mean ?? 0) - passRateOf(shape)) < 1e-9));
  return { seconds, megabytes: (Number(stderr) * 1024) / 1e6 };
}

async function count(shape: Shape, command: Command): Promise<{ seconds: number }> {
  const run = await timed(command);
  assert.equal(Number(run.stdout), trialsOf(shape));
  return run;
}
