import { listSome } from '../../errors.ts';
import { counted, points } from '../../format.ts';
import { UNEXPLAINED } from '../../stats/failure-kinds.ts';
import type { Failure } from '../../stats/failures.ts';
import type { Block, Section } from '../document.ts';
import type { CellReport, Report } from '../report-schema.ts';

/** How many kinds of a cell show evidence, and for how many tasks each. */
const DETAIL = { fewCells: { kinds: 5, tasks: 5 }, manyCells: { kinds: 3, tasks: 1 } };
const EVIDENCE_CHARS = 240;
const NAMES = 20;

/** Each cell's kinds of failure, largest first. The top ones come with their evidence. */
export function failureSections({ cells }: Report): Section[] {
  const detail = cells.length > 2 ? DETAIL.manyCells : DETAIL.fewCells;
  const blocks = cells.flatMap((cell) =>
    cell.failures.flatMap((failure, index) =>
      kindBlocks(failure, cell, cells.length > 1 ? `${cell.id}: ` : '', index < detail.kinds ? detail.tasks : 0),
    ),
  );
  if (blocks.length === 0) return [];
  return [{ id: 'failed-tasks', title: 'Why tasks failed', blocks: [...blocks, ...viewBlocks(cells)] }];
}

/** One command shows how; the page and the JSON have one for other trials. */
function viewBlocks(cells: CellReport[]): Block[] {
  const example = cells
    .flatMap(({ failures }) => failures.flatMap(({ examples }) => examples))
    .find(({ view }) => view);
  return example ? [{ kind: 'text', text: `To see all that the agent did in ${example.task}: ${example.view}` }] : [];
}

function kindBlocks(failure: Failure, cell: CellReport, prefix: string, mostExamples: number): Block[] {
  const { kind, trials, tasks, atStake } = failure;
  const head = `${prefix}${kind} (${counted(trials, 'trial')}, ${points(atStake)} points)`;
  const examples = failure.examples.slice(0, mostExamples);
  if (!examples.some(({ evidence }) => evidence)) {
    const hint = kind === UNEXPLAINED ? '. No test report or trajectory says why.' : '';
    return [{ kind: 'text', text: `${head}: ${listSome(withPasses(tasks, cell), NAMES)}${hint}` }];
  }
  const others = tasks.slice(examples.length);
  const items = [
    ...examples.map(({ task, evidence }) => (evidence ? `${task}: ${oneLine(evidence)}` : task)),
    ...(others.length > 0 ? [`Also ${listSome(others, NAMES)}`] : []),
  ];
  return [
    { kind: 'text', text: head },
    { kind: 'list', items },
  ];
}

function withPasses(ids: string[], { tasks }: CellReport): string[] {
  const repeated = new Map(tasks.filter((task) => task.trials > 1).map((task) => [task.id, task]));
  return ids.map((id) => {
    const task = repeated.get(id);
    return task ? `${id} ${task.passes}/${task.trials}` : id;
  });
}

/** An assertion says the most at its start, and an error within it at its end. */
function oneLine(evidence: string): string {
  const characters = [...evidence.replace(/\s+/g, ' ').trim()];
  if (characters.length > EVIDENCE_CHARS) {
    characters.splice(EVIDENCE_CHARS * 0.75, characters.length - EVIDENCE_CHARS, ' … ');
  }
  return characters.join('');
}
