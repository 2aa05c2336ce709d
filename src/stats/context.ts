import { unique } from '../collections.ts';
import { isMeasured, type LedgerCell, scoredEntry, slotsOf } from '../model/ledger.ts';
import type { Trial } from '../model/trial.ts';
import type { ContextPressure } from './answer-schema.ts';

export const NEAR_WINDOW = 0.9;

/** Counts the failures that may have run out of context. Null without a window, or a trial that reports its peak. */
export function contextPressure(
  cell: LedgerCell,
  window: unknown = plannedWindow(cell),
  peakOf = (trial: Trial) => trial.evidence?.peakContext,
): ContextPressure | null {
  if (typeof window !== 'number') return null;
  const reported = slotsOf(cell).flatMap((slot) => {
    const entry = isMeasured(slot) ? scoredEntry(slot) : undefined;
    const peak = entry && peakOf(entry.trial);
    return peak === undefined ? [] : [{ ...slot, peak }];
  });
  if (reported.length === 0) return null;
  const failures = reported.filter((slot) => slot.outcome !== 'pass');
  const near = failures.filter((slot) => slot.peak >= NEAR_WINDOW * window);
  return { window, failures: failures.length, nearWindow: near.length, tasks: unique(near.map((slot) => slot.task)) };
}

function plannedWindow({ id, runs }: LedgerCell): unknown {
  const planned = runs[0]?.launch?.plan.cells.find((cell) => cell.id === id);
  return planned?.contextLog?.window ?? planned?.settings.context;
}
