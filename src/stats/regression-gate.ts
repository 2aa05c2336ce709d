import { z } from 'zod';
import type { Comparison } from './answer-schema.ts';

const checkSchema = z.object({
  cell: z.string().describe('The label of side B.'),
  against: z.string().nullable().describe('The label of side A: an arm, a folder or a record. Null if there is none.'),
  outcome: z.enum(['passed', 'regressed', 'incomplete']),
});

export const regressionGateSchema = z
  .object({ met: z.boolean(), checks: z.array(checkSchema) })
  .describe('Set by --fail-on-regression.');

export type RegressionCheck = z.infer<typeof checkSchema>;
export type RegressionGate = z.infer<typeof regressionGateSchema>;

/** `isComplete` says that the results behind the comparison have every slot measured. */
export function checkComparison(comparison: Comparison, isComplete: boolean): RegressionCheck {
  const { a, b, verdict, paired, sequential, adaptive } = comparison;
  // An adaptive A/B can finish without a pair: every task always passed, and B passed each again.
  const isFinal = isComplete && (adaptive?.isFinished ?? paired > 0) && sequential?.state !== 'running';
  const sides = { cell: b.label, against: a.label };
  if (isFinal && verdict === 'a') return { ...sides, outcome: 'regressed' };
  // An agent that never ran, or a miss that was not followed up, shows no loss only because nothing looked for one.
  const isBlind = b.crashed || (verdict === 'none' && adaptive?.unsettled?.length);
  return { ...sides, outcome: isFinal && !isBlind ? 'passed' : 'incomplete' };
}

export function gateOf(checks: RegressionCheck[]): RegressionGate {
  return { met: checks.length > 0 && checks.every(({ outcome }) => outcome === 'passed'), checks };
}
