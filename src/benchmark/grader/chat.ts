/** One request to an OpenAI-compatible Chat Completions API. */
import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import { z } from 'zod';
import { messageOf, UserError } from '../../errors.ts';

const REQUEST_MS = 300_000;
const RETRIES = 3;
const MOST_WAIT_SECONDS = 60;

export interface Endpoint {
  url: string;
  key: string;
}

/** A key goes only to the URL of its own pair. */
export function endpointFrom(env: NodeJS.ProcessEnv): Endpoint {
  const prefix = env.GRADER_API_KEY || env.GRADER_BASE_URL ? 'GRADER' : 'OPENAI';
  const key = env[`${prefix}_API_KEY`]?.trim();
  const url = env[`${prefix}_BASE_URL`]?.trim() || 'https://api.openai.com/v1';
  if (!key)
    throw new UserError(`The grader needs a key. Set ${prefix}_API_KEY, and ${prefix}_BASE_URL unless it is OpenAI's.`);
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
    throw new UserError(`${prefix}_BASE_URL is not a URL. Write it as in https://openrouter.ai/api/v1.`);
  }
  return { url: url.replace(/\/+$/, ''), key };
}

/** Some providers send a list of parts, with the reasoning in a part of its own. */
const partsSchema = z
  .array(z.object({ type: z.string(), text: z.string().optional() }))
  .transform((parts) => parts.map(({ type, text }) => (type === 'text' ? text : '')).join(''));
const choiceSchema = z.object({
  message: z.object({ content: z.string().or(partsSchema).nullish(), refusal: z.string().nullish() }),
  finish_reason: z.string().nullish(),
});
const completionSchema = z.object({
  choices: z.tuple([choiceSchema], choiceSchema),
  usage: z
    .object({
      prompt_tokens: z.number(),
      completion_tokens: z.number(),
      /** OpenRouter's, in dollars. */
      cost: z.number().nullish(),
    })
    .nullish()
    .catch(null),
});
export type Completion = z.infer<typeof completionSchema>;

export class RequestError extends Error {
  /** Null where no whole reply arrived. */
  readonly status: number | null;
  readonly retryAfterSeconds: number;

  constructor(message: string, response?: Response) {
    super(message);
    this.status = response && !response.ok ? response.status : null;
    this.retryAfterSeconds = Math.min(Number(response?.headers.get('retry-after')) || 0, MOST_WAIT_SECONDS);
  }

  /** The key, the account or the model's name is at fault, so no other request will fare better. */
  get isFatal(): boolean {
    return [401, 402, 404].includes(this.status ?? 0) || this.message.includes('insufficient_quota');
  }

  get isTemporary(): boolean {
    return !this.isFatal && (this.status === null || [408, 429].includes(this.status) || this.status >= 500);
  }
}

export interface Patience {
  signal?: AbortSignal;
  /** The pause before the first retry, which doubles after that. */
  pauseMs?: number;
}

/** Retries what may pass, then throws a `RequestError`. */
export function complete(endpoint: Endpoint, body: object, { signal, pauseMs = 1000 }: Patience): Promise<Completion> {
  return pRetry(() => post(endpoint, body, signal), {
    ...{ retries: RETRIES, minTimeout: pauseMs, randomize: true, signal },
    async onFailedAttempt(error) {
      if (!(error instanceof RequestError) || !error.isTemporary) throw error;
      if (error.retriesLeft > 0) await sleep(error.retryAfterSeconds * 1000, null, { signal });
    },
  });
}

async function post({ url, key }: Endpoint, body: object, signal?: AbortSignal): Promise<Completion> {
  let response: Response;
  let text: string;
  try {
    response = await fetch(`${url}/chat/completions`, {
      method: 'POST',
      headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.any([AbortSignal.timeout(REQUEST_MS), ...(signal ? [signal] : [])]),
    });
    text = await response.text();
  } catch (error) {
    throw new RequestError(`no reply arrived (${messageOf((error as Error).cause ?? error)})`);
  }
  try {
    return completionSchema.parse(JSON.parse(text));
  } catch {
    throw new RequestError(`HTTP ${response.status}: ${text}`, response);
  }
}
