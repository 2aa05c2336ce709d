import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { idSchema } from '../benchmark/config.ts';
import { GRADING_PATH, gradingSchema } from '../benchmark/grading.ts';
import { readRows } from '../benchmark/rows.ts';
import { OUTPUTS } from '../benchmark/runtime/contract.ts';
import { groupBy } from '../collections.ts';
import { listSome, messageOf, UserError } from '../errors.ts';
import { writeJson } from '../files.ts';
import type { Grades } from '../merge/grades.ts';
import { scoredEntry } from '../model/ledger.ts';
import type { Trial } from '../model/trial.ts';
import { readStored } from '../stored.ts';
import { readLedger } from './merge.ts';

/** One line of `benchmark export`. A scorer fills in `score` and hands the same line back. */
export const answerSchema = z.object({
  schemaVersion: z.literal(1),
  trial: z.string(),
  benchmark: z.string().describe('ID@VERSION'),
  task_id: z.string(),
  task_question: z.string(),
  choices: gradingSchema.shape.choices,
  ground_truth: z.unknown(),
  rubric: gradingSchema.shape.rubric,
  answer: gradingSchema.shape.answer,
  trace: gradingSchema.shape.trace,
  checks: gradingSchema.shape.checks,
  outputs: z.string().nullable().describe("The folder of the agent's files, if the trial's logs were downloaded."),
  score: z.number().nullable(),
});
export type Answer = z.infer<typeof answerSchema>;

const gradeRowSchema = z.object({
  trial: z.string().nullish(),
  task_id: idSchema.nullish(),
  score: z
    .union(
      [z.boolean().transform(Number), z.number(), z.null()],
      'expected true, false or a number from 0 to 1, unquoted',
    )
    .refine((score) => score === null || (score >= 0 && score <= 1), 'expected a number from 0 to 1'),
  grader: z.string().nullish(),
  note: z.string().nullish(),
});

/** A trial that fills a slot of an externally scored benchmark. Its reward is its grade, once it has one. */
interface Collected {
  trial: Trial;
  benchmark: string;
}

/** The answers that wait for a grade; with `all`, the graded ones too. They name no model, so that grading is blind. */
export function exportAnswers(folders: string[], all: boolean): { answers: Answer[]; warnings: string[] } {
  const answers: Answer[] = [];
  const warnings: string[] = [];
  for (const { trial, benchmark } of collectedIn(folders)) {
    if (!all && trial.reward !== null) continue;
    try {
      const grading = readStored(join(trial.folder, GRADING_PATH), 'answer', gradingSchema).value;
      const { prompt, choices, groundTruth, rubric, answer, trace, checks } = grading;
      const outputs = join(trial.folder, 'artifacts', OUTPUTS);
      answers.push({
        schemaVersion: 1,
        trial: trial.id,
        benchmark,
        task_id: trial.task,
        task_question: prompt,
        choices,
        ground_truth: groundTruth,
        rubric,
        answer,
        trace,
        checks,
        outputs: existsSync(outputs) ? outputs : null,
        score: trial.reward,
      });
    } catch (error) {
      warnings.push(`Left out trial ${trial.id}. ${messageOf(error)}`);
    }
  }
  return { answers, warnings };
}

export interface Imported {
  schemaVersion: 1;
  /** Null when every grade was known already. */
  file: string | null;
  graded: number;
  /** Of those, how many replace another grade. */
  changed: number;
  pending: number;
}

/** Stores the file's grades beside the trials: all of them or, if a row is bad, none. */
export function importGrades(folders: string[], path: string, grader?: string): Imported {
  const trials = collectedIn(folders).map(({ trial }) => trial);
  const findTrial = trialFinder(trials);
  const seen = new Map<Trial, string>();
  const rows = readRows(path, 'grade file', ({ fields, where }) => {
    const { score, ...row } = gradeRowSchema.parse(fields);
    const trial = findTrial(row);
    if (score === null) return [];
    if (seen.has(trial)) throw new Error(`this answer is already graded at ${seen.get(trial)}. Keep one grade.`);
    seen.set(trial, where);
    return [{ trial, grade: { trial: trial.id, score, grader: row.grader ?? grader, note: row.note ?? undefined } }];
  }).flat();
  if (rows.length === 0) throw new UserError(`${path}: no row has a score. Fill in "score" with a number from 0 to 1.`);

  const fresh = rows.filter(({ trial, grade }) => trial.reward !== grade.score);
  const importedAt = new Date().toISOString();
  const file = fresh.length > 0 ? gradesPath(folders, importedAt) : null;
  if (file) writeJson(file, { schemaVersion: 1, importedAt, grades: fresh.map(({ grade }) => grade) } satisfies Grades);
  return {
    schemaVersion: 1,
    file,
    graded: fresh.length,
    changed: fresh.filter(({ trial }) => trial.reward !== null).length,
    pending: trials.filter((trial) => trial.reward === null && !seen.has(trial)).length,
  };
}

/** In the first of the folders. */
export function gradesPath(folders: string[], name: string): string {
  const folder = folders.find((each) => statSync(each).isDirectory()) ?? '.';
  return join(folder, `flotilla-grades-${name.replace(/\W/g, '')}.json`);
}

function trialFinder(trials: Trial[]): (row: { trial?: string | null; task_id?: string | null }) => Trial {
  const byId = new Map(trials.map((trial) => [trial.id, trial]));
  const byTask = groupBy(trials, (trial) => trial.task);
  return ({ trial: id, task_id: task }) => {
    if (!id && !task) throw new Error('the row has neither trial nor task_id. Keep those of the export.');
    const [found, another] = id ? [byId.get(id)] : (byTask.get(task ?? '') ?? []);
    if (!found) throw new Error(`no answer was collected for "${id ?? task}". Name the folders that you exported.`);
    if (another) throw new Error(`"${task}" has several answers. Say which, with the export's "trial".`);
    if (task && found.task !== task)
      throw new Error(`trial ${id} answers "${found.task}", not "${task}". Mend the row.`);
    return found;
  };
}

function collectedIn(folders: string[]): Collected[] {
  const runs = readLedger({ folders }).cells.flatMap((cell) => cell.runs);
  const collected = runs.flatMap(({ launch, slots }) => {
    const dataset = launch?.plan.dataset;
    if (dataset?.kind !== 'benchmark' || dataset.scoring !== 'external') return [];
    return slots.flatMap((slot) => {
      const trial = scoredEntry(slot)?.trial;
      const isCollected = trial && (slot.outcome === 'pending' || trial.reward !== null);
      return isCollected ? [{ trial, benchmark: `${dataset.id}@${dataset.version}` }] : [];
    });
  });
  if (collected.length > 0) return collected;
  throw new UserError(
    `${listSome(folders)}: no answer was collected here. Name the results of a benchmark with scoring: "external".`,
  );
}
