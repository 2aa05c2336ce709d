import { z } from 'zod';
import { causeRuleSchema } from './causes.ts';
import { cellSchema, variablesSchema } from './cell.ts';
import { protocolSchema } from './protocol.ts';
import { slotSchema } from './slot.ts';

const datasetSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('hub'), name: z.string(), ref: z.string() }),
  z.object({ kind: z.literal('git'), url: z.string(), rev: z.string(), path: z.string().optional() }),
  z.object({ kind: z.literal('folder'), path: z.string() }),
  z.object({
    kind: z.literal('benchmark'),
    id: z.string(),
    version: z.string(),
    digest: z.string(),
    path: z.string().describe("The benchmark's folder, from which each shard builds the tasks again."),
    scoring: z.enum(['verifier', 'external']),
  }),
]);

const plannedTaskSchema = z.object({
  id: z.string(),
  minutes: z.number().describe('Expected duration of a whole trial.'),
  agentSec: z.number().nullable().describe("The task's own limit, before the multiplier; null when not known."),
  verifierSec: z.number(),
  buildSec: z.number(),
  cpus: z.number(),
  memoryMb: z.number(),
  exclusive: z.boolean(),
});

export const shardSchema = z.object({
  index: z.int(),
  slots: z.array(slotSchema),
  budgetUsd: z.number().optional().describe("The shard's share of what is left of the budget."),
});

export const planSchema = z.object({
  schemaVersion: z.literal(1),
  digest: z.string().describe('Of all but digest, root, commit, skipped, warnings, maxCost and requireMean.'),
  root: z.string().describe("The suite's folder, from the working directory."),
  commit: z.string().nullable(),
  split: z.string(),
  partial: z.boolean().default(false).describe("The request chose tasks other than the split's."),
  dataset: datasetSchema,
  protocol: protocolSchema,
  environment: z.object({
    harbor: z.string(),
    kwargs: z.record(z.string(), z.unknown()),
    hostEnv: variablesSchema,
    fallback: z.string().optional(),
  }),
  runs: z.int(),
  jobMinutes: z.number(),
  reserveMinutes: z.number(),
  floorMinutes: z.number().describe('Stands in for a limit that is not known.'),
  packing: z.object({ shards: z.union([z.int(), z.literal('auto')]), maxParallel: z.int() }),
  runnerUsdPerMinute: z.number(),
  sequential: z.boolean(),
  comparisons: z.array(
    z.object({
      a: z.string(),
      b: z.string(),
      detectable: z.number().nullable().describe('The difference in pass rate that it finds four times in five.'),
      basis: z.enum(['history', 'worst-case']).describe("Where the tasks' noise is known from."),
    }),
  ),
  maxCost: z.number().nullable(),
  requireMean: z.number().nullable(),
  causes: z.array(causeRuleSchema),
  cells: z.array(cellSchema),
  tasks: z.array(plannedTaskSchema),
  skipped: z.array(z.object({ cell: z.string(), reason: z.string() })),
  warnings: z.array(z.string()),
  shards: z.array(shardSchema).describe('Shards and their slots, both in launch order.'),
});

export type Dataset = z.infer<typeof datasetSchema>;
export type PlannedTask = z.infer<typeof plannedTaskSchema>;
export type Shard = z.infer<typeof shardSchema>;
export type Plan = z.infer<typeof planSchema>;

export function isScoredOutside({ dataset }: Pick<Plan, 'dataset'>): boolean {
  return dataset.kind === 'benchmark' && dataset.scoring === 'external';
}
