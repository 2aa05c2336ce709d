import { compareText, groupBy, sumBy } from '../collections.ts';
import type { Strata } from './answer-schema.ts';
import { rate, type Tally } from './tally.ts';

/** Sorts tasks into those that always pass, sometimes pass and never pass. */
export function strataOf(tasks: Tally[]): Strata {
  const byId = tasks.toSorted((a, b) => compareText(a.id, b.id));
  const measured = byId.filter((task) => task.trials > 0);
  const flaky = measured.filter((task) => rate(task) > 0 && rate(task) < 1).sort((a, b) => rate(a) - rate(b));
  return {
    green: idsOf(measured.filter((task) => rate(task) === 1)),
    flaky: idsOf(flaky),
    red: idsOf(measured.filter((task) => rate(task) === 0)),
    unmeasured: idsOf(byId.filter((task) => task.trials === 0)),
    bands: [...groupBy(flaky, rate).values()].map((band) => {
      const { passes, trials } = band.reduce((most, task) => (task.trials > most.trials ? task : most));
      return { passes, trials, tasks: idsOf(band) };
    }),
    expectedPasses: sumBy(measured, rate),
  };
}

/** One trial cannot show whether a task is flaky, so most tasks must have more than one. */
export function canStratify(tasks: Tally[]): boolean {
  const measured = tasks.filter((task) => task.trials > 0);
  return measured.filter((task) => task.trials > 1).length > measured.length / 2;
}

function idsOf(tasks: Tally[]): string[] {
  return tasks.map((task) => task.id);
}
