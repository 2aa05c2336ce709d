import { integer } from '../format.ts';
import type { Verdict } from '../model/ledger.ts';
import { blamesProvider, type RequestFailure } from '../model/meter.ts';
import type { Trial } from '../model/trial.ts';

/** A timeout is not the agent's if the provider's failures took this share of its time. */
const MOST_LOST = 0.25;

/** What the meter's record says of a trial that has ended and did not pass. */
export function verdictByMeter(trial: Trial): Verdict | undefined {
  const { meter, finishedAt } = trial.receipt ?? {};
  if (!meter || !finishedAt) return undefined;
  const seen = (outcome: Verdict['outcome'], cause: string, detail: string): Verdict => ({
    outcome,
    cause,
    detail,
    decidedBy: 'observation',
  });
  if (meter.overLimit) return seen('error', 'cost limit', 'The agent spent its max_trial_cost, and asked for more.');
  if (meter.open) return seen('infra', 'interrupted', 'Flotilla was killed during the trial, and the meter with it.');

  const { ending, lastFailure: failure, lostSeconds } = meter;
  if (!failure) return undefined;
  if (ending === 'failed' && blamesProvider(failure.cause)) return seen('infra', failure.cause, describe(failure));
  const seconds = trial.seconds.agent ?? Infinity;
  if (hasTimedOut(trial) && lostSeconds >= MOST_LOST * seconds) {
    const lost = `${integer(lostSeconds)} of the agent's ${integer(seconds)} seconds went in failed requests and waits.`;
    return seen('infra', 'provider', `${lost} The last: ${describe(failure)}`);
  }
  return ending === 'failed' && failure.cause !== 'request'
    ? seen('error', failure.cause, describe(failure))
    : undefined;
}

/** Whether the meter's record shows that a cause which the logs give is wrong. */
export function isRefutedByMeter(cause: string | null, trial: Trial): boolean {
  const { ending, lastFailure } = trial.receipt?.meter ?? {};
  // The logs may still show that the request was malformed by the cell's model or settings.
  if (ending === 'failed' && lastFailure?.cause === 'request') return cause === 'provider';
  // An agent that hangs up of its own accord may have waited for a provider that hung.
  return blamesProvider(cause) && (ending === 'answered' || (ending === 'abandoned' && hasTimedOut(trial)));
}

function hasTimedOut({ exception }: Trial): boolean {
  return exception?.type === 'AgentTimeoutError';
}

function describe({ status, message }: RequestFailure): string {
  return [status && `HTTP ${status}`, message].filter(Boolean).join(': ');
}
