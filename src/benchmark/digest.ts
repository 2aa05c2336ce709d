import { createHash } from 'node:crypto';
import stringify from 'safe-stable-stringify';
import type { Config } from './config.ts';
import type { BenchmarkTask } from './runtime/contract.ts';

/**
 * What a benchmark's author wrote, and nothing that Flotilla adds to it: no default, no generated file, no compiled
 * code. That is why a release keeps its digest under a later Flotilla. A new key must be absent unless the author sets it.
 */
export interface Content {
  settings: Pick<Config['defaults'], 'instructions' | 'limits' | 'image'> & {
    scoring: Config['scoring'];
    rubric?: string;
    tools?: Record<string, { description: string; parameters: Record<string, unknown> }>;
  };
  tasks: BenchmarkTask[];
  /** The config and its imports, where tasks run their handlers or evaluators. */
  sources?: Record<string, string>;
}

export function digestContent(content: Content): string {
  return `sha256:${hashOf(content)}`;
}

/** The same for equal data, whatever the order of its keys. */
export function hashOf(value: unknown): string {
  return sha256(stringify(value) ?? '');
}

export function sha256(data: string | Buffer): string {
  return createHash('sha256').update(data).digest('hex');
}
