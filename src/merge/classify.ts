import type { CauseRule } from '../model/causes.ts';
import type { Price } from '../model/cell.ts';
import { type Entry, isOpen, type Verdict } from '../model/ledger.ts';
import type { Tokens, Trial } from '../model/trial.ts';
import { CAUSES } from './causes.ts';

export interface Rules {
  passMark: number;
  /** Tried before the built-in table. */
  causes: CauseRule[];
  /** The verifier only collects an answer, and a reward comes from an imported grade. */
  scoredOutside?: boolean;
}

export type Classifier = (trial: Trial, price: Price | null) => Entry;

const PENDING: Verdict = { outcome: 'pending', cause: null, detail: null };

/** Makes the function that gives a trial its outcome, cause and cost. `book` sets its role later. */
export function makeClassifier({ passMark, causes, scoredOutside }: Rules): Classifier {
  const table = [...causes, ...CAUSES].map((rule) => ({
    ...rule,
    exception: new RegExp(`^(?:${rule.exception ?? '.*'})$`),
    message: new RegExp(rule.message ?? '', 'i'),
  }));

  const verdictOf = (trial: Trial): Verdict => {
    if (trial.reward !== null && trial.reward >= passMark) return { outcome: 'pass', cause: null, detail: null };
    const cut = trial.receipt?.cut;
    if (cut && trial.reward === null) return { outcome: 'infra', cause: cut, detail: null };
    if (trial.unreadable) return unreadable(trial);

    const failure = failureOf(trial);
    const rule =
      failure &&
      table.find(
        ({ phase = failure.phase, exception, message }) =>
          phase === failure.phase && exception.test(failure.type) && message.test(failure.message),
      );
    const detail = failure && describe(failure, trial.evidence);
    if (rule) return { outcome: rule.outcome, cause: rule.cause, detail };
    if (failure?.type) return { outcome: 'error', cause: failure.phase, detail };
    if (trial.reward !== null) return { outcome: 'fail', cause: null, detail };
    // A result that was copied while its trial still ran says nothing of the agent.
    if (trial.startedAt !== null && trial.finishedAt === null) return { outcome: 'missing', cause: 'runner', detail };
    return { outcome: 'error', cause: 'verifier', detail };
  };

  return (trial, price) => {
    const verdict = verdictOf(trial);
    const waits = scoredOutside && !isOpen(verdict) && awaitsGrade(trial);
    const { outcome, cause, detail } = waits ? PENDING : verdict;
    const { usd, priceSource } = costOf(trial, price);
    return { trial, role: 'replaced', outcome, cause, detail, usd, priceSource };
  };
}

/** An agent that timed out or crashed may still have left an answer that passes. */
function awaitsGrade({ reward, seconds, exception }: Trial): boolean {
  return reward === null && seconds.verifier !== null && exception?.phase !== 'verifier';
}

/** What went wrong, by evidence from outside the task: Harbor's exception, or the error that ends the agent's log. */
function failureOf({ exception, evidence, receipt }: Trial): Trial['exception'] {
  // If we cancelled a trial after it was verified, only its teardown was cut short, so the exception is ignored.
  if (!exception || (receipt?.cut && exception.type === 'CancelledError')) {
    return evidence?.providerError ? { type: '', phase: 'agent', message: evidence.providerError } : null;
  }
  if (exception.phase !== 'agent' || !evidence) return exception;
  // The end of the log explains a crash. After a timeout it shows only what happened to be running, so we ignore it.
  const logged =
    evidence.providerError || (exception.message.startsWith('Command failed') ? evidence.agentLastWords : '');
  return logged && !exception.message.includes(logged)
    ? { ...exception, message: `${exception.message}\n${logged}` }
    : exception;
}

/** When a verifier crashes, Harbor says only that it found no reward, so we show the verifier's last line instead. */
function describe({ type, message }: NonNullable<Trial['exception']>, evidence: Trial['evidence']): string {
  const lastLine = type === 'RewardFileNotFoundError' && evidence?.verifierTail.trimEnd().split('\n').at(-1);
  return [type, lastLine || message].filter(Boolean).join(': ');
}

function unreadable({ receipt, unreadable: why }: Trial): Verdict {
  if (receipt && !receipt.finishedAt) return { outcome: 'missing', cause: 'runner', detail: null };
  if (receipt?.harborError !== undefined) return { outcome: 'missing', cause: 'harbor', detail: receipt.harborError };
  return { outcome: 'missing', cause: 'damaged', detail: why ?? null };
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
