import type { Usage as Billed } from '@pydantic/genai-prices';
import { createParser } from 'eventsource-parser';
import { MEBIBYTE } from '../files.ts';
import { billedBy } from './billed.ts';
import { textOf } from './sent.ts';

/** The most of a reply, or of one event in it, that is held to be parsed. */
export const MOST_HELD = 64 * MEBIBYTE;

/** What the meter keeps of a reply. */
export interface Reply {
  model?: string;
  /** In the units of genai-prices. Absent where the reply states none. */
  billed?: Billed;
  /** The error object in a reply, or the body of a refusal that has none. */
  error?: unknown;
  /** The HTTP status that an error states of itself, where the reply's own said success. */
  errorStatus?: number;
  /** The body is only what keeps a connection alive, or the beginning of a JSON document. */
  isEmpty?: boolean;
  /** `open`: a stream of a known API that has not come to its last event. */
  stream?: 'open' | 'ended';
}

/** The parts that we read of a reply, or of an event in one, in any of the four APIs. Any may be of another type. */
interface Message {
  type?: string;
  status?: number;
  model?: string;
  modelVersion?: string;
  usage?: object;
  usageMetadata?: object;
  error?: unknown;
  /** Anthropic's first event and OpenAI's responses wrap the reply. */
  message?: Message;
  response?: Message;
  choices?: { finish_reason?: string; error?: unknown; usage?: object }[];
  candidates?: { finishReason?: string }[];
  promptFeedback?: { blockReason?: string };
}

const FIRST_EVENT = /^(message_start|response\.created)$/;
const LAST_EVENT = /^(message_delta|message_stop|response\.(completed|done|incomplete|failed))$/;

/** Gathers a reply from its events, or from its one JSON document. `take` says whether it was given JSON. */
export function eventReader(): { take(json: string): boolean; hasEnded(): boolean; reply(): Reply } {
  const reply: Reply = {};
  const usage: Record<string, unknown> = {};

  const takeMessage = (event: Message): void => {
    const { model, modelVersion, usage: own, usageMetadata } = event.response ?? event.message ?? event;
    // Moonshot streams its usage inside the choice.
    const stated = own ?? usageMetadata ?? event.choices?.[0]?.usage ?? {};
    reply.model = textOf(model ?? modelVersion) ?? reply.model;
    // Counts are running totals, and Anthropic's last event may state only the output.
    for (const [key, value] of Object.entries(stated)) usage[key] = value || usage[key] || value;
    reply.error ||= errorIn(event);
    if (reply.error) reply.errorStatus ??= [event.status, Object(reply.error).code].find(isErrorStatus);
    if (isLast(event)) reply.stream = 'ended';
    else if (event.choices || event.candidates || FIRST_EVENT.test(event.type ?? '')) reply.stream ??= 'open';
  };

  return {
    take(json) {
      if (json === '[DONE]') reply.stream = 'ended';
      const parsed = parseJson(json);
      // Without `alt=sse`, Gemini streams one array.
      for (const each of [parsed].flat()) if (each && typeof each === 'object') takeMessage(each);
      return parsed !== undefined;
    },
    hasEnded: () => reply.stream === 'ended' || Boolean(reply.error),
    reply: () => ({ ...reply, billed: billedBy(usage) }),
  };
}

/** Reads an HTTP reply's body: JSON, an event stream, or the text of a refusal. */
export function replyReader(status: number): { write(bytes: Uint8Array): void; reply(): Reply } {
  const events = eventReader();
  let [isKeptAlive, hasEvents] = [false, false];
  const stream = createParser({
    maxBufferSize: MOST_HELD,
    onComment() {
      isKeptAlive = true;
    },
    onEvent({ event, data }) {
      if (event === 'ping') isKeptAlive = true;
      else hasEvents = true;
      events.take(data);
    },
  });
  const decoder = new TextDecoder();
  let held = '';
  let isStream: boolean | undefined = status < 300 ? undefined : false;

  return {
    write(bytes) {
      const text = decoder.decode(bytes, { stream: true });
      // Gateways label streams loosely, so the first character decides. OpenRouter sends blanks while it waits.
      if (isStream === undefined && text.trim()) isStream = !/^\s*[{[]/.test(text);
      if (isStream) stream.feed(text);
      else if (held.length < MOST_HELD) held += text;
    },
    reply() {
      if (isStream) {
        // The last event may lack its blank line.
        stream.feed('\n\n');
        return { ...events.reply(), isEmpty: isKeptAlive && !hasEvents };
      }
      const isJson = events.take(held);
      const reply = events.reply();
      return {
        ...reply,
        stream: undefined,
        isEmpty: !isJson && held.length < MOST_HELD,
        error: reply.error || (status < 300 ? undefined : (parseJson(held) ?? held)),
      };
    },
  };
}

function errorIn(event: Message): unknown {
  const choice = event.choices?.[0];
  const stated = (event.response ?? event.message)?.error || event.error || choice?.error;
  if (stated) return stated;
  if (choice?.finish_reason === 'error') return 'The reply ended with the finish_reason "error".';
  return event.type === 'error' ? event : undefined;
}

function isErrorStatus(value: unknown): boolean {
  return typeof value === 'number' && Number.isInteger(value) && value >= 400 && value < 600;
}

function isLast({ type = '', choices, usage, candidates, promptFeedback }: Message): boolean {
  const reason = choices?.[0]?.finish_reason ?? candidates?.[0]?.finishReason ?? promptFeedback?.blockReason;
  return Boolean(reason) || LAST_EVENT.test(type) || (choices?.length === 0 && Boolean(usage));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
