import { groupBy, sumBy, unique } from '../../collections.ts';
import { listSome } from '../../errors.ts';
import { counted, decimal, dollars, integer, percent, percentsApart, splitName } from '../../format.ts';
import { MODEL_GRADED } from '../../model/grader.ts';
import { OUTCOMES } from '../../model/ledger.ts';
import { isAdaptive } from '../../model/protocol.ts';
import { qualified } from '../../model/qualifiers.ts';
import { treatmentOf } from '../../model/treatment.ts';
import type { CellScore, Cost, Score } from '../../stats/score-schema.ts';
import { type Block, listSection, type Section, tableOfKnown } from '../document.ts';
import type { Report } from '../report-schema.ts';
import { graderCostLines } from './grader.ts';
import { describeProtocol } from './plan.ts';

const STATUSES = { complete: 'Complete', incomplete: 'Incomplete', invalid: 'Invalid' };
const PRICE_SOURCES = {
  reported: 'as Harbor reports it',
  list: "at the suite's list prices",
  'genai-prices': 'at the list prices of genai-prices',
  given: 'as given',
};
const FLAGS = {
  closed: 'scored as an error after failing three times in the same way',
  suspect: "scored as a fail, but the verifier's log suggests that its own download failed",
};

export function headlineSection(score: Score): Section {
  const missesGate = score.gates.some((gate) => !gate.met);
  const tone = score.status === 'invalid' || missesGate ? 'bad' : score.status === 'complete' ? 'good' : 'warn';
  const problems = problemLines(score).map((text): Block => ({ kind: 'text', text, tone: 'bad' }));
  return { id: 'headline', blocks: [{ kind: 'text', text: headline(score), tone }, ...problems] };
}

/** The same as plain text, for the message of a failed step. */
export function headlineLines(score: Score): string[] {
  return [headline(score), ...problemLines(score)];
}

function problemLines(score: Score): string[] {
  return [
    ...score.cells.flatMap(({ id, halted }) =>
      halted
        ? [`${id} was stopped: ${treatmentOf(halted.cause).halts}. Fix that, then finish the run. ${halted.detail}`]
        : [],
    ),
    ...score.gates.filter((gate) => !gate.met).map((gate) => gateLine(gate, score)),
  ];
}

function headline(score: Score): string {
  const { status, cells } = score;
  const split = splitName(score);
  const slots = sumBy(cells, (cell) => sumBy(cell.tasks, (task) => task.slots));
  const open = sumBy(cells, (cell) => cell.unmeasured.length);
  const pending = sumBy(cells, (cell) => sumBy(cell.runs, (run) => run.counts.pending));
  const without = unique(cells.flatMap((cell) => cell.without ?? []));
  const word = status === 'complete' && pending > 0 ? 'Collected' : STATUSES[status];
  const clauses = [
    `${integer(slots - open - pending)} of ${counted(slots, 'slot')} measured${split ? ` on ${split}` : ''}`,
    cells.some((cell) => cell.protocol?.grader) && MODEL_GRADED,
    without.length > 0 && `without ${listSome(without, 20)}`,
    pending > 0 && `${integer(pending)} waiting for outside grades`,
    // A missing plan is the only way to be incomplete while no slot is open.
    status === 'incomplete' && open === 0 && 'but a plan is missing, so there may be more',
  ];
  return `${word}: ${clauses.filter(Boolean).join(', ')}.`;
}

function gateLine({ cell, requireMean }: Score['gates'][number], { cells }: Score): string {
  const scored = cells.find(({ id }) => id === cell);
  if (!scored || scored.mean === null)
    return `Gate failed: ${cell} has no mean to compare with the required ${percent(requireMean)}.`;
  const [has, required] = percentsApart(scored.mean, requireMean);
  return `Gate failed: ${cell} has ${qualified(has, { without: scored.without })}, under the required ${required}.`;
}

export function scoreTable({ cells }: Report): Block {
  const hasRewards = cells.some((cell) => cell.meanReward !== null);
  const hasUnanswered = cells.some((cell) => cell.unanswered);
  const hasSpread = cells.some((cell) => cell.sd);
  const hasSeveralRuns = cells.some((cell) => cell.runs.length > 1);
  return tableOfKnown(
    [
      'Cell',
      'Mean',
      '95% interval',
      'SD',
      'Mean reward',
      'Trials',
      'Passed',
      'No answer',
      'Runs',
      'Cost',
      'Per solved',
    ],
    cells.map((cell) => [
      cell.id,
      qualified(percent(cell.mean), cell),
      cell.uncertainty.ci95?.map(percent).join(' to ') ?? percent(null),
      hasSpread ? percent(cell.sd) : '',
      hasRewards ? decimal(cell.meanReward ?? cell.mean) : '',
      isAdaptive(cell) ? integer(sumBy(cell.tasks, (task) => task.trials)) : '',
      passedFigure(cell),
      hasUnanswered ? integer(cell.unanswered ?? 0) : '',
      hasSeveralRuns ? integer(cell.runs.length) : '',
      costFigure(cell.cost, cell.cost.usd),
      costFigure(cell.cost, cell.cost.usdPerSolved),
    ]),
  );
}

/** Empty for an arm of an adaptive A/B, where it would be read as a pass rate. */
export function passedFigure(cell: CellScore): string {
  const { runs } = cell;
  return isAdaptive(cell) ? '' : `${sumBy(runs, (run) => run.passes)}/${sumBy(runs, (run) => run.denominator)}`;
}

/** Marks the cost with ≥ when some trials have no price. */
export function costFigure(
  { trialsPriced, trials }: Pick<Cost, 'trialsPriced' | 'trials'>,
  usd: number | null,
): string {
  return usd !== null && trialsPriced < trials ? `≥ ${dollars(usd)}` : dollars(usd);
}

/** What a reader must know before trusting the score. Sections with nothing to say are left out. */
export function caveatSections(score: Score): Section[] {
  const unmeasured = forCells(score, (cell) => unmeasuredLines(cell, score));
  return [
    ...listSection('unmeasured', 'Unmeasured', unmeasured, 'warn'),
    ...listSection('warnings', 'Warnings', [...score.warnings, ...forCells(score, flagLines)], 'warn'),
  ];
}

/** The cells that did not run. */
export function skippedSections(score: Score): Section[] {
  const skipped = score.skipped.map(({ cell, reason }) => `${cell}: ${reason}`);
  return listSection('skipped', 'Skipped', skipped);
}

export function detailSections(score: Score): Section[] {
  const protocols = unique(score.cells.flatMap((cell) => (cell.protocol ? describeProtocol(cell.protocol) : [])));
  return [
    ...runSections(score),
    ...listSection('reruns', 'Reruns', forCells(score, rerunLines)),
    ...listSection(
      'cost',
      'Cost',
      forCells(score, (cell) => [...costLines(cell), ...graderCostLines(cell)]),
    ),
    ...listSection('protocol', 'Protocol', [...commitLines(score), ...protocols]),
  ];
}

/** Only where the cells are not all of one commit. */
function commitLines(score: Score): string[] {
  const commitsOf = ({ runs }: CellScore): string[] => unique(runs.flatMap(({ commit }) => commit ?? []));
  if (unique(score.cells.flatMap(commitsOf)).length < 2) return [];
  return forCells(score, (cell) => commitsOf(cell).map((commit) => `commit ${commit}`));
}

function forCells({ cells }: Score, linesOf: (cell: CellScore) => string[]): string[] {
  return cells.flatMap((cell) => linesOf(cell).map((line) => (cells.length > 1 ? `${cell.id}: ${line}` : line)));
}

function unmeasuredLines(cell: CellScore, { policy }: Score): string[] {
  const { unmeasured, policies, bounds } = cell;
  if (unmeasured.length === 0) return [];
  const [asFails, leftOut] = [
    `${percent(policies.fail)} with them as fails`,
    `${percent(policies.exclude)} without them`,
  ];
  const effect =
    policies.exclude === null
      ? 'None was measured, so the mean says nothing about the agent.'
      : `The mean is ${policy === 'fail' ? `${asFails}, ${leftOut}` : `${leftOut}, ${asFails}`}, ` +
        `and would lie between ${percent(bounds[0])} and ${percent(bounds[1])} if they were measured.`;
  return [
    `${counted(unmeasured.length, 'slot')} open. ${isAdaptive(cell) ? 'Their outcomes may ask for more.' : effect}`,
    ...[...groupBy(unmeasured, (slot) => slot.cause)].map(
      ([cause, slots]) => `${cause} (${slots.length}): ${listSome(unique(slots.map((slot) => slot.task)), 20)}`,
    ),
  ];
}

function flagLines({ flagged }: CellScore): string[] {
  return unique(flagged.map(({ task, flag, cause }) => `${task} is ${FLAGS[flag]}${cause ? ` (${cause})` : ''}.`));
}

function rerunLines({ replaced, surplus, meanRerunsFailed }: CellScore): string[] {
  const causes = Object.entries(replaced).map(([cause, count]) => `${cause} ${count}`);
  return [
    causes.length > 0 && `${counted(sumBy(Object.values(replaced), Number), 'trial')} replaced: ${causes.join(', ')}.`,
    meanRerunsFailed !== null &&
      `${percent(meanRerunsFailed)} if the slots rerun after their agent had started count as fails.`,
    surplus > 0 &&
      `${counted(surplus, 'surplus trial')}: paid for, but not scored, because the slot already had a result.`,
  ].filter((line) => line !== false);
}

function costLines({ cost, tokens, model, runs, without }: CellScore): string[] {
  const used = describeTokens(tokens);
  if (cost.usd === null && !used && model === null) return [];
  if (cost.usd === null) {
    const canList = model !== null && tokens.input !== null && tokens.output !== null;
    return [`Not known. Give the total with --cost${canList ? ', or a suite with list prices' : ''}.${used}`];
  }
  const how = cost.sources.map((source) => PRICE_SOURCES[source]).join(' and ');
  const total =
    cost.trialsPriced < cost.trials
      ? `at least ${dollars(cost.usd)}, ${cost.trialsPriced} of ${cost.trials} trials priced,`
      : dollars(cost.usd);
  const perRun = runs.length > 1 ? `; ${costFigure(cost, cost.usdPerRun)} a run` : '';
  return [`${qualified(`${total} ${how}${perRun}`, { without })}.${used}`];
}

function describeTokens({ input, cached, output }: CellScore['tokens']): string {
  const parts = [
    input && `${integer(input)} in${cached ? ` (${integer(cached)} cached)` : ''}`,
    output && `${integer(output)} out`,
  ].filter(Boolean);
  return parts.length > 0 ? ` Tokens: ${parts.join(', ')}.` : '';
}

/** Left out when it would only repeat the table of scores: each cell's runs tie, and hold only passes and fails. */
function runSections({ cells }: Score): Section[] {
  const runs = cells.flatMap((cell) => cell.runs.map((run) => ({ cell, run })));
  const seen = OUTCOMES.filter((outcome) => runs.some(({ run }) => run.counts[outcome] > 0));
  if (!cells.some((cell) => cell.sd) && seen.every((outcome) => outcome === 'pass' || outcome === 'fail')) return [];
  const hasSeveralRuns = runs.length > cells.length;
  const rows = runs.map(({ cell, run }) => [
    cell.id,
    ...(hasSeveralRuns ? [run.id, percent(run.mean)] : ['', '']),
    ...seen.map((outcome) => integer(run.counts[outcome])),
  ]);
  return [
    {
      id: 'runs',
      title: hasSeveralRuns ? 'Runs' : 'Outcomes',
      blocks: [tableOfKnown(['Cell', 'Run', 'Mean', ...seen], rows)],
    },
  ];
}
