import { dirname } from 'node:path';
import { sumBy, unique } from '../collections.ts';
import { listSome } from '../errors.ts';
import { integer, percent } from '../format.ts';
import { markIfModelGraded } from '../model/grader.ts';
import { entriesOf } from '../model/ledger.ts';
import { isAdaptive } from '../model/protocol.ts';
import { treatmentOf } from '../model/treatment.ts';
import { listSection, type Section, tableOfKnown, textSection } from '../report/document.ts';
import { costFigure, passedFigure } from '../report/sections/score.ts';
import { workerIn } from '../run/jobs-folder.ts';
import { score } from '../stats/score.ts';
import type { Score } from '../stats/score-schema.ts';
import { readLedger } from './merge.ts';

export interface Status extends Score {
  progress: { slots: number; done: number; running: string[]; isWorking: boolean };
}

/** Only reads, so it is safe beside a run. The score so far leaves out the slots that are still open. */
export async function readStatus(folder: string): Promise<Status> {
  const ledger = readLedger({ folders: [folder] });
  const soFar = score(ledger, { policy: 'exclude' });
  const unfinished = ledger.cells
    .flatMap(entriesOf)
    .map((entry) => entry.trial)
    .filter(({ receipt }) => receipt && !receipt.finishedAt);
  const places = unique([
    folder,
    ...unfinished.flatMap((trial) => [dirname(trial.folder), dirname(dirname(trial.folder))]),
  ]);
  const isWorking = (await Promise.all(places.map(workerIn))).some(Boolean);
  const slots = sumBy(soFar.cells, (cell) => sumBy(cell.tasks, (task) => task.slots));
  const done = slots - sumBy(soFar.cells, (cell) => cell.unmeasured.length);
  return {
    ...soFar,
    progress: { slots, done, running: isWorking ? unfinished.map((trial) => trial.task) : [], isWorking },
  };
}

export function statusSections({ progress: { slots, done, running, isWorking }, cells, status }: Status): Section[] {
  const state = isWorking
    ? `Running ${listSome(running) || 'nothing just now'}.`
    : status === 'complete'
      ? 'Finished.'
      : 'Not running; the same command takes it up again.';
  const rows = cells.map((cell) => [
    cell.id,
    markIfModelGraded(percent(cell.mean), cell),
    passedFigure(cell),
    integer(cell.unmeasured.length),
    isAdaptive(cell) ? '' : `${percent(cell.bounds[0])} to ${percent(cell.bounds[1])}`,
    costFigure(cell.cost, cell.cost.usd),
  ]);
  const halts = cells.flatMap(({ id, halted }) => (halted ? [`${id}: ${treatmentOf(halted.cause).halts}.`] : []));
  return [
    textSection(
      'headline',
      `${integer(done)} of ${integer(slots)} slots done. ${state}`,
      status === 'complete' ? 'good' : 'warn',
    ),
    { id: 'scores', blocks: [tableOfKnown(['Cell', 'So far', 'Passed', 'Open', 'Can end at', 'Cost'], rows)] },
    ...listSection('stopped', 'Stopped', halts, 'bad'),
  ];
}
