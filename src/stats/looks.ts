import { isMeasured, type Ledger, type LedgerCell, type LedgerRun, type LedgerSlot } from '../model/ledger.ts';
import type { Look } from './answer-schema.ts';
import { takeLooks } from './sequential.ts';
import { pairUp, stratifiedTest } from './significance.ts';
import { tally } from './tally.ts';

/** Once this share of a look is measured and it shows no reason to stop, the next look runs alongside its fill-ins. */
const NEARLY_MEASURED = 0.9;

/** A sequential A/B within one launch. */
export interface SequentialRun {
  cells: [string, string];
  runs: [LedgerRun[], LedgerRun[]];
  look: Look;
}

export function sequentialRunsOf({ launches, cells }: Ledger): SequentialRun[] {
  return launches.flatMap((launch) => {
    const { plan } = launch;
    const runsOf = (cell?: LedgerCell) => cell?.runs.filter((run) => run.launch === launch) ?? [];
    return (plan.sequential ? plan.experiments : []).map(({ a, b }) => {
      const runs: SequentialRun['runs'] = [
        runsOf(cells.find((cell) => cell.id === a)),
        runsOf(cells.find((cell) => cell.id === b)),
      ];
      return { cells: [a, b], runs, look: lookAt(runs, plan.protocol.attempts, 1) };
    });
  });
}

/**
 * The last attempt that is due now. It is safe to run it before fill-ins end, as a look tests only its own attempts.
 */
export function dueAttempts({ runs, look }: SequentialRun): number {
  return look.state === 'running' ? lookAt(runs, look.looks.at(-1) ?? 0, NEARLY_MEASURED).attempts : look.attempts;
}

/** Drops the slots past the look at which an experiment stopped. Trials that ran for them stay, as surplus. */
export function withoutUnneededSlots(ledger: Ledger): Ledger {
  const stopped = sequentialRunsOf(ledger).filter(({ look }) => look.state !== 'running');
  const lastAttempt = new Map(stopped.flatMap(({ runs, look }) => runs.flat().map((run) => [run, look.attempts])));
  const cells = ledger.cells.map((cell) => ({ ...cell, runs: cell.runs.map((run) => cut(run, lastAttempt.get(run))) }));
  return { ...ledger, cells };
}

function lookAt(runs: SequentialRun['runs'], cap: number, leastMeasured: number): Look {
  return takeLooks(cap, (attempts) => {
    const [a = [], b = []] = runs.map((arm) =>
      arm.flatMap((run) => run.slots.filter((slot) => slot.attempt <= attempts)),
    );
    const slots = [...a, ...b];
    if (slots.length === 0 || slots.filter(isMeasured).length < leastMeasured * slots.length) return null;
    return stratifiedTest(pairUp(tally(a), tally(b))).p;
  });
}

function cut(run: LedgerRun, lastAttempt: number | undefined): LedgerRun {
  if (lastAttempt === undefined) return run;
  const late = run.slots.filter((slot) => slot.attempt > lastAttempt && slot.entries.length > 0);
  const withSurplus = (slot: LedgerSlot): LedgerSlot => {
    const surplus = late.filter(({ task }) => task === slot.task).flatMap(({ entries }) => entries);
    return { ...slot, entries: [...slot.entries, ...surplus.map((entry) => ({ ...entry, role: 'surplus' as const }))] };
  };
  const kept = run.slots.filter((slot) => slot.attempt <= lastAttempt);
  return { ...run, slots: kept.map((slot) => (slot.attempt === lastAttempt ? withSurplus(slot) : slot)) };
}
