import { mean } from 'simple-statistics';
import { groupBy } from '../collections.ts';
import { isMeasured, type LedgerSlot } from '../model/ledger.ts';

export interface Count {
  passes: number;
  /** Those that gave a score: replaced, surplus and ungraded trials do not count. */
  trials: number;
}

/** How often one task passed. */
export interface Tally extends Count {
  id: string;
}

/** Counts each task's scored trials. A task with none has a tally of 0 in 0. */
export function tally(slots: LedgerSlot[]): Tally[] {
  return [...groupBy(slots, (slot) => slot.task)].map(([id, own]) => ({
    id,
    passes: own.filter((slot) => slot.outcome === 'pass').length,
    trials: own.filter(isMeasured).length,
  }));
}

export function rate({ passes, trials }: Count): number {
  return passes / trials;
}

/** The unbiased variance of one trial. It needs two trials. */
export function trialVariance(count: Count): number {
  return (rate(count) * (1 - rate(count)) * count.trials) / (count.trials - 1);
}

export function meanOrNull(values: number[]): number | null {
  return values.length === 0 ? null : mean(values);
}
