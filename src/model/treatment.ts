import type { Verdict } from './ledger.ts';

/** How the rest of Flotilla treats a cause of an open slot. */
interface Treatment {
  /** Set if retrying cannot help: the cell starts no more trials, and this is the reason shown. */
  halts?: string;
  /** How often the failure counts toward closing its slot as an error. */
  countsToClose: 'each time' | 'once a wave' | 'never';
}

const TREATMENTS: Record<string, Treatment> = {
  credit: { halts: 'credit ran out', countsToClose: 'never' },
  key: { halts: 'the key was rejected', countsToClose: 'never' },
  model: { halts: 'the provider does not serve this model as asked', countsToClose: 'never' },
  reward: { halts: 'its rewards do not say what a pass is', countsToClose: 'never' },
  environment: { countsToClose: 'each time' },
  setup: { countsToClose: 'each time' },
  hang: { countsToClose: 'each time' },
  runner: { countsToClose: 'never' },
  interrupted: { countsToClose: 'never' },
  damaged: { countsToClose: 'never' },
  harbor: { countsToClose: 'never' },
  disk: { countsToClose: 'never' },
  cpus: { countsToClose: 'never' },
  registry: { countsToClose: 'never' },
  evaluator: { countsToClose: 'never' },
  'tool server': { countsToClose: 'never' },
};

/** A cause that is not listed may clear within minutes, so quick retries within one wave count as one failure. */
export function treatmentOf(cause: string | null): Treatment {
  return TREATMENTS[cause ?? ''] ?? { countsToClose: 'once a wave' };
}

/** Why this verdict stops its cell, in words; undefined when it does not. */
export function haltOf({ outcome, cause }: Pick<Verdict, 'outcome' | 'cause'>): string | undefined {
  return outcome === 'infra' ? treatmentOf(cause).halts : undefined;
}
