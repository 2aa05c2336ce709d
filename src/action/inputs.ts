import { getInput } from '@actions/core';
import { z } from 'zod';
import { UserError } from '../errors.ts';
import { parseRunId } from '../github/run-id.ts';
import type { Request } from '../model/request.ts';
import type { Destination } from '../notify/notifier.ts';
import { destinationsFrom } from '../notify/notifiers.ts';

export const DEFAULT_NAME = 'eval';

const text = z.string();
const oneOf = <const T extends string[]>(...choices: T) =>
  text.toLowerCase().pipe(z.enum(choices, choices.join(' or ')));
const flag = oneOf('true', 'false').transform((value) => value === 'true');
const positive = number('a number above 0', (value) => value > 0);
const usd = text.transform((value) => value.replace(/^\$/, '')).pipe(positive);
const count = number('a whole number of at least 1', (value) => Number.isSafeInteger(value) && value >= 1);
const countOrAuto = z.union([oneOf('auto'), count], 'auto or a whole number of at least 1');
const index = number('a whole number', Number.isSafeInteger);
/** Items are separated by commas, spaces or line breaks. Commas inside a glob's braces do not separate. */
const list = text.transform((value) => [...(value.match(/(?:\{[^}]*\}|[^\s,，;])+/g) ?? [])]);

/** Every input of action.yml, except the notifiers' secrets. */
const inputsSchema = z
  .object({
    suite: text,
    split: text,
    benchmark: text,
    tasks: list,
    limit: count,
    agents: list,
    models: list,
    effort: text,
    harnesses: list,
    set: text.transform(settingLines),
    'arm-b': text.transform(settingLines),
    against: text,
    sequential: flag,
    adaptive: positive,
    runs: count,
    'n-attempts': count,
    'n-concurrent': countOrAuto,
    shards: countOrAuto,
    'max-parallel': count,
    'max-concurrent': count,
    'job-minutes': positive,
    'agent-timeout-multiplier': positive,
    'verifier-timeout-multiplier': positive,
    'agent-setup-timeout-multiplier': positive,
    'environment-build-timeout-multiplier': positive,
    environment: text,
    durations: text,
    'max-cost': usd,
    'max-trial-cost': usd,
    meter: flag,
    'require-mean': number('a number from 0 to 1', (value) => value <= 1),
    'if-all-skipped': oneOf('fail', 'skip'),
    finish: text.transform(parseRunId).pipe(z.number("a workflow run's id or URL")),
    'after-wave': index,
    shard: index,
    keys: text,
    history: text,
    missing: oneOf('fail', 'exclude'),
    grader: text,
    'allow-incomplete': flag,
    'fail-on-regression': flag,
  })
  .partial()
  .extend({
    command: z.enum(['plan', 'build', 'run', 'merge', 'record'], 'plan, build, run, merge or record'),
    name: text.default(DEFAULT_NAME),
    'github-token': text.default(''),
    wave: index.default(0),
  });

export type Inputs = z.infer<typeof inputsSchema> & { destinations: Destination[] };

/** Reads the step's inputs, or throws every mistake in them at once. An empty input counts as absent. */
export function readInputs(read: (name: string) => string = getInput): Inputs {
  const given = Object.fromEntries(Object.keys(inputsSchema.shape).map((name) => [name, read(name) || undefined]));
  const { data, error } = inputsSchema.safeParse(given);
  if (data) return { ...data, destinations: destinationsFrom(({ input }) => read(input)) };
  throw new UserError(
    error.issues.map(({ path: [name = ''], message }) => {
      return `The input ${String(name)} must be ${message}, not "${given[String(name)] ?? ''}".`;
    }),
  );
}

export function requestOf(inputs: Inputs): Request {
  const { suite, split, benchmark, tasks, limit, agents, models, effort, harnesses, set } = inputs;
  const { sequential, adaptive, runs, shards, environment, durations, history } = inputs;
  return {
    ...{ suite, split, benchmark, tasks, limit, agents, models, effort, harnesses, set },
    ...{ sequential, adaptive, runs, shards, environment, durations, history },
    armB: inputs['arm-b'],
    against: inputs.against,
    attempts: inputs['n-attempts'],
    concurrency: inputs['n-concurrent'],
    maxParallel: inputs['max-parallel'],
    maxConcurrent: inputs['max-concurrent'],
    jobMinutes: inputs['job-minutes'],
    agentTimeoutMultiplier: inputs['agent-timeout-multiplier'],
    verifierTimeoutMultiplier: inputs['verifier-timeout-multiplier'],
    agentSetupTimeoutMultiplier: inputs['agent-setup-timeout-multiplier'],
    environmentBuildTimeoutMultiplier: inputs['environment-build-timeout-multiplier'],
    maxCost: inputs['max-cost'],
    maxTrialCost: inputs['max-trial-cost'],
    meter: inputs.meter,
    requireMean: inputs['require-mean'],
  };
}

function number(expected: string, isFit: (value: number) => boolean) {
  return text.refine((value) => /^\d*\.?\d+$/.test(value) && isFit(Number(value)), expected).transform(Number);
}

/** The dispatch form has only one-line fields, so on a single line each `KEY=` outside quotes starts a setting. */
function settingLines(value: string): string[] {
  if (value.includes('\n')) return value.split(/\r?\n/);
  return value.split(/[\s,;]+(?=[A-Za-z_][\w.-]*=)(?=(?:[^"]*"[^"]*")*[^"]*$)/);
}
