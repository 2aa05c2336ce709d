import { type Ledger, slotsOf } from '../model/ledger.ts';
import { taskSpeller } from '../model/task-id.ts';

/** The ledger with its tasks spelled as in `known`, so that `x-3-11` of one dataset meets `x-3.11` of another. */
export function respell(ledger: Ledger, known: string[]): Ledger {
  const own = new Set(ledger.cells.flatMap(slotsOf).map((slot) => slot.task));
  // Leave out spellings that the ledger already uses, so that two of its tasks cannot become one.
  const spell = taskSpeller(known.filter((id) => !own.has(id)));
  const exact = new Set(known);
  const cells = ledger.cells.map((cell) => ({
    ...cell,
    runs: cell.runs.map((run) => ({
      ...run,
      slots: run.slots.map((slot) => (exact.has(slot.task) ? slot : { ...slot, task: spell(slot.task) ?? slot.task })),
    })),
  }));
  return { ...ledger, cells };
}
