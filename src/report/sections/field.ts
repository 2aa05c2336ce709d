import { groupBy, maxOf } from '../../collections.ts';
import { listSome } from '../../errors.ts';
import { counted, integer, percent, signedPoints } from '../../format.ts';
import type { Standing } from '../../stats/field.ts';
import { type Block, tableOfKnown } from '../document.ts';

export const FIELD_TITLE = 'Among other agents';
const NAMES = 30;
const WARNINGS_EACH = 2;
const LEFT_OUT = { 'no shared task': 'they share no task', 'same trials': "its trials are this cell's own" };

export function fieldBlocks(id: string, standing: Standing): Block[] {
  const { rank, of, others, gaps, unsolved, leftOut } = standing;
  const head =
    others.length > 0
      ? `${id} ranks ${rank} of ${of}, by its mean on the tasks that it shares with each. A small lead may be chance.`
      : `${id} has no other agent to be ranked among.`;
  const tasks = (label: string, ids: string[]) =>
    ids.length > 0 ? `${label} (${ids.length}): ${listSome(ids, NAMES)}` : [];
  const items = [
    tasks('Most others solve these, and it does not', gaps),
    tasks('Nobody solves these', unsolved),
    leftOut.map((other) => `${other.id} is left out: ${LEFT_OUT[other.reason]}.`),
    others.flatMap(({ warnings }) => warnings.slice(0, WARNINGS_EACH)),
  ].flat();
  return [
    { kind: 'text', text: head },
    ...datasetLines(standing).map((text): Block => ({ kind: 'text', text, tone: 'warn' })),
    ...(others.length > 0 ? [othersTable(others)] : []),
    ...(items.length > 0 ? [{ kind: 'list', items } satisfies Block] : []),
  ];
}

function othersTable(others: Standing['others']): Block {
  return tableOfKnown(
    ['Other agent', 'Shared tasks', 'Its mean', 'This cell', 'Its lead', 'Unmeasured', 'Changed tasks'],
    others.map(({ id, sharedTasks, mean, cellMean, unmeasured, changedTasks }) => [
      id,
      integer(sharedTasks),
      percent(mean),
      percent(cellMean),
      signedPoints(mean - cellMean),
      unmeasured > 0 ? integer(unmeasured) : '',
      changedTasks > 0 ? integer(changedTasks) : '',
    ]),
  );
}

function datasetLines({ datasets, others }: Standing): string[] {
  const own = datasets.join(' and ');
  const differing = others.filter(({ datasetDiffers }) => datasetDiffers);
  return [...groupBy(differing, (other) => other.datasets.join(' and '))].map(([theirs, some]) => {
    const who = listSome(some.map(({ id }) => id));
    const changed = maxOf(some, ({ changedTasks }) => changedTasks);
    const how =
      own && theirs && own !== theirs
        ? `${who} ran ${theirs}, and this cell ${own}`
        : `${who} ran other versions of ${some.length > 1 ? 'up to ' : ''}${counted(changed, 'task')}`;
    return `The datasets differ: ${how}. Tasks of one name may not be equally hard.`;
  });
}
