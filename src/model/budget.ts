import { sumBy } from '../collections.ts';
import type { Cell } from './cell.ts';
import { type Entry, isMeasured } from './ledger.ts';
import { lookupIn } from './lookup.ts';
import type { Plan, Shard } from './plan.ts';
import type { Slot } from './slot.ts';

type Priced = Pick<Plan, 'cells' | 'tasks' | 'adaptive'>;

/** What the model is expected to cost for these slots; null when some cell has no estimate. */
export function expectedUsd(plan: Priced, slots: Slot[]): number | null {
  const lookup = lookupIn(plan);
  const weightOf = costWeights(plan);
  const usd = sumBy(slots, (slot) => (lookup.cell(slot).usdPerTrial ?? Number.NaN) * weightOf(slot));
  return Number.isNaN(usd) ? null : usd;
}

/** A slot's cost as a multiple of its cell's average. An adaptive plan favours cheap tasks, so the average misleads. */
function costWeights({ adaptive = [] }: Priced): (slot: Slot) => number {
  const byCell = new Map(
    adaptive.flatMap(({ a, b, tasks }) => {
      const costs = new Map(tasks.map(({ id, cost }) => [id, cost]));
      return [a, b].map((cell) => [cell, costs] as const);
    }),
  );
  return ({ cell, task }) => byCell.get(cell)?.get(task) ?? 1;
}

/**
 * The dollars that a cell's trials count against the budget. An unpriced trial counts as the cell's average cost, or
 * else as its estimate. With neither we cannot enforce the budget, so this returns Infinity, which stops the run.
 */
export function spentUsd(cell: Cell, entries: Pick<Entry, 'usd' | 'outcome'>[]): number {
  const priced = entries.filter((entry) => entry.usd !== null);
  const known = sumBy(priced, (entry) => entry.usd ?? 0);
  const unpriced = entries.filter((entry) => entry.usd === null);
  const each = known > 0 ? known / priced.length : cell.usdPerTrial;
  if (each === null) return unpriced.some(isMeasured) ? Infinity : 0;
  return known + unpriced.length * each;
}

/** Gives each shard the part of `usd` that its slots are expected to need. */
export function shareBudget(plan: Priced, shards: Shard[], usd: number): Shard[] {
  const slots = shards.flatMap((shard) => shard.slots);
  const weigh = expectedUsd(plan, slots)
    ? (some: Slot[]) => expectedUsd(plan, some) ?? 0
    : (some: Slot[]) => some.length;
  const total = weigh(slots);
  return shards.map((shard) => ({ ...shard, budgetUsd: (usd * weigh(shard.slots)) / total }));
}
