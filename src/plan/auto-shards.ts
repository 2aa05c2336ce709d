import type { Item } from './play.ts';
import type { Simulation } from './simulate.ts';

/** Of the layouts with `fewest` to `most` shards, the one that does best in the simulation. */
export function bestLayout(
  { jobOf, costOf }: Simulation,
  layout: (count: number) => Item[][],
  fewest: number,
  most: number,
): Item[][] {
  if (fewest >= most) return layout(fewest);
  const tried = counts(fewest, most).map((count) => ({ count, cost: costOf(layout(count).map(jobOf)) }));
  return layout(tried.reduce((a, b) => (b.cost < a.cost ? b : a)).count);
}

/** Every count up to 20, and from there in steps of a tenth. */
function counts(fewest: number, most: number): number[] {
  const all: number[] = [];
  for (let count = fewest; count < most; count += Math.max(1, Math.floor(count / 10))) all.push(count);
  return [...all, most];
}
