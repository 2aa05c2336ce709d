import { z } from 'zod';
import { sentSchema } from '../model/meter.ts';

/** What an agent reports of some trials, and what the meter counted in the same ones. */
const crossCheckSchema = z.object({ trials: z.int(), reported: z.number(), metered: z.number() }).nullable();

/** What the meter saw of a cell's trials, replaced ones too. */
export const cellMeterSchema = z.object({
  trials: z.int().describe('Trials whose agent started.'),
  unmetered: z.int().describe('Of those, the trials that ran without the meter.'),
  silent: z.int().describe('Trials that had a meter and made no request through it.'),
  requests: z.int(),
  failed: z.int(),
  cutShort: z.int(),
  withoutUsage: z.int(),
  scripted: z.boolean().describe('A script answered, and no model.'),
  asked: sentSchema.describe("The cell's own model and settings."),
  sent: z
    .array(sentSchema.extend({ answeredBy: z.array(z.string()), requests: z.int() }))
    .describe('The commonest first.'),
  usd: crossCheckSchema,
  tokens: crossCheckSchema.describe('Input and output together.'),
});

export type CellMeter = z.infer<typeof cellMeterSchema>;
