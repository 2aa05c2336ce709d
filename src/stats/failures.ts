import { z } from 'zod';
import { compareText, flatMapped, groupBy, sumBy } from '../collections.ts';
import type { LedgerCell } from '../model/ledger.ts';
import { diagnose } from './failure-kinds.ts';
import type { RunScore } from './score-schema.ts';

const EXAMPLES = 10;

/** Why did trials fail? */
export const failureSchema = z.object({
  kind: z.string().describe('A fixed phrase, or "crashed: " and an error without its numbers and paths.'),
  trials: z.int(),
  tasks: z.array(z.string()).describe('Those with the most such trials first.'),
  atStake: z.number().describe('What the mean would gain if these trials passed.'),
  examples: z.array(z.object({ task: z.string(), evidence: z.string() })).describe(`For the first ${EXAMPLES} tasks.`),
});

export type Failure = z.infer<typeof failureSchema>;

/** The cell's scored failures by kind, largest first. `scores` are those of its runs, in order. */
export function failuresOf(cell: LedgerCell, scores: RunScore[]): Failure[] {
  const diagnoses = diagnose(cell);
  const scoredRuns = scores.filter((run) => run.denominator > 0).length;
  const failed = flatMapped(cell.runs.entries(), ([index, { slots }]) => {
    const worth = 1 / (scores[index]?.denominator ?? slots.length) / scoredRuns;
    return flatMapped(slots, (slot) => {
      const diagnosis = diagnoses.get(slot);
      return diagnosis ? [{ task: slot.task, worth, diagnosis }] : [];
    });
  });
  return [...groupBy(failed, ({ diagnosis }) => diagnosis.kind)]
    .map(([kind, trials]) => {
      const byTask = [...groupBy(trials, ({ task }) => task)];
      byTask.sort(([a, these], [b, those]) => those.length - these.length || compareText(a, b));
      return {
        kind,
        trials: trials.length,
        tasks: byTask.map(([task]) => task),
        atStake: sumBy(trials, ({ worth }) => worth),
        examples: byTask.slice(0, EXAMPLES).map(([task, [{ diagnosis }]]) => ({ task, evidence: diagnosis.evidence })),
      };
    })
    .sort((a, b) => b.trials - a.trials || compareText(a.kind, b.kind));
}
