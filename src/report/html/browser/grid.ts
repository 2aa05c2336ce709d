import { maxOf } from '../../../collections.ts';
import { counted, integer } from '../../../format.ts';
import type { PageData } from '../data.ts';
import { h, panel, picker } from './dom.ts';
import { moveFocusWithArrows } from './grid-keys.ts';
import { type Row, rowsInView, rowsOf, STRATA, type View } from './grid-rows.ts';
import { bodyRow, headRows, markSorted } from './grid-table.ts';
import { outcomeKeys, wasRerun } from './outcomes.ts';
import type { OpenSlot } from './slot-dialog.ts';

/** What is drawn at a time. More would make typing in the filter lag. */
const BATCH = { rows: 200, slots: 2500 };

export function gridPanel({ runs, report }: PageData, openSlot: OpenSlot): HTMLElement | null {
  const slots = runs.flatMap((run) => run.slots);
  if (slots.length === 0) return null;
  const view: View = { text: '', stratum: null, sort: 'Passed', descending: false };
  let [shownRuns, rows, matches]: [typeof runs, Row[], Row[]] = [runs, [], []];

  const [head, body] = [h('thead'), h('tbody')];
  const isPriced = slots.some((slot) => slot.trials.some((trial) => trial.usd !== null));
  const box = h('div', { class: 'scroller' }, h('table', { class: isPriced ? 'grid' : 'grid unpriced' }, head, body));
  const status = h('span', { role: 'status' });
  const more = h('button', { type: 'button', class: 'more' }, 'Show more');
  const search = h('input', { type: 'search', placeholder: 'Task, outcome or cause', 'aria-label': 'Filter tasks' });
  const strata = h('div', { class: 'choices', role: 'group', 'aria-label': 'Stratum' });

  const drawMore = (): void => {
    const perRow = maxOf(rows, (row) => row.slots.flat().length);
    const size = Math.min(BATCH.rows, Math.ceil(BATCH.slots / perRow));
    const from = body.rows.length;
    body.append(...matches.slice(from, from + size).map((row) => bodyRow(row, shownRuns, openSlot)));
    more.hidden = body.rows.length === matches.length;
    const found = `${integer(matches.length)} of ${counted(rows.length, 'task')}`;
    status.textContent = more.hidden ? found : `${found}, the first ${integer(body.rows.length)} shown`;
  };
  const change = (changes: Partial<View>): void => {
    matches = rowsInView(rows, Object.assign(view, changes));
    body.replaceChildren();
    drawMore();
    body.querySelector('button')?.setAttribute('tabindex', '0');
    markSorted(head, view);
    box.scrollTop = 0;
  };
  const showCell = (id?: string): void => {
    shownRuns = runs.filter((run) => id === undefined || run.cell === id);
    const cells = report.cells.filter((cell) => id === undefined || cell.id === id);
    rows = rowsOf(shownRuns, cells);
    head.replaceChildren(
      ...headRows(shownRuns, (sort) =>
        change({ sort, descending: sort === view.sort ? !view.descending : sort === 'Time' || sort === 'Cost' }),
      ),
    );
    strata.replaceChildren(...stratumChoices(rows, (stratum) => change({ stratum })));
    change({ stratum: null });
  };

  search.addEventListener('input', () => change({ text: search.value }));
  more.addEventListener('click', drawMore);
  moveFocusWithArrows(body);
  showCell();

  const ids = report.cells.map((cell) => cell.id);
  const cellPicker = ids.length > 1 && picker('Cell', ['All cells', ...ids], (index) => showCell(ids[index - 1]));
  const rerunKey = slots.some(wasRerun) && h('span', {}, h('span', { class: 'mark rerun' }), 'rerun');
  const keys = outcomeKeys(new Set(slots.map((slot) => slot.outcome)));
  return panel(
    'Tasks',
    `A square for each slot opens its trial. ${isPriced ? 'Time and cost are means' : 'Time is the mean'} per trial.`,
    h('div', { class: 'controls' }, search, strata, cellPicker),
    box,
    h('div', { class: 'foot' }, h('div', { class: 'legend' }, keys, rerunKey), h('div', {}, status, more)),
  );
}

function stratumChoices(rows: Row[], onChoose: (stratum: View['stratum']) => void): HTMLElement[] {
  const choices = [null, ...STRATA].flatMap((stratum) => {
    const count = rows.filter((row) => !stratum || row.strata.has(stratum)).length;
    const input = h('input', { type: 'radio', name: 'stratum', checked: !stratum });
    input.addEventListener('change', () => onChoose(stratum));
    return count > 0 ? h('label', {}, input, `${stratum ?? 'all'} `, h('small', {}, integer(count))) : [];
  });
  return choices.length > 1 ? choices : [];
}
