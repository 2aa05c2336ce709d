import { type Usage as Billed, extractUsage, findProvider } from '@pydantic/genai-prices';
import { createParser } from 'eventsource-parser';
import { MEBIBYTE } from '../files.ts';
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
  /** `open`: a stream of a known API that has not come to its last event. */
  stream?: 'open' | 'ended';
}

/** The parts that we read of a reply, or of an event in one, in any of the four APIs. Any may be of another type. */
interface Message {
  type?: string;
  model?: string;
  modelVersion?: string;
  usage?: object;
  usageMetadata?: object;
  error?: unknown;
  /** Anthropic's first event and OpenAI's responses wrap the reply. */
  message?: Message;
  response?: Message;
  choices?: { finish_reason?: string; error?: unknown }[];
  candidates?: { finishReason?: string }[];
  promptFeedback?: { blockReason?: string };
}

const FIRST_EVENT = /^(message_start|response\.created)$/;
const LAST_EVENT = /^(message_delta|message_stop|response\.(completed|done|incomplete|failed))$/;

/** Which of genai-prices' extractors reads a usage that has this key. Without any, the two that are left agree. */
const SHAPES = [
  { key: 'promptTokenCount', provider: 'google', flavor: 'default' },
  { key: 'prompt_tokens', provider: 'openai', flavor: 'chat' },
  { key: 'input_tokens_details', provider: 'openai', flavor: 'responses' },
  { key: 'input_tokens', provider: 'anthropic', flavor: 'default' },
];

/** Gathers a reply from its events, or from its one JSON document. */
export function eventReader(): { take(json: string): void; hasEnded(): boolean; reply(): Reply } {
  const reply: Reply = {};
  const usage: Record<string, unknown> = {};

  const takeMessage = (event: Message): void => {
    const { model, modelVersion, usage: stated, usageMetadata, error } = event.response ?? event.message ?? event;
    reply.model = textOf(model ?? modelVersion) ?? reply.model;
    // Counts are running totals, and Anthropic's last event may state only the output.
    for (const [key, value] of Object.entries(stated ?? usageMetadata ?? {})) usage[key] = value || usage[key] || value;
    reply.error ||= error || event.error || event.choices?.[0]?.error || (event.type === 'error' ? event : undefined);
    if (isLast(event)) reply.stream = 'ended';
    else if (event.choices || event.candidates || FIRST_EVENT.test(event.type ?? '')) reply.stream ??= 'open';
  };

  return {
    take(json) {
      if (json === '[DONE]') reply.stream = 'ended';
      // Without `alt=sse`, Gemini streams one array.
      else for (const each of [parseJson(json)].flat()) if (each && typeof each === 'object') takeMessage(each);
    },
    hasEnded: () => reply.stream === 'ended' || Boolean(reply.error),
    reply: () => ({ ...reply, billed: billedBy(usage) }),
  };
}

/** Reads an HTTP reply's body: JSON, an event stream, or the text of a refusal. */
export function replyReader(status: number): { write(bytes: Uint8Array): void; reply(): Reply } {
  const events = eventReader();
  const stream = createParser({ onEvent: ({ data }) => events.take(data), maxBufferSize: MOST_HELD });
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
        return events.reply();
      }
      events.take(held);
      const reply = events.reply();
      return {
        ...reply,
        stream: undefined,
        error: reply.error || (status < 300 ? undefined : (parseJson(held) ?? held)),
      };
    },
  };
}

function isLast({ type = '', choices, usage, candidates, promptFeedback }: Message): boolean {
  const reason = choices?.[0]?.finish_reason ?? candidates?.[0]?.finishReason ?? promptFeedback?.blockReason;
  return Boolean(reason) || LAST_EVENT.test(type) || (choices?.length === 0 && Boolean(usage));
}

function billedBy(usage: Record<string, unknown>): Billed | undefined {
  const shape = SHAPES.find(({ key }) => usage[key] !== undefined && usage[key] !== null);
  const provider = shape && findProvider({ providerId: shape.provider });
  try {
    const billed = provider && extractUsage(provider, { usage, usageMetadata: usage }, shape.flavor).usage;
    // No request is free of input: a gateway that counts nothing sends zeros.
    return billed?.input_tokens ? billed : undefined;
  } catch {
    return undefined;
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
