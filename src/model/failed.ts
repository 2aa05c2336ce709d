import { isMeasured, type Outcome } from './ledger.ts';

/** Measured, and not a pass. */
export function isFailed(slot: { outcome: Outcome }): boolean {
  return isMeasured(slot) && slot.outcome !== 'pass';
}
