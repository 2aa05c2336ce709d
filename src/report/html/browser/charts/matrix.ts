import { groupBy } from '../../../../collections.ts';
import { percent } from '../../../../format.ts';
import { qualified } from '../../../../model/qualifiers.ts';
import type { PageData } from '../../data.ts';
import { h, panel } from '../dom.ts';
import { blockElement } from '../sections.ts';
import { seriesColour } from './chart.ts';

const TITLE = 'Harness × model';

/** The conclusion, then for each model a bar for each harness that ran with it. */
export function matrixPanel({ report, matrixAnswer }: PageData): HTMLElement | null {
  const { matrix } = report;
  if (!matrix) return null;
  const groups = [...groupBy(matrix.cells, (cell) => cell.model)].flatMap(([model, cells]) => [
    h('h3', {}, qualified(model, ...report.cells)),
    ...cells.flatMap(({ harness, mean }) => {
      const style = `width: ${mean * 100}%; background: ${seriesColour(matrix.harnesses.indexOf(harness))}`;
      return [h('span', {}, harness), h('div', {}, h('i', { style })), h('b', {}, percent(mean))];
    }),
  ]);
  return panel(
    TITLE,
    '',
    matrixAnswer.map((block) => blockElement(block, TITLE)),
    h('div', { class: 'matrix' }, groups),
  );
}
