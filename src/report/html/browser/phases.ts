import { sumKnown } from '../../../collections.ts';
import { duration } from '../../../format.ts';
import { PAGE_PHASES, type PagePhase } from '../times.ts';
import type { PageTrial } from '../trials.ts';
import { h } from './dom.ts';

/** `idle` is the time that a lane spends without a trial. */
export interface PhaseTotal {
  phase: PagePhase | 'idle';
  seconds: number;
}

export const PHASE_NAMES: Record<PhaseTotal['phase'], string> = {
  harbor: 'Harbor start-up',
  environment: 'Environment',
  setup: 'Agent setup',
  agent: 'Agent',
  verifier: 'Verifier',
  idle: 'Outside the phases',
};

/** The time of these trials in each phase that any of them reached. */
export function phaseTotals(trials: PageTrial[]): PhaseTotal[] {
  return PAGE_PHASES.flatMap((phase) => {
    const seconds = sumKnown(trials, (trial) => trial.seconds[phase]);
    return seconds === null ? [] : [{ phase, seconds }];
  });
}

export function phaseBar(totals: PhaseTotal[]): HTMLElement | null {
  if (totals.length === 0) return null;
  const keys = totals.map(({ phase, seconds }) =>
    h('span', {}, h('i', { class: phase }), `${PHASE_NAMES[phase]} `, h('b', {}, duration(seconds / 60))),
  );
  const parts = totals.map(({ phase, seconds }) => h('i', { class: phase, style: `flex-grow: ${seconds * 1000}` }));
  return h('div', { class: 'phases' }, h('div', { class: 'bar' }, parts), h('div', { class: 'legend' }, keys));
}
