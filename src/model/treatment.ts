import type { Verdict } from './ledger.ts';

/** How the rest of Flotilla treats a cause of an open slot. */
interface Treatment {
  /** Trying again cannot help, so the cell starts no more trials. */
  halts?: string;
  /** How often the failure counts toward closing its slot as an error. */
  strikes: 'each time' | 'once a wave' | 'never';
}

const TREATMENTS: Record<string, Treatment> = {
  credit: { halts: 'credit ran out', strikes: 'never' },
  key: { halts: 'the key was rejected', strikes: 'never' },
  model: { halts: 'the provider does not serve this model as asked', strikes: 'never' },
  environment: { strikes: 'each time' },
  setup: { strikes: 'each time' },
  hang: { strikes: 'each time' },
  runner: { strikes: 'never' },
  interrupted: { strikes: 'never' },
  damaged: { strikes: 'never' },
  harbor: { strikes: 'never' },
  disk: { strikes: 'never' },
  cpus: { strikes: 'never' },
  registry: { strikes: 'never' },
  evaluator: { strikes: 'never' },
  'tool server': { strikes: 'never' },
};

/** Any other cause may pass by itself within minutes, so quick retries prove nothing about the slot. */
export function treatmentOf(cause: string | null): Treatment {
  return TREATMENTS[cause ?? ''] ?? { strikes: 'once a wave' };
}

/** Why this verdict stops its cell, in words; undefined when it does not. */
export function haltOf({ outcome, cause }: Pick<Verdict, 'outcome' | 'cause'>): string | undefined {
  return outcome === 'infra' ? treatmentOf(cause).halts : undefined;
}
