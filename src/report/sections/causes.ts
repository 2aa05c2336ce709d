import { stringify } from 'yaml';
import { groupBy } from '../../collections.ts';
import { counted, integer } from '../../format.ts';
import type { Strength } from '../../model/ledger.ts';
import type { Block } from '../document.ts';
import type { CellReport } from '../report-schema.ts';

export const EVIDENCE_TITLE = 'Evidence for the causes';

const EVIDENCE: Record<Strength, string> = {
  observation: 'Seen by Flotilla itself',
  structure: 'From a phase, an exception class, an HTTP status or an error event',
  words: 'From the words of an error message',
  none: 'Unexplained, and so counted against the agent',
};

/** Opens a report, because the score below it may measure an outage and not the agent. */
export function unexplainedBlocks({ id, unexplained = [] }: CellReport): Block[] {
  return unexplained.flatMap(({ error, trials, of, tasks, rule }): Block[] => [
    {
      kind: 'text',
      tone: 'bad',
      text: `${id}: one unexplained error ended ${integer(trials)} of ${counted(of, 'trial')}, in ${counted(tasks.length, 'task')}: ${error}`,
    },
    {
      kind: 'text',
      text: 'They count as fails. If the agent is not at fault, add this to the suite, and such trials are run again:',
    },
    { kind: 'text', text: `causes: ${stringify([rule], { collectionStyle: 'flow', lineWidth: 0 }).trim()}` },
  ]);
}

export function evidenceBlocks({ id, decided = [] }: CellReport): Block[] {
  const items = [...groupBy(decided, ({ by }) => by)].map(
    ([by, causes]) =>
      `${id}: ${EVIDENCE[by]}: ${causes.map(({ cause, trials }) => `${cause} ${integer(trials)}`).join(', ')}.`,
  );
  return items.length > 0 ? [{ kind: 'list', items }] : [];
}
