import { z } from 'zod';
import { sumBy, sumKnown } from '../collections.ts';
import { bareTaskId } from '../model/task-id.ts';
import type { Phase, Tokens, Trial } from '../model/trial.ts';
import { lastWords } from './evidence.ts';

/** How many named rewards and steps a trial keeps apart, and how much of their names. */
const MAX_PARTS = 50;
const NAME_CHARS = 100;

const amount = z.number().min(0).nullish();
const span = z.object({ started_at: z.string().nullish(), finished_at: z.string().nullish() }).nullish();
const verifierResult = z.object({ rewards: z.record(z.string(), z.number()).nullish() }).nullish();
const usageSchema = z.object({
  n_input_tokens: amount,
  n_cache_tokens: amount,
  n_output_tokens: amount,
  cost_usd: amount,
});

/** A single-step trial has these at the top; a multi-step one has them for each step. */
const stepSchema = z.object({
  agent_result: usageSchema.nullish(),
  agent_execution: span,
  verifier: span,
  exception_info: z
    .object({ exception_type: z.string(), exception_message: z.string().nullish(), occurred_at: z.string().nullish() })
    .nullish(),
});

/** The parts of Harbor's TrialResult that we read. They are the same in Harbor 0.7 to 0.25. */
const resultSchema = stepSchema.extend({
  id: z.string().nullish(),
  task_name: z.string().min(1),
  config: z
    .object({ job_id: z.string().nullish(), agent: z.object({ model_name: z.string().nullish() }).nullish() })
    .nullish(),
  agent_info: z
    .object({
      name: z.string(),
      version: z.string().nullish(),
      model_info: z.object({ name: z.string(), provider: z.string().nullish() }).nullish(),
    })
    .nullish(),
  verifier_result: verifierResult,
  started_at: z.string().nullish(),
  finished_at: z.string().nullish(),
  environment_setup: span,
  agent_setup: span,
  step_results: z
    .array(stepSchema.extend({ step_name: z.string().catch(''), verifier_result: verifierResult.catch(null) }))
    .nullish(),
});

/** Compiled for speed: a merge parses one result for each trial. */
const resultParser = z.compile(resultSchema);

type HarborResult = z.infer<typeof resultSchema>;
type Step = z.infer<typeof stepSchema>;

/** A trial from its parsed result.json. Throws, saying why, when that is not a trial's result. */
export function trialFromResult(json: unknown, folder: string, jobFolder: string): Trial {
  const parsed = resultParser.safeParse(json);
  if (!parsed.success) throw new Error(`${parsed.error.issues[0]?.path.join('.')}: ${parsed.error.issues[0]?.message}`);
  const result = parsed.data;
  const steps = [result, ...(result.step_results ?? [])];
  const usage = result.agent_result ? [result.agent_result] : steps.flatMap((step) => step.agent_result ?? []);
  const reward = rewardOf(result.verifier_result?.rewards ?? {});
  const agentStarted = reward !== null || steps.some((step) => step.agent_execution);
  return {
    id: result.id ?? folder,
    task: bareTaskId(result.task_name),
    folder,
    job: result.config?.job_id ?? jobFolder,
    agent: result.agent_info?.name ?? null,
    agentVersion: result.agent_info?.version ?? null,
    model: modelOf(result),
    startedAt: instant(result.started_at),
    finishedAt: instant(result.finished_at),
    seconds: {
      environment: seconds(result.environment_setup),
      setup: seconds(result.agent_setup),
      agent: sumKnown(steps, (step) => seconds(step.agent_execution)),
      verifier: sumKnown(steps, (step) => seconds(step.verifier)),
    },
    agentStarted,
    reward,
    exception: exceptionOf(result, steps, agentStarted),
    tokens: tokensOf(usage),
    reportedUsd: sumKnown(usage, (each) => each.cost_usd),
    ...partsOfReward(result),
  };
}

/** A trial that left no readable result. */
export function unreadableTrial(
  known: Pick<Trial, 'id' | 'task' | 'folder' | 'job' | 'agentStarted'>,
  why: string,
): Trial {
  return {
    ...known,
    agent: null,
    agentVersion: null,
    model: null,
    startedAt: null,
    finishedAt: null,
    seconds: { environment: null, setup: null, agent: null, verifier: null },
    reward: null,
    exception: null,
    tokens: null,
    reportedUsd: null,
    unreadable: why,
  };
}

/** Many agents leave `model_info` empty; the trial's config still names the model that they were given. */
function modelOf(result: HarborResult): string | null {
  const info = result.agent_info?.model_info;
  if (!info) return result.config?.agent?.model_name || null;
  return info.provider && info.provider !== 'harbor-skip-parsing' ? `${info.provider}/${info.name}` : info.name;
}

/** The key `reward`; without it, the mean of all keys. */
function rewardOf(rewards: Record<string, number>): number | null {
  const values = Object.values(rewards);
  return rewards.reward ?? (values.length > 0 ? sumBy(values, Number) / values.length : null);
}

function partsOfReward({ verifier_result, step_results }: HarborResult): Pick<Trial, 'rewards' | 'steps'> {
  const named = Object.entries(verifier_result?.rewards ?? {}).filter(([name]) => name !== 'reward');
  const steps = step_results?.map((step) => ({
    name: step.step_name.slice(0, NAME_CHARS),
    reward: rewardOf(step.verifier_result?.rewards ?? {}),
  }));
  const rewards = named.slice(0, MAX_PARTS).map(([name, reward]) => [name.slice(0, NAME_CHARS), reward] as const);
  return {
    ...(rewards.length > 0 && { rewards: Object.fromEntries(rewards) }),
    ...(steps?.length && { steps: steps.slice(0, MAX_PARTS) }),
  };
}

function exceptionOf(result: HarborResult, steps: Step[], agentStarted: boolean): Trial['exception'] {
  const step = steps.find((each) => each.exception_info);
  if (!step?.exception_info) return null;
  const { exception_type: type, exception_message: message, occurred_at } = step.exception_info;
  const inVerifier = (instant(occurred_at) ?? -Infinity) >= (instant(step.verifier?.started_at) ?? Infinity);
  const phase: Phase = agentStarted
    ? inVerifier
      ? 'verifier'
      : 'agent'
    : result.agent_setup
      ? 'setup'
      : 'environment';
  return { type, phase, message: lastWords(message ?? '') };
}

function tokensOf(usage: z.infer<typeof usageSchema>[]): Tokens | null {
  const input = sumKnown(usage, (each) => each.n_input_tokens);
  const output = sumKnown(usage, (each) => each.n_output_tokens);
  if (input === null && output === null) return null;
  return { input, cached: sumKnown(usage, (each) => each.n_cache_tokens), output };
}

function seconds(times: z.infer<typeof span>): number | null {
  const [start, end] = [instant(times?.started_at), instant(times?.finished_at)];
  return start === null || end === null ? null : (end - start) / 1000;
}

/** A time without a zone is taken as UTC, so that a merge does not depend on where it runs. */
function instant(text: string | null | undefined): number | null {
  if (!text) return null;
  const time = Date.parse(text.endsWith('Z') || /[+-]\d\d:?\d\d$/.test(text) ? text : `${text}Z`);
  return Number.isNaN(time) ? null : time;
}
