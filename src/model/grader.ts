import { z } from 'zod';

/** A model that grades answers. */
export const graderSchema = z.object({
  model: z.string(),
  rubric: z.string().describe('"built-in" or "own", and a hash of all that the grader is told.'),
});
export type Grader = z.infer<typeof graderSchema>;

export const graderCostSchema = z.object({
  usd: z.number().nullable().describe("Null where the model's price is not known."),
  input: z.number().describe('Tokens.'),
  output: z.number(),
});
export type GraderCost = z.infer<typeof graderCostSchema>;

export const MODEL_GRADED = 'model-graded';

/** The cause of a failed slot whose reply held no answer that could be read. */
export const NO_ANSWER = 'no answer';

export function isUnanswered({ cause }: { cause: string | null }): boolean {
  return cause === NO_ANSWER;
}

export function describeGrader({ model, rubric }: Grader): string {
  return `${model} with the rubric ${rubric}`;
}

export function totalCost(costs: GraderCost[]): GraderCost {
  return costs.reduce(
    (a, b) => ({
      usd: a.usd === null || b.usd === null ? null : a.usd + b.usd,
      input: a.input + b.input,
      output: a.output + b.output,
    }),
    { usd: 0, input: 0, output: 0 },
  );
}
