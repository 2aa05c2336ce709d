import { compareText, groupBy, maxOf, sumBy, sumKnown } from '../../../collections.ts';
import { isMeasured } from '../../../model/ledger.ts';
import type { CellReport } from '../../report-schema.ts';
import type { PageRun, PageSlot } from '../data.ts';

export const STRATA = ['green', 'flaky', 'red', 'unmeasured'] as const;
type Stratum = (typeof STRATA)[number];

/** A task, across the runs on show. */
export interface Row {
  task: string;
  /** For each run, its attempts. */
  slots: PageSlot[][];
  passes: number;
  measured: number;
  /** Means over the task's trials. */
  minutes: number | null;
  usd: number | null;
  /** Its minutes as a share of the slowest task's. */
  slowness: number;
  /** The task's stratum in each cell on show. */
  strata: Set<Stratum>;
  /** What the text filter searches, in lower case. */
  words: string;
}

export function rowsOf(runs: PageRun[], cells: CellReport[]): Row[] {
  const byRun = runs.map((run) => groupBy(run.slots, (slot) => slot.task));
  const strata = groupBy(
    cells.flatMap((cell) =>
      STRATA.flatMap((stratum) => cell.strata?.[stratum].map((task) => ({ task, stratum })) ?? []),
    ),
    ({ task }) => task,
  );
  const rows = [...new Set(byRun.flatMap((tasks) => [...tasks.keys()]))].sort(compareText).map((task) => {
    const slots = byRun.map((tasks) => tasks.get(task) ?? []);
    const all = slots.flat();
    const trials = all.flatMap((slot) => slot.trials);
    const words = new Set([...all, ...trials].flatMap(({ outcome, cause }) => [outcome, cause ?? '']));
    return {
      task,
      slots,
      passes: sumBy(all, (slot) => Number(slot.outcome === 'pass')),
      measured: all.filter(isMeasured).length,
      minutes: meanKnown(
        trials.map(({ startedAt: from, finishedAt: to }) => (from && to ? (to - from) / 60_000 : null)),
      ),
      usd: meanKnown(trials.map((trial) => trial.usd)),
      strata: new Set(strata.get(task)?.map(({ stratum }) => stratum)),
      words: [task, ...words].join(' ').toLowerCase(),
    };
  });
  const slowest = maxOf(rows, (row) => row.minutes ?? 0);
  return rows.map((row) => ({ ...row, slowness: row.minutes ? row.minutes / slowest : 0 }));
}

const SORT_KEYS = {
  Task: (row: Row) => row.task,
  Passed: (row: Row) => (row.measured > 0 ? row.passes / row.measured : null),
  Time: (row: Row) => row.minutes,
  Cost: (row: Row) => row.usd,
};

export interface View {
  text: string;
  stratum: Stratum | null;
  sort: keyof typeof SORT_KEYS;
  descending: boolean;
}

/** Rows whose figure is not known come last in either direction. */
export function rowsInView(rows: Row[], { text, stratum, sort, descending }: View): Row[] {
  const terms = text.toLowerCase().split(/\s+/);
  const keyOf = SORT_KEYS[sort];
  return rows
    .filter((row) => (!stratum || row.strata.has(stratum)) && terms.every((term) => row.words.includes(term)))
    .sort((first, second) => {
      const [a, b] = [keyOf(first), keyOf(second)];
      if (a === null || b === null) return Number(a === null) - Number(b === null);
      return (Number(a > b) - Number(a < b)) * (descending ? -1 : 1);
    });
}

function meanKnown(figures: (number | null)[]): number | null {
  const total = sumKnown(figures, (figure) => figure);
  return total === null ? null : total / figures.filter((figure) => figure !== null).length;
}
