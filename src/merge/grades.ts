import { z } from 'zod';
import { compareText } from '../collections.ts';
import type { Trial } from '../model/trial.ts';

export const GRADES_FILE = /^flotilla-grades-[\w-]+\.json$/;

/** `flotilla-grades-*.json` beside the trials: one import of an outside scorer's grades. */
export const gradesSchema = z.object({
  schemaVersion: z.literal(1),
  importedAt: z.iso.datetime(),
  grades: z.array(
    z.object({
      trial: z.string(),
      score: z.number().min(0).max(1),
      grader: z.string().optional(),
      note: z.string().optional(),
    }),
  ),
});
export type Grades = z.infer<typeof gradesSchema>;

/** Gives each graded trial its grade as its reward. The latest import wins; a verifier's reward is never replaced. */
export function withGrades(trials: Trial[], imports: Grades[]): Trial[] {
  const inOrder = imports.toSorted((a, b) => compareText(a.importedAt, b.importedAt));
  const scores = new Map(inOrder.flatMap(({ grades }) => grades.map(({ trial, score }) => [trial, score])));
  return trials.map((trial) => {
    const reward = trial.reward === null ? scores.get(trial.id) : undefined;
    return reward === undefined ? trial : { ...trial, reward };
  });
}
