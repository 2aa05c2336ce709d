import { isDeepStrictEqual } from 'node:util';
import type { Cell, CellName } from '../model/cell.ts';

/** The cells to compare, as A and B: arm "a" with its arm "b", and an agent's first harness with each later one. */
export function armPairs<T extends CellName>(cells: T[]): [T, T][] {
  return cells.flatMap((cell): [T, T][] => {
    if (cell.arm === null || cell.arm === 'b') return [];
    const arms = cells.filter((other) => other.agent === cell.agent && other.arm !== null);
    const onModel = arms.filter((other) => other.model === cell.model);
    if (cell.arm === 'a') {
      const candidates = [...onModel.filter((other) => other.effort === cell.effort), ...onModel, ...arms];
      // Arm B may change the effort or the model itself.
      const b = candidates.find((other) => other.arm === 'b');
      return b ? [[cell, b]] : [];
    }
    const first = onModel.find((other) => other.effort === cell.effort);
    return first && first !== cell ? [[first, cell]] : [];
  });
}

/** What sets B apart from A, as the KEY=VALUE lines that would make it. A plan holds no secret's value. */
export function changesBetween(a: Cell, b: Cell): string[] {
  const valuesOf = ({ model, harnessSpec, settings, env, kwargs }: Cell): Record<string, unknown> => ({
    model,
    harness: harnessSpec,
    ...settings,
    ...env,
    ...Object.fromEntries(Object.entries(kwargs).map(([key, value]) => [`kwargs.${key}`, value])),
  });
  const [before, after] = [valuesOf(a), valuesOf(b)];
  return Object.keys({ ...before, ...after })
    .filter((key) => !isDeepStrictEqual(before[key], after[key]))
    .map((key) => `${key}=${typeof after[key] === 'string' ? after[key] : (JSON.stringify(after[key]) ?? '')}`);
}
