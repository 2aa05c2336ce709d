import { dollars, integer } from '../../../format.ts';
import type { PageData, PageTrial } from '../data.ts';
import { utcMinute } from '../times.ts';
import { type Child, h } from './dom.ts';
import { phaseBar, phaseTotals } from './phases.ts';
import type { Placed } from './slots.ts';

const ROLES = { scored: 'Scored trial', replaced: 'Unmeasured trial', surplus: 'Surplus trial: paid for, not scored' };
const FLAGS = {
  closed: 'Scored as an error after failing three times in the same way.',
  suspect: "The verifier's log suggests that its own download failed.",
};

/** What the dialog shows of a trial, in order. A part with nothing to show returns nothing. */
const TRIAL_PARTS: ((trial: PageTrial, placed: Placed, data: PageData) => Child | Child[])[] = [
  facts,
  (trial) => phaseBar(phaseTotals([trial])),
  (trial) => output('What went wrong', trial.detail),
  (trial) => output("End of the verifier's output", trial.verifierTail),
  (trial, _, { runsUrl }) => [h('h4', {}, 'Logs'), logsLine(trial, runsUrl)],
];

/** Every trial of a slot, the scored one first. `chosen` names the one to highlight. */
export function slotParts(placed: Placed, data: PageData, chosen: string | undefined): HTMLElement[] {
  const { run, slot } = placed;
  const trials = slot.trials.toSorted((a, b) => Number(b.role === 'scored') - Number(a.role === 'scored'));
  return [
    h('p', { class: 'caption' }, `${run.cell} · run ${run.id} · attempt ${slot.attempt}`),
    slot.flag && h('p', { class: 'warn' }, FLAGS[slot.flag]),
    trials.length === 0 && h('p', {}, `No trial has filled this slot${slot.cause ? `: ${slot.cause}` : ''}.`),
    ...trials.map((trial) =>
      h(
        'article',
        { 'aria-current': trial.name === chosen && 'true' },
        h('h3', {}, ROLES[trial.role], ' ', h('small', {}, trial.name)),
        ...TRIAL_PARTS.map((part) => part(trial, placed, data)),
      ),
    ),
  ].flatMap((part) => part || []);
}

function facts(trial: PageTrial): HTMLElement {
  const { tokens, usd, startedAt } = trial;
  const count = (value?: number | null): string | null => (typeof value === 'number' ? integer(value) : null);
  const known: Record<string, string | null> = {
    Outcome: trial.outcome,
    Cause: trial.cause,
    Exception: trial.exception,
    Reward: trial.reward?.toString() ?? null,
    Cost: usd === null ? 'not known' : `${dollars(usd)}${trial.priceSource === 'list' ? ' at list prices' : ''}`,
    'Tokens in': count(tokens?.input),
    Cached: count(tokens?.cached),
    'Tokens out': count(tokens?.output),
    'Started (UTC)': startedAt === null ? null : utcMinute(startedAt),
  };
  return h(
    'dl',
    {},
    Object.entries(known).map(([name, value]) => value && h('div', {}, h('dt', {}, name), h('dd', {}, value))),
  );
}

function output(title: string, text: string | null): Child[] {
  return text ? [h('h4', {}, title), h('pre', {}, text)] : [];
}

function logsLine({ logs }: PageTrial, runsUrl: string | null): HTMLElement {
  const { folder, artifact, workflowRun } = logs;
  const path = h('code', {}, folder);
  if (!artifact) return h('p', {}, path);
  const name = `workflow run ${workflowRun}`;
  const run = runsUrl ? h('a', { href: `${runsUrl}${workflowRun}#artifacts` }, name) : name;
  return h('p', {}, path, ' in the artifact ', h('code', {}, artifact), ' of ', run);
}
