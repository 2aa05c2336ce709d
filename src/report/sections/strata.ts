import { groupBy } from '../../collections.ts';
import { listSome } from '../../errors.ts';
import { counted, decimal, integer } from '../../format.ts';
import type { ContextPressure, Strata } from '../../stats/answer-schema.ts';
import { NEAR_WINDOW } from '../../stats/context.ts';
import type { Tally } from '../../stats/tally.ts';
import type { Block } from '../document.ts';
import { countText } from './comparison.ts';

export const STRATA_TITLE = 'Which tasks are coin tosses?';
const MOST_NAMED = 3;

/** False when every trial passed or every trial failed, which the mean already says. */
export function isMixed({ green, flaky, red }: Strata): boolean {
  return flaky.length > 0 || (green.length > 0 && red.length > 0);
}

/** A line of totals, then a row for each count of passes. */
export function strataBlocks(cell: string, strata: Strata, tasks: Tally[]): Block[] {
  const { green, flaky, red, unmeasured, expectedPasses } = strata;
  const counts = new Map(tasks.map((task) => [task.id, countText(task)]));
  const rowsOf = (stratum: string, ids: string[]) =>
    [...groupBy(ids, (id) => counts.get(id) ?? '')].map(([count, same]) => [
      stratum,
      count,
      integer(same.length),
      listSome(same, MOST_NAMED),
    ]);
  const totals = `${green.length} green, ${flaky.length} flaky and ${red.length} red`;
  const expected = `${decimal(expectedPasses, 2)} of ${green.length + flaky.length + red.length}`;
  return [
    { kind: 'text', text: `${cell}: ${totals}. Expected passes in a run: ${expected}.` },
    {
      kind: 'table',
      columns: [
        { title: 'Stratum' },
        { title: 'Passed', align: 'right' },
        { title: 'Tasks', align: 'right' },
        { title: 'Which' },
      ],
      rows: [
        ...rowsOf('green', green),
        ...rowsOf(
          'flaky',
          strata.bands.toReversed().flatMap((band) => band.tasks),
        ),
        ...rowsOf('red', red),
        ...rowsOf('unmeasured', unmeasured),
      ],
    },
  ];
}

export function contextBlocks(cell: string, context: ContextPressure | null): Block[] {
  if (context === null || context.failures === 0) return [];
  const { nearWindow, failures, window, tasks } = context;
  const share = `${nearWindow} of ${counted(failures, 'failure')} with a known peak context`;
  const text = `${cell}: ${share} reached ${NEAR_WINDOW * 100}% of the window of ${integer(window)} tokens`;
  return [{ kind: 'text', text: nearWindow > 0 ? `${text}: ${listSome(tasks, 12)}.` : `${text}.` }];
}
