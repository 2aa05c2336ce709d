import { sumBy, unique } from '../../collections.ts';
import { listSome } from '../../errors.ts';
import { counted, integer, percent, percentsApart, splitName } from '../../format.ts';
import { MODEL_GRADED } from '../../model/grader.ts';
import { qualified } from '../../model/qualifiers.ts';
import { treatmentOf } from '../../model/treatment.ts';
import type { Score } from '../../stats/score-schema.ts';
import type { Block, Section } from '../document.ts';

const STATUSES = { complete: 'Complete', incomplete: 'Incomplete', invalid: 'Invalid' };

export function headlineSection(score: Score): Section {
  const missesGate = score.gates.some((gate) => !gate.met);
  const tone = score.status === 'invalid' || missesGate ? 'bad' : score.status === 'complete' ? 'good' : 'warn';
  const problems = problemLines(score).map((text): Block => ({ kind: 'text', text, tone: 'bad' }));
  return { id: 'headline', blocks: [{ kind: 'text', text: headline(score), tone }, ...problems] };
}

/** The same as plain text, for the message of a failed step. */
export function headlineLines(score: Score): string[] {
  return [headline(score), ...problemLines(score)];
}

function problemLines(score: Score): string[] {
  return [
    ...score.cells.flatMap(({ id, halted }) =>
      halted
        ? [`${id} was stopped: ${treatmentOf(halted.cause).halts}. Fix that, then finish the run. ${halted.detail}`]
        : [],
    ),
    ...score.gates.filter((gate) => !gate.met).map((gate) => gateLine(gate, score)),
  ];
}

function headline(score: Score): string {
  const { status, cells } = score;
  const split = splitName(score);
  const slots = sumBy(cells, (cell) => sumBy(cell.tasks, (task) => task.slots));
  const open = sumBy(cells, (cell) => cell.unmeasured.length);
  const pending = sumBy(cells, (cell) => sumBy(cell.runs, (run) => run.counts.pending));
  const without = unique(cells.flatMap((cell) => cell.without ?? []));
  const word = status === 'complete' && pending > 0 ? 'Collected' : STATUSES[status];
  const clauses = [
    `${integer(slots - open - pending)} of ${counted(slots, 'slot')} measured${split ? ` on ${split}` : ''}`,
    cells.some((cell) => cell.protocol?.grader) && MODEL_GRADED,
    without.length > 0 && `without ${listSome(without, 20)}`,
    pending > 0 && `${integer(pending)} waiting for outside grades`,
    // A missing plan is the only way to be incomplete while no slot is open.
    status === 'incomplete' && open === 0 && 'but a plan is missing, so there may be more',
  ];
  return `${word}: ${clauses.filter(Boolean).join(', ')}.`;
}

function gateLine({ cell, requireMean }: Score['gates'][number], { cells }: Score): string {
  const scored = cells.find(({ id }) => id === cell);
  if (!scored || scored.mean === null)
    return `Gate failed: ${cell} has no mean to compare with the required ${percent(requireMean)}.`;
  const [has, required] = percentsApart(scored.mean, requireMean);
  return `Gate failed: ${cell} has ${qualified(has, { without: scored.without })}, under the required ${required}.`;
}
