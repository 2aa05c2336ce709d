import { listSome, UserError } from '../errors.ts';
import type { CellName } from '../model/cell.ts';

/** The one cell that `name` stands for, as its id, agent or arm. With one cell, no name is needed. */
export function chooseCell<T extends CellName>(cells: T[], name: string | undefined, flag: string): T {
  const byId = cells.find((cell) => cell.id === name);
  const [cell, another] = cells.filter(({ agent, arm }) => name === undefined || name === agent || name === arm);
  const chosen = byId ?? (another ? undefined : cell);
  if (chosen) return chosen;
  const problem = name === undefined ? `The results hold ${cells.length} cells` : `"${name}" does not name one cell`;
  const ids = cells.map(({ id }) => id);
  throw new UserError(`${problem}. Choose with ${flag} from ${listSome(ids, 12)}.`);
}
