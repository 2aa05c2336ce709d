import { z } from 'zod';
import { VERDICTS } from '../benchmark/runtime/contract.ts';
import { compareText } from '../collections.ts';
import { type Grader, graderCostSchema, graderSchema } from '../model/grader.ts';
import type { Trial } from '../model/trial.ts';

export const GRADES_FILE = /^flotilla-grades-[\w-]+\.json$/;

/** `flotilla-grades-*.json` beside the trials: one import of an outside scorer's grades. */
export const gradesSchema = z.object({
  schemaVersion: z.literal(1),
  importedAt: z.iso.datetime(),
  by: graderSchema.optional().describe('Set by `benchmark grade`.'),
  grades: z.array(
    z.object({
      trial: z.string(),
      score: z.number().min(0).max(1),
      grader: z.string().optional(),
      verdict: z.enum(VERDICTS).optional(),
      note: z.string().optional(),
    }),
  ),
  costs: z
    .array(graderCostSchema.extend({ trial: z.string() }))
    .optional()
    .describe("Of the grader's requests, with or without a verdict."),
});
export type Grades = z.infer<typeof gradesSchema>;

/** Each trial's grade, from the latest import that has one. */
export function latestGrades(imports: Grades[]): Map<string, Grades['grades'][number] & { by?: Grader }> {
  const inOrder = imports.toSorted((a, b) => compareText(a.importedAt, b.importedAt));
  return new Map(inOrder.flatMap(({ grades, by }) => grades.map((grade) => [grade.trial, { ...grade, by }])));
}

/** Gives each graded trial its grade as its reward. A verifier's reward is never replaced. */
export function withGrades(trials: Trial[], imports: Grades[]): Trial[] {
  const grades = latestGrades(imports);
  return trials.map((trial) => {
    const reward = trial.reward === null ? grades.get(trial.id)?.score : undefined;
    return reward === undefined ? trial : { ...trial, reward };
  });
}
