import { compareText, sumBy } from '../collections.ts';
import { UserError } from '../errors.ts';
import type { Strata } from './answer-schema.ts';

export interface SmokeRule {
  size: number;
  /** Tasks that are always picked. Each counts toward its own stratum. */
  keep: string[];
  /** Tasks that are never picked, unless they are in `keep`. */
  leaveOut: ReadonlySet<string>;
  minutes: ReadonlyMap<string, number>;
}

/** Picks the quickest tasks, in the strata's proportions. Returns green ones first, then flaky, then red. */
export function pickSmoke(strata: Strata, { size, keep, leaveOut, minutes }: SmokeRule): string[] {
  const isKept = (id: string) => keep.includes(id);
  const minutesOf = (id: string) => minutes.get(id) ?? Number.MAX_VALUE;
  const ranked = (ids: string[]) =>
    ids
      .filter((id) => isKept(id) || !leaveOut.has(id))
      .sort((a, b) => Number(isKept(b)) - Number(isKept(a)) || minutesOf(a) - minutesOf(b) || compareText(a, b));

  const bands = strata.bands.toSorted((a, b) => b.tasks.length - a.tasks.length).map((band) => ranked(band.tasks));
  const flaky = inTurns(bands).sort((a, b) => Number(isKept(b)) - Number(isKept(a)));
  const groups = [
    { population: strata.green.length, candidates: ranked(strata.green) },
    { population: strata.flaky.length, candidates: flaky },
    { population: strata.red.length, candidates: ranked(strata.red) },
  ].map((group) => ({ ...group, places: group.candidates.filter(isKept).length }));

  const fewest = sumBy(groups, (group) => group.places);
  const most = sumBy(groups, (group) => group.candidates.length);
  if (size > most) {
    throw new UserError(
      `A smoke split of ${size} is too large: only ${most} measured tasks are neither exclusive nor vision tasks.`,
    );
  }
  if (size < fewest)
    throw new UserError(`A smoke split of ${size} is too small for the ${fewest} tasks that it keeps.`);

  // The largest remainder method: each pick goes to the stratum that is furthest below its share.
  const total = sumBy(groups, (group) => group.population);
  const shortfall = (group: (typeof groups)[number]) => size * group.population - total * group.places;
  for (let count = fewest; count < size; count++) {
    const open = groups.filter((group) => group.places < group.candidates.length);
    open.reduce((first, group) => (shortfall(group) > shortfall(first) ? group : first)).places++;
  }
  const picked = new Set(groups.flatMap((group) => group.candidates.slice(0, group.places)));
  return [...ranked(strata.green), ...strata.flaky, ...ranked(strata.red)].filter((id) => picked.has(id));
}

/** The first of each list, then the second of each, and so on. */
function inTurns(lists: string[][]): string[] {
  const places = lists.flatMap((list) => list.map((id, place) => ({ id, place })));
  return places.sort((a, b) => a.place - b.place).map(({ id }) => id);
}
