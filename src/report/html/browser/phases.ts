import { sumKnown } from '../../../collections.ts';
import { duration } from '../../../format.ts';
import type { Phase } from '../../../model/trial.ts';
import type { PageTrial } from '../data.ts';
import { h } from './dom.ts';

const NAMES: Record<Phase, string> = {
  environment: 'Environment',
  setup: 'Agent setup',
  agent: 'Agent',
  verifier: 'Verifier',
};

/** How the trials' time divides among the phases. */
export function phaseBar(trials: PageTrial[]): HTMLElement | null {
  const phases = (Object.keys(NAMES) as Phase[]).flatMap((phase) => {
    const seconds = sumKnown(trials, (trial) => trial.seconds[phase]);
    return seconds === null ? [] : [{ phase, seconds }];
  });
  if (phases.length === 0) return null;
  const keys = phases.map(({ phase, seconds }) =>
    h('span', {}, h('i', { class: phase }), `${NAMES[phase]} `, h('b', {}, duration(seconds / 60))),
  );
  const parts = phases.map(({ phase, seconds }) => h('i', { class: phase, style: `flex-grow: ${seconds * 1000}` }));
  return h('div', { class: 'phases' }, h('div', { class: 'bar' }, parts), h('div', { class: 'legend' }, keys));
}
