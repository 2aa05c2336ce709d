import type { Origin } from '../model/receipt.ts';
import type { Trial } from '../model/trial.ts';

/** The HTML report is designed for 10,000 trials, and a merge can find each twice: in the results and in the logs. */
export const PASSES_WITH_OUTPUT = 20_000;

/**
 * Makes the function that cuts a trial down, in place, to what a ledger needs. A merge holds every trial at once,
 * and most of a trial's bytes are the ends of its logs, or text that thousands of others repeat.
 */
export function slimmer(): (trial: Trial) => Trial {
  const texts = new Map<string, string>();
  const origins = new Map<string, Origin>();
  const shared = (text: string): string => firstOf(texts, text, text);
  const slimSynopsis = synopsisSlimmer();
  let passes = 0;
  return (trial) => {
    const { receipt, evidence } = trial;
    trial.task = shared(trial.task);
    trial.taskDigest &&= shared(trial.taskDigest);
    trial.dataset &&= shared(trial.dataset);
    trial.model &&= shared(trial.model);
    if (receipt) {
      receipt.origin = firstOf(origins, JSON.stringify(receipt.origin), receipt.origin);
      receipt.slot.cell = shared(receipt.slot.cell);
      receipt.slot.task = shared(receipt.slot.task);
    } else {
      trial.job = shared(trial.job);
    }
    // The end of the agent's log is needed only to explain an exception.
    if (evidence && !trial.exception) {
      evidence.agentLastWords = '';
      if (trial.reward === 1 && ++passes > PASSES_WITH_OUTPUT) evidence.verifierTail = '';
    }
    slimSynopsis(trial);
    return trial;
  };
}

/** Makes the function that, once a merge holds more trials than a page can show, keeps only what decides a kind. */
export function synopsisSlimmer(): (trial: Trial) => void {
  const seen = { passes: 0, others: 0 };
  return ({ synopsis, reward }) => {
    if (!synopsis || ++seen[reward === 1 ? 'passes' : 'others'] <= PASSES_WITH_OUTPUT) return;
    synopsis.logTail &&= '';
    if (synopsis.activity) synopsis.activity.last = [];
  };
}

function firstOf<T>(seen: Map<string, T>, key: string, value: T): T {
  const first = seen.get(key);
  if (first === undefined) seen.set(key, value);
  return first ?? value;
}
