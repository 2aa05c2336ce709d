import type { Cell } from './cell.ts';
import type { Plan, PlannedTask } from './plan.ts';
import type { Slot } from './slot.ts';

export interface Lookup {
  cell(slot: Pick<Slot, 'cell'>): Cell;
  task(slot: Pick<Slot, 'task'>): PlannedTask;
}

/** Finds a slot's cell and task in constant time. */
export function lookupIn({ cells, tasks }: Pick<Plan, 'cells' | 'tasks'>): Lookup {
  const cellsById = new Map(cells.map((cell) => [cell.id, cell]));
  const tasksById = new Map(tasks.map((task) => [task.id, task]));
  return { cell: (slot) => find(cellsById, slot.cell), task: (slot) => find(tasksById, slot.task) };
}

function find<T>(byId: Map<string, T>, id: string): T {
  const found = byId.get(id);
  if (found === undefined) throw new Error(`"${id}" is not in the plan.`);
  return found;
}
