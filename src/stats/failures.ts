import { z } from 'zod';
import { compareText, flatMapped, groupBy, sumBy } from '../collections.ts';
import { type LedgerCell, scoredEntry } from '../model/ledger.ts';
import type { Trial } from '../model/trial.ts';
import { viewCommand } from '../model/trial-text.ts';
import { diagnose } from './failure-kinds.ts';
import type { RunScore } from './score-schema.ts';

const EXAMPLES = 10;

const exampleSchema = z.object({
  task: z.string(),
  evidence: z.string().describe('Empty where nothing says why.'),
  view: z.string().nullable().describe("The command that opens the trial; null where the agent's logs are not known."),
});

/** Why did trials fail? */
export const failureGroupSchema = z.object({
  kind: z.string().describe('A fixed phrase, or "crashed: " and an error without its numbers and paths.'),
  trials: z.int(),
  tasks: z.array(z.string()).describe('Those with the most such trials first.'),
  atStake: z.number().describe('What the mean would gain if these trials passed.'),
  examples: z.array(exampleSchema).describe(`For the first ${EXAMPLES} tasks.`),
});

export type FailureGroup = z.infer<typeof failureGroupSchema>;

/** The cell's scored failures by kind, largest first. `scores` are those of its runs, in order. */
export function groupFailures(cell: LedgerCell, scores: RunScore[]): FailureGroup[] {
  const diagnoses = diagnose(cell);
  // As in the mean, a run weighs as many slots as it has, and one with nothing to count is left out.
  const total = sumBy(cell.runs.entries(), ([index, { slots }]) => (scores[index]?.denominator ? slots.length : 0));
  const failed = flatMapped(cell.runs.entries(), ([index, { slots }]) => {
    const worth = slots.length / total / (scores[index]?.denominator ?? slots.length);
    return flatMapped(slots, (slot) => {
      const diagnosis = diagnoses.get(slot);
      return diagnosis ? [{ task: slot.task, worth, diagnosis, slot }] : [];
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
        examples: byTask.slice(0, EXAMPLES).map(([task, [{ diagnosis, slot }]]) => ({
          task,
          evidence: diagnosis.evidence,
          view: viewOf(scoredEntry(slot)?.trial),
        })),
      };
    })
    .sort((a, b) => b.trials - a.trials || compareText(a.kind, b.kind));
}

function viewOf(trial: Trial | undefined): string | null {
  const { activity, logTail } = trial?.synopsis ?? {};
  return trial && !trial.unreadable && (activity || logTail !== undefined) ? viewCommand(trial) : null;
}
