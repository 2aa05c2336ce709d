import { counted, dollars, duration, integer } from '../../../format.ts';
import { isFailed } from '../../../model/failed.ts';
import type { PageRun, PageTrial } from '../trials.ts';
import { type Child, h, link } from './dom.ts';
import { sign } from './outcomes.ts';
import { openSlot, type Placed, type PlacedTrial, slotsIn } from './slots.ts';

/** The count of tests that passed, and each that failed with its assertion. */
export function tests({ tests }: PageTrial): Child[] {
  if (!tests) return [];
  const unlisted = tests.failed - tests.failures.length;
  return [
    h('h4', {}, tests.summary),
    ...tests.failures.map(({ name, assertion }) =>
      h('pre', { class: 'assertion' }, h('b', {}, name), assertion && `\n${assertion}`),
    ),
    unlisted > 0 && h('small', {}, `${counted(unlisted, 'failed test')} not shown`),
  ];
}

/** The agent's last steps. For a flaky task they stand beside those of a trial that ended the other way. */
export function lastSteps(own: PlacedTrial, runs: PageRun[]): Child[] {
  const other = own.trial.role === 'scored' && opposite(own, runs);
  if (!other) return steps(own.trial);
  const name = link(`run ${other.run.id}, attempt ${other.slot.attempt}`, () => openSlot(other));
  return [
    h('h4', {}, 'This task is flaky: a failing and a passing trial'),
    h('div', { class: 'sides' }, side(own.trial, 'this trial'), side(other.trial, name)),
  ];
}

/** The cell's first trial of the task that ended the other way, or the first whose steps are known. */
function opposite({ run, slot }: Placed, runs: PageRun[]): PlacedTrial | undefined {
  const isOpposite = (other: Placed['slot']): boolean =>
    slot.outcome === 'pass' ? isFailed(other) : isFailed(slot) && other.outcome === 'pass';
  const candidates = slotsIn(runs.filter(({ cell }) => cell === run.cell))
    .filter((other) => other.slot.task === slot.task && isOpposite(other.slot))
    .flatMap((other) =>
      other.slot.trials.filter(({ role }) => role === 'scored').map((trial) => ({ ...other, trial })),
    );
  return candidates.find(({ trial }) => trial.activity?.last.length || trial.logTail) ?? candidates[0];
}

function side(trial: PageTrial, name: Child): HTMLElement {
  const { outcome, seconds, tokens, usd } = trial;
  const figures = [
    trial.tests?.summary,
    seconds.agent !== null && `${duration(seconds.agent / 60)} of work`,
    tokens?.output && `${integer(tokens.output)} tokens out`,
    usd !== null && dollars(usd),
  ];
  return h(
    'section',
    {},
    h('h5', {}, sign(outcome), `${outcome}: `, name),
    h('small', {}, figures.filter(Boolean).join(' · ')),
    steps(trial),
  );
}

function steps({ activity, logTail }: PageTrial): Child[] {
  if (!activity) return quoted("End of the agent's log", logTail);
  const { last, loop } = activity;
  const all = counted(activity.steps, 'step');
  return [
    h('h4', {}, last.length > 0 && last.length < activity.steps ? `The last ${last.length} of ${all}` : all),
    loop && h('p', {}, `It repeated one command ${integer(loop.times)} times: `, h('code', {}, loop.command)),
    ...last
      .filter(({ command, output }) => command || output)
      .map(({ command, output }) => h('pre', { class: 'step' }, command && h('b', {}, command), output)),
  ];
}

export function quoted(title: string, text: string | undefined): Child[] {
  return text ? [h('h4', {}, title), h('pre', {}, text)] : [];
}
