import { z } from 'zod';
import { GRADING_FILE, VERDICTS } from './runtime/contract.ts';

/** From a trial's folder. */
export const GRADING_PATH = `verifier/${GRADING_FILE}`;

const checkSchema = z.object({ name: z.string(), score: z.number(), evidence: z.unknown() });

/** `verifier/grading.json` in a trial's folder: what the agent gave, and why it scored as it did. */
export const gradingSchema = z.object({
  schemaVersion: z.literal(1),
  task: z.string(),
  prompt: z.string(),
  choices: z.array(z.string()).optional(),
  groundTruth: z.unknown(),
  rubric: z.string().optional().describe("The author's, for a model that grades."),
  answer: z.string().nullable(),
  trace: z.array(z.unknown()).describe('Every tool call, in order.'),
  checks: z.array(checkSchema).describe('One for the judge, each file asked for and each evaluator.'),
  judge: z
    .object({ version: z.string(), verdict: z.enum(VERDICTS) })
    .optional()
    .describe('Absent where no judge read the answer, or one of version 1 did.'),
  score: z.number().nullable().describe('That of the lowest check. Null under external scoring, or after a fault.'),
  fault: z.string().optional().describe("Why the benchmark's own code gave no score."),
});

export type Check = z.infer<typeof checkSchema>;
export type Grading = z.infer<typeof gradingSchema>;
