import { groupBy, sumBy } from '../../collections.ts';
import { type Ledger, type LedgerCell, type LedgerSlot, slotsOf } from '../../model/ledger.ts';
import type { Cost } from '../../stats/score-schema.ts';
import type { Report } from '../report-schema.ts';

/** What a cell pays to try each task once. Unlike the cost of a run, it does not grow with the attempts in a run. */
export interface PassCost {
  cell: string;
  /** A lower bound while `coverage` is under 1. */
  usd: number | null;
  /** The share of the report's tasks whose cost is in `usd`. A partly priced task counts in part. */
  coverage: number;
  tasksTried: number;
  tasks: number;
}

export function passCosts(ledger: Ledger, report: Report): PassCost[] {
  const tasks = new Set(report.cells.flatMap((cell) => cell.tasks.map((task) => task.id))).size;
  return ledger.cells.flatMap((cell) =>
    report.cells.filter(({ id }) => id === cell.id).map(({ cost }) => passCost(cell, cost, tasks)),
  );
}

function passCost(cell: LedgerCell, cost: Cost, tasks: number): PassCost {
  const tried = slotsOf(cell).filter((slot) => slot.entries.length > 0);
  const byTask = [...groupBy(tried, (slot) => slot.task).values()];
  const known = { cell: cell.id, tasksTried: byTask.length, tasks };
  if (cost.usd === null) return { ...known, usd: null, coverage: 0 };
  // A total that the user gave cannot be traced to tasks.
  if (cost.sources.includes('given'))
    return { ...known, usd: (cost.usd * byTask.length) / (triesIn(tried) || 1), coverage: byTask.length / tasks };
  const perTask = byTask.map((slots) => {
    const entries = slots.flatMap((slot) => slot.entries);
    return {
      usd: sumBy(entries, (entry) => entry.usd ?? 0) / triesIn(slots),
      priced: entries.filter((entry) => entry.usd !== null).length / entries.length,
    };
  });
  return { ...known, usd: sumBy(perTask, ({ usd }) => usd), coverage: sumBy(perTask, ({ priced }) => priced) / tasks };
}

/** A trial that was replaced is part of what its slot cost. A surplus trial is a further try at the task. */
function triesIn(slots: LedgerSlot[]): number {
  return sumBy(slots, ({ entries }) => 1 + entries.filter((entry) => entry.role === 'surplus').length);
}
