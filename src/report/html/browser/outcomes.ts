import { OUTCOMES, type Outcome } from '../../../model/ledger.ts';
import type { PageSlot } from '../trials.ts';
import { h } from './dom.ts';

/** Each outcome has a sign of its own, so that colour is never the only thing that tells them apart. */
export const SIGNS: Record<Outcome, string> = {
  pass: '✓',
  fail: '✕',
  timeout: 'T',
  error: '!',
  infra: '≈',
  missing: '?',
  pending: '…',
};

export function wasRerun({ trials }: PageSlot): boolean {
  return trials.length > 1 && trials[0]?.role === 'replaced';
}

export function sign(outcome: Outcome): HTMLElement {
  return h('span', { class: `mark ${outcome}`, 'aria-hidden': 'true' }, SIGNS[outcome]);
}

/** The outcomes that occur. */
export function outcomeKeys(seen: Set<Outcome>): HTMLElement[] {
  return OUTCOMES.filter((outcome) => seen.has(outcome)).map((outcome) => h('span', {}, sign(outcome), outcome));
}
