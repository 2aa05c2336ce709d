import { type Usage as Billed, extractUsage, findProvider } from '@pydantic/genai-prices';

/** Which of genai-prices' extractors reads a usage that has this key. Without any, the two that are left agree. */
const SHAPES = [
  { key: 'promptTokenCount', provider: 'google', flavor: 'default' },
  { key: 'prompt_tokens', provider: 'openai', flavor: 'chat' },
  { key: 'input_tokens_details', provider: 'openai', flavor: 'responses' },
  { key: 'input_tokens', provider: 'anthropic', flavor: 'default' },
];

/** A provider's usage in the units of genai-prices; undefined where it is not whole. */
export function billedBy(usage: Record<string, unknown>): Billed | undefined {
  const shape = SHAPES.find(({ key }) => usage[key] !== undefined && usage[key] !== null);
  const provider = shape && findProvider({ providerId: shape.provider });
  try {
    const reply = { usage: withWholeOutput(usage), usageMetadata: usage };
    const billed = provider && extractUsage(provider, reply, shape.flavor).usage;
    // No request is free of input: a gateway that counts nothing sends zeros.
    return billed?.input_tokens ? billed : undefined;
  } catch {
    return undefined;
  }
}

/**
 * In the chat API, xAI and Gemini count reasoning only in the total, and embeddings state no output. But a gateway that
 * has keys of its own for the cache may count that in the total instead.
 */
function withWholeOutput(usage: Record<string, unknown>): object {
  const rest = Number(usage.total_tokens ?? Number.NaN) - Number(usage.prompt_tokens);
  const isOutput = rest >= Number(usage.completion_tokens ?? 0) && !Object.keys(usage).some((key) => /cache/.test(key));
  return isOutput ? { ...usage, completion_tokens: rest } : usage;
}
