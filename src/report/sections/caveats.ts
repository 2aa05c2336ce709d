import { groupBy, unique } from '../../collections.ts';
import { listSome } from '../../errors.ts';
import { counted, percent } from '../../format.ts';
import { isAdaptive } from '../../model/protocol.ts';
import type { CellScore, Score } from '../../stats/score-schema.ts';
import { listSection, type Section } from '../document.ts';
import { forCells } from './figures.ts';

const FLAGS = {
  closed: 'scored as an error after failing three times in the same way',
  suspect: "scored as a fail, but the verifier's log suggests that its own download failed",
};

/** What a reader must know before trusting the score. Sections with nothing to say are left out. */
export function caveatSections(score: Score): Section[] {
  const unmeasured = forCells(score, (cell) => unmeasuredLines(cell, score));
  return [
    ...listSection('unmeasured', 'Unmeasured', unmeasured, 'warn'),
    ...listSection('warnings', 'Warnings', [...score.warnings, ...forCells(score, flagLines)], 'warn'),
  ];
}

/** The cells that did not run. */
export function skippedSections(score: Score): Section[] {
  const skipped = score.skipped.map(({ cell, reason }) => `${cell}: ${reason}`);
  return listSection('skipped', 'Skipped', skipped);
}

function unmeasuredLines(cell: CellScore, { policy }: Score): string[] {
  const { unmeasured, policies, bounds } = cell;
  if (unmeasured.length === 0) return [];
  const [asFails, leftOut] = [
    `${percent(policies.fail)} with them as fails`,
    `${percent(policies.exclude)} without them`,
  ];
  const effect =
    policies.exclude === null
      ? 'None was measured, so the mean says nothing about the agent.'
      : `The mean is ${policy === 'fail' ? `${asFails}, ${leftOut}` : `${leftOut}, ${asFails}`}, ` +
        `and would lie between ${percent(bounds[0])} and ${percent(bounds[1])} if they were measured.`;
  return [
    `${counted(unmeasured.length, 'slot')} open. ${isAdaptive(cell) ? 'Their outcomes may ask for more.' : effect}`,
    ...[...groupBy(unmeasured, (slot) => slot.cause)].map(
      ([cause, slots]) => `${cause} (${slots.length}): ${listSome(unique(slots.map((slot) => slot.task)), 20)}`,
    ),
  ];
}

function flagLines({ flagged }: CellScore): string[] {
  return unique(flagged.map(({ task, flag, cause }) => `${task} is ${FLAGS[flag]}${cause ? ` (${cause})` : ''}.`));
}
