import { JSONParser } from '@streamparser/json';
import type { Sent } from '../model/meter.ts';

/** Where Anthropic, OpenAI, OpenRouter and Gemini take each setting. The first that a request has is the one shown. */
const PATHS = {
  model: ['model'],
  effort: [
    'reasoning_effort',
    'reasoning.effort',
    'output_config.effort',
    'generationConfig.thinkingConfig.thinkingLevel',
    'thinking.budget_tokens',
    'reasoning.max_tokens',
    'generationConfig.thinkingConfig.thinkingBudget',
  ],
  temperature: ['temperature', 'generationConfig.temperature'],
  output: ['max_completion_tokens', 'max_tokens', 'max_output_tokens', 'generationConfig.maxOutputTokens'],
};

const inSnakeCase = (path: string): string => path.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
/** Gemini takes its keys in either spelling. */
const SELECTORS = [...new Set(Object.values(PATHS).flatMap((paths) => [...paths, ...paths.map(inSnakeCase)]))].map(
  (path) => `$.${path}`,
);

/** Picks the settings out of a request's JSON as it streams by, and keeps nothing else of it. */
export function sentReader(path: string): { write(bytes: Uint8Array): void; sent(): Sent } {
  const found = new Map<string, unknown>();
  const parser = new JSONParser({ paths: SELECTORS, keepStack: false, stringBufferSize: 16_384 });
  parser.onValue = ({ value, key, stack }) =>
    found.set(inSnakeCase([...stack.slice(1).map((level) => level.key), key].join('.')), value);
  const first = (paths: string[]): unknown =>
    paths.map((each) => found.get(inSnakeCase(each))).find((value) => value !== undefined && value !== null);

  return {
    write: (bytes) => parser.write(bytes),
    sent() {
      const effort = first(PATHS.effort);
      return {
        // Gemini names the model in the path.
        model: textOf(first(PATHS.model)) ?? /\/models\/([^/:]+):/.exec(path)?.[1],
        effort: typeof effort === 'number' ? `${effort} tokens` : textOf(effort)?.toLowerCase(),
        temperature: numberOf(first(PATHS.temperature)),
        output: numberOf(first(PATHS.output)),
      };
    },
  };
}

/** An agent chooses these names, and they go in a receipt. */
const LONGEST_NAME = 200;

export function textOf(value: unknown): string | undefined {
  return typeof value === 'string' && value ? value.slice(0, LONGEST_NAME) : undefined;
}

function numberOf(value: unknown): number | undefined {
  return typeof value === 'number' && Number.isFinite(value) ? value : undefined;
}
