import { max, mean, min } from 'simple-statistics';
import { groupBy, unique } from '../collections.ts';
import type { Matrix } from './answer-schema.ts';
import type { CellScore } from './score-schema.ts';
import { ALPHA, pairUp, stratifiedTest } from './significance.ts';
import { meanOrNull, rate, type Tally } from './tally.ts';

type MatrixCell = Matrix['cells'][number] & { tasks: Tally[] };
type Axis = 'harness' | 'model';

/** Means closer than this are equal; they differ only by floating-point rounding. */
const TIE = 1e-9;

/** Sets harnesses against models. Null without two of each, or without a task that all of them measured. */
export function matrixOf(
  scores: Pick<CellScore, 'id' | 'agent' | 'arm' | 'model' | 'effort' | 'tasks' | 'cost'>[],
): Matrix | null {
  const onModels = scores.filter((cell) => cell.model !== null && cell.tasks.some((task) => task.trials > 0));
  const measured = groupBy(
    onModels.flatMap((cell) => cell.tasks.filter((task) => task.trials > 0)),
    (task) => task.id,
  );
  const shared = new Set([...measured].filter(([, cells]) => cells.length === onModels.length).map(([id]) => id));
  if (shared.size === 0) return null;

  const harnessOf = (cell: (typeof scores)[number]) => (cell.arm === null ? cell.agent : `${cell.agent} (${cell.arm})`);
  const effortsDiffer = unique(onModels.map((cell) => `${harnessOf(cell)}\0${cell.model}`)).length < onModels.length;
  const cells = onModels.map((cell): MatrixCell => {
    const tasks = cell.tasks.filter((task) => shared.has(task.id));
    return {
      cell: cell.id,
      harness: harnessOf(cell),
      model: effortsDiffer && cell.effort ? `${cell.model} (${cell.effort})` : `${cell.model}`,
      mean: mean(tasks.map(rate)),
      usdPerSolved: cell.cost.usdPerSolved,
      fullyPriced: cell.cost.trialsPriced === cell.cost.trials,
      tasks,
    };
  });
  const harnessEffect = spreadWithin(cells, 'model');
  const modelEffect = spreadWithin(cells, 'harness');
  // Without their plan, two arms have the same agent and model, so they cannot be placed in the matrix.
  if (unique(cells.map(({ harness, model }) => `${harness}\0${model}`)).length < cells.length) return null;
  if (harnessEffect === null || modelEffect === null) return null;
  return {
    harnesses: unique(cells.map((cell) => cell.harness)),
    models: unique(cells.map((cell) => cell.model)),
    sharedTasks: shared.size,
    cells: cells.map(({ tasks, ...cell }) => cell),
    harnessEffect,
    modelEffect,
    reversals: [...reversals(cells, 'harness', 'model'), ...reversals(cells, 'model', 'harness')],
  };
}

function spreadWithin(cells: MatrixCell[], held: Axis): number | null {
  const groups = [...groupBy(cells, (cell) => cell[held]).values()].map((group) => group.map((cell) => cell.mean));
  return meanOrNull(groups.filter((means) => means.length > 1).map((means) => max(means) - min(means)));
}

/** Pairs along `ranked` whose order depends on the other axis. */
function reversals(cells: MatrixCell[], ranked: Axis, across: Axis): Matrix['reversals'] {
  const rivals = [...groupBy(cells, (cell) => cell[ranked])];
  return rivals.flatMap(([first, firstCells], index) =>
    rivals.slice(index + 1).flatMap(([second, secondCells]): Matrix['reversals'] => {
      const [one, other] = [surestLead(firstCells, secondCells, across), surestLead(secondCells, firstCells, across)];
      if (!one || !other) return [];
      const of = ranked === 'model' ? 'models' : 'harnesses';
      const clear = Math.max(one.p, other.p) < ALPHA;
      return [{ of, pair: [first, second], firstLeadsOn: one.on, secondLeadsOn: other.on, clear }];
    }),
  );
}

function surestLead(own: MatrixCell[], rivals: MatrixCell[], across: Axis): { on: string; p: number } | undefined {
  const leads = own.flatMap((cell) =>
    rivals
      .filter((rival) => rival[across] === cell[across] && cell.mean > rival.mean + TIE)
      .map((rival) => ({ on: cell[across], p: stratifiedTest(pairUp(rival.tasks, cell.tasks)).p })),
  );
  return leads.sort((a, b) => a.p - b.p)[0];
}
