import type { Price } from '../model/cell.ts';
import { type Entry, isOpen, type Verdict } from '../model/ledger.ts';
import type { Tokens, Trial } from '../model/trial.ts';
import { makeJudge, type VerdictRules } from './verdict.ts';

export interface Rules extends VerdictRules {
  /** The verifier only collects an answer, and a reward comes from an imported grade. */
  scoredOutside?: boolean;
}

export type Classifier = (trial: Trial, price: Price | null) => Entry;

const PENDING: Verdict = { outcome: 'pending', cause: null, detail: null };

/** Makes the function that gives a trial its outcome, cause and cost. `book` sets its role later. */
export function makeClassifier(rules: Rules): Classifier {
  const verdictOf = makeJudge(rules);
  return (trial, price) => {
    const verdict = verdictOf(trial);
    const waits = rules.scoredOutside && !isOpen(verdict) && awaitsGrade(trial);
    const { outcome, cause, detail, decidedBy } = waits ? PENDING : verdict;
    const { usd, priceSource } = costOf(trial, price);
    return { trial, role: 'replaced', outcome, cause, detail, decidedBy, usd, priceSource };
  };
}

/** An agent that timed out or crashed may still have left an answer that passes. */
function awaitsGrade({ reward, seconds, exception }: Trial): boolean {
  return reward === null && seconds.verifier !== null && exception?.phase !== 'verifier';
}

function costOf(trial: Trial, price: Price | null): Pick<Entry, 'usd' | 'priceSource'> {
  const listed = trial.tokens && price && listPrice(trial.tokens, price);
  // Agents report 0 for a model whose price they do not know.
  if (trial.reportedUsd || (trial.reportedUsd === 0 && !listed))
    return { usd: trial.reportedUsd, priceSource: 'reported' };
  if (listed !== null) return { usd: listed, priceSource: 'list' };
  return { usd: trial.agentStarted || trial.tokens ? null : 0, priceSource: null };
}

function listPrice(tokens: Tokens, price: Price): number | null {
  const { input, output } = tokens;
  if (input === null || output === null) return null;
  const cached = tokens.cached ?? 0;
  // Input includes the cached tokens, except from agents that report more of those than of input.
  const fresh = cached > input ? input : input - cached;
  return (fresh * price.input + cached * (price.cached ?? price.input) + output * price.output) / 1e6;
}
