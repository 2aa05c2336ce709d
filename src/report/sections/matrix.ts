import { counted, percent, points } from '../../format.ts';
import { qualified } from '../../model/qualifiers.ts';
import type { Matrix } from '../../stats/answer-schema.ts';
import type { CellScore } from '../../stats/score-schema.ts';
import { type Block, type Section, table } from '../document.ts';
import { perSolved } from './comparison.ts';

export function matrixSection(matrix: Matrix, cells: CellScore[]): Section {
  const { sharedTasks, harnessEffect, modelEffect, reversals } = matrix;
  const effects = `the harness moves the score by ${points(harnessEffect)} points, and the model by ${points(modelEffect)}`;
  const items = reversals.map(
    ({ pair: [first, second], firstLeadsOn, secondLeadsOn, clear }) =>
      `Rank reversal${clear ? '' : ', within noise'}: ${first} beats ${second} with ${firstLeadsOn}, and loses to it with ${secondLeadsOn}.`,
  );
  return {
    id: 'matrix',
    title: 'Harness or model?',
    blocks: [
      { kind: 'text', text: `On the ${counted(sharedTasks, 'task')} measured in every cell, ${effects}.` },
      grid(matrix, qualified('Pass rate', ...cells), (cell) => percent(cell.mean)),
      ...(matrix.cells.some((cell) => cell.usdPerSolved !== null) ? [grid(matrix, 'Per solved task', perSolved)] : []),
      { kind: 'list', items: items.length > 0 ? items : ['No rank reversals.'] },
    ],
  };
}

function grid(
  { harnesses, models, cells }: Matrix,
  title: string,
  show: (cell: Matrix['cells'][number]) => string,
): Block {
  const at = (harness: string, model: string) => cells.find((cell) => cell.harness === harness && cell.model === model);
  const row = (harness: string) =>
    models.map((model) => at(harness, model)).map((cell) => (cell ? show(cell) : 'not run'));
  return table(
    [title, ...models],
    harnesses.map((harness) => [harness, ...row(harness)]),
  );
}
