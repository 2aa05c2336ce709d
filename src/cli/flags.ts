import { type Command, InvalidArgumentError } from 'commander';
import type { Request } from '../model/request.ts';
import { NOTIFIERS, variablesOf } from '../notify/notifiers.ts';
import type { ReportFiles } from '../report/exports/files.ts';

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}

function numberParser(expected: string, accepts: (value: number) => boolean): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (Number.isFinite(value) && accepts(value)) return value;
    throw new InvalidArgumentError(`Expected ${expected}.`);
  };
}

const isCount = (value: number): boolean => Number.isInteger(value) && value >= 1;
const givenCount = numberParser('a whole number of at least 1, or auto', isCount);
export const countOrAuto = (text: string): number | 'auto' =>
  text.trim().toLowerCase() === 'auto' ? 'auto' : givenCount(text);
export const count = numberParser('a whole number of at least 1', isCount);
export const index = numberParser('a whole number of at least 0', (value) => Number.isInteger(value) && value >= 0);
export const positive = numberParser('a number above 0', (value) => value > 0);
const share = numberParser('a number from 0 to 1, such as 0.8', (value) => value >= 0 && value <= 1);
export const amount = numberParser('a number of at least 0', (value) => value >= 0);

/** Flags that several commands take, as the arguments of `.option`. */
export const JSON_FLAG = ['--json', 'print one JSON document'] as const;
export const SUITE_FLAG = ['--suite <file>', 'the suite (default: suite.yaml, else evals/suite.yaml)'] as const;
export const HISTORY_FLAG = ['--history <file>', 'the score history (default: evals/history.json)'] as const;
export const GATE_FLAG = ['--require-mean <x>', 'exit with 2 unless every cell reaches this mean', share] as const;
export const REGRESSION_FLAG = [
  '--fail-on-regression',
  'exit with 2 if arm A or the record is better, if the comparison is incomplete, or if every trial of B ended in an error',
] as const;
export const WITHOUT_FLAG = [
  '--without <task...>',
  'leave these tasks out of every figure, by id or glob',
  names,
] as const;
export const ATTEMPTS_FLAG = [
  '--attempts <n>',
  'for results without a plan: trials to expect of each task (default: the most in any one job)',
  count,
] as const;

/** Names can be separate words, or joined by commas. */
function names(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(/[\s,]+/).filter(Boolean)];
}

/** The flags of a request, under the names that commander gives them. */
export interface RequestFlags
  extends Omit<Request, 'agents' | 'models' | 'harnesses' | 'attempts' | 'concurrency' | 'exactShards'> {
  agent?: string[];
  model?: string[];
  harness?: string[];
  nAttempts?: number;
  nConcurrent?: Request['concurrency'];
}

export function addRequestFlags(command: Command): Command {
  return command
    .optionsGroup('What to run:')
    .option(...SUITE_FLAG)
    .option('--split <name>', 'a split of the suite (default: catalog)')
    .option('--benchmark <id[@version]>', 'an authored benchmark, in place of a split')
    .option('--tasks <id...>', "ids or globs from the catalog, in place of the split's tasks", names)
    .option('--limit <n>', 'only the first n tasks', count)
    .option('--agent <name...>', "agents of the suite (default: the split's)", names)
    .option('--model <name...>', "run each agent on these models (default: the agent's own)")
    .option('--effort <level>', 'reasoning effort')
    .option('--harness <name...>', 'harnesses of the suite; each is an arm', names)
    .option('--set <key=value...>', "change every cell: a setting, kwargs.NAME, or an agent's variable")
    .option('--arm-b <key=value...>', 'run an A/B, with these changes in arm B')
    .option('--against <ref>', 'run an A/B: arm A is the agent at this branch, tag or commit, and arm B the checkout')
    .option('--sequential', 'stop an A/B early, once one arm has clearly won or neither can')
    .option('--adaptive <n>', 'spend about N passes over the split on an A/B, mostly where results vary', positive)
    .option('--runs <n>', 'how many times to run the split', count)
    .option('--n-attempts <n>', 'how many times to try each task in a run', count)
    .optionsGroup('How to run it:')
    .option('--n-concurrent <n|auto>', 'trials at once in a shard, or as many as the runner holds', countOrAuto)
    .option('--shards <n|auto>', 'the minimum number of shards for one run of one cell', countOrAuto)
    .option('--max-parallel <n>', 'jobs that your account runs at once', count)
    .option('--max-concurrent <n>', 'the most trials at once in the whole run; lowers lanes and jobs to fit', count)
    .option('--job-minutes <minutes>', "time limit of a shard's job", positive)
    .option('--agent-timeout-multiplier <x>', "scales the agent's time limit", positive)
    .option('--verifier-timeout-multiplier <x>', "scales the verifier's time limit", positive)
    .option('--agent-setup-timeout-multiplier <x>', "scales the time limit on the agent's setup", positive)
    .option('--environment-build-timeout-multiplier <x>', "scales the time limit on the environment's start", positive)
    .option('--environment <name>', "one of Harbor's environments, or a module:Class")
    .option('--durations <file>', 'a CSV with the columns task and minutes')
    .option(...HISTORY_FLAG)
    .option('--max-cost <usd>', 'the most to spend on the model, in dollars', positive)
    .option('--max-trial-cost <usd>', 'end a trial as a failure once it has spent this much', positive)
    .option('--no-meter', "give agents the provider's URL and the real key, and record no request")
    .option(...GATE_FLAG)
    .option('--assume-keys', 'also plan the cells whose API keys are not set on this machine')
    .optionsGroup('Options:');
}

export function toRequest({ agent, model, harness, nAttempts, nConcurrent, ...same }: RequestFlags): Request {
  return { ...same, agents: agent, models: model, harnesses: harness, attempts: nAttempts, concurrency: nConcurrent };
}

/** The flags of every command that ends in a report. */
export interface ReportFlags extends ReportFiles {
  missing?: 'fail' | 'exclude';
  cost?: { cell?: string; usd: number }[];
  requireMean?: number;
  history?: string;
  field?: string;
  allowIncomplete?: boolean;
  failOnRegression?: boolean;
  notify?: boolean;
  json?: boolean;
}

export function addReportFlags(command: Command): Command {
  const cost = (text: string, earlier: ReportFlags['cost'] = []): ReportFlags['cost'] => {
    const at = text.lastIndexOf('=');
    return [...earlier, { cell: at < 0 ? undefined : text.slice(0, at), usd: amount(text.slice(at + 1)) }];
  };
  const services = NOTIFIERS.map((notifier) => `${notifier.name} (${variablesOf(notifier)})`);
  return addFileFlags(command)
    .optionsGroup('The report:')
    .addOption(
      command
        .createOption('--missing <policy>', 'how unmeasured slots count (default: fail)')
        .choices(['fail', 'exclude']),
    )
    .option('--cost <[cell=]usd>', 'total cost of an agent that reports none; can be repeated', cost)
    .option('--field <dir>', "rank each cell among other agents: each folder in this one is an agent's result")
    .option('--allow-incomplete', 'exit with 0 even if some slots were not measured')
    .option(...REGRESSION_FLAG)
    .option('--notify', `send the result to each service whose variables are set: ${services.join(', ')}`)
    .option(...JSON_FLAG)
    .optionsGroup('Options:');
}

function addFileFlags(command: Command): Command {
  return command
    .optionsGroup('Files to write:')
    .option('--html <file>', 'the report as one web page, which works offline')
    .option('--csv <file>', 'a row for each trial')
    .option('--junit <file>', 'JUnit XML, for test dashboards')
    .option('--markdown <file>', 'the whole report as Markdown')
    .option('--badge <file>', 'the score as JSON for a shields.io endpoint badge')
    .optionsGroup('Options:');
}
