import { unique } from '../collections.ts';
import { listSome } from '../errors.ts';
import { codeOf } from '../model/code.ts';
import { entriesOf, type LedgerCell } from '../model/ledger.ts';
import { protocolDifferences } from '../model/protocol.ts';
import { digestsSeen } from './task-digests.ts';

/** Warns where a cell's score is not that of one known agent, and of cells whose scores cannot be compared. */
export function* comparabilityWarnings(cells: LedgerCell[]): Generator<string> {
  const first = cells.find((cell) => cell.protocol);
  for (const cell of cells) {
    const { id, protocol } = cell;
    for (const doubt of doubtsAboutAgent(cell)) yield `${id}: ${doubt}`;
    const mixed = [...digestsSeen(cell.runs)].flatMap(([task, digests]) => (digests.length > 1 ? task : []));
    if (mixed.length > 0) yield `${id}: the trials ran different versions of the task ${listSome(mixed)}.`;
    const differences = first?.protocol && protocol ? protocolDifferences(first.protocol, protocol) : [];
    if (differences.length > 0)
      yield `${first?.id} and ${id} are not comparable: they differ in ${differences.join('; ')}.`;
  }
}

function* doubtsAboutAgent(cell: LedgerCell): Generator<string> {
  const codes = cell.runs.flatMap(({ launch }) => (launch ? codeOf(launch, cell.id) : []));
  const commits = unique(codes.flatMap((code) => code.commit ?? []));
  if (commits.length > 1) yield `the runs are of different commits: ${commits.join(', ')}.`;

  const uncommitted = unique(codes.flatMap((code) => code.uncommitted ?? []));
  if (uncommitted.length > 0)
    yield `this is the score of uncommitted changes to ${listSome(uncommitted)}, so it cannot be recorded.`;

  const versions = unique(entriesOf(cell).map(({ trial }) => trial.agentVersion ?? 'unknown'));
  const known = versions.filter((name) => name !== 'unknown').sort();
  if (known.length > 1) {
    const advice = cell.protocol ? " Pin one with `version` in the agent's kwargs." : '';
    yield `the trials ran different versions of the agent: ${listSome(known)}.${advice}`;
  }
}
