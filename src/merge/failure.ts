import { unique } from '../collections.ts';
import type { Evidence } from '../model/receipt.ts';
import type { Exception, Trial } from '../model/trial.ts';

/** Something that went wrong, by evidence from outside the task. `type` is empty where Harbor raised nothing. */
export interface Failure extends Exception {
  /** The error event that ends the agent's log. `message` holds its words too. */
  event?: { message: string; fromProvider: boolean };
}

/** Exceptions that a mistake in a program raises, whatever their message quotes. */
export const BUGS = '(?:Type|Key|Index|Attribute|Name|Reference|Syntax|Assertion|FileNotFound)Error';

/** Harbor's exceptions, each with what the agent's log adds to it. Only a task with steps can have several. */
export function failuresOf({ exception, steps = [], evidence, receipt }: Trial): Failure[] {
  const passed = new Set(steps.flatMap(({ name, reward }) => (reward === 1 ? name : [])));
  const raised = unique([...steps.flatMap((step) => step.exception ?? []), ...(exception ? [exception] : [])])
    .filter(({ step }) => step === undefined || !passed.has(step))
    // If we cancelled a trial after it was verified, only its teardown was cut short, so the exception is ignored.
    .filter(({ type }) => !(receipt?.cut && type === 'CancelledError'));
  if (!evidence || (evidence.step !== undefined && passed.has(evidence.step))) return raised;
  const isOfLog = ({ phase, step }: Exception): boolean =>
    phase === 'agent' && (step ?? evidence.step) === evidence.step;
  if (raised.some(isOfLog)) return raised.map((each) => (isOfLog(each) ? withLog(each, evidence) : each));
  if (!evidence.providerError) return raised;
  return [withLog({ type: '', phase: 'agent', message: '', step: evidence.step }, evidence), ...raised];
}

/** The agent's command exited with an error, so the message is the end of its output and not that of a library. */
export function isCrash({ type, message }: Failure): boolean {
  return type === 'NonZeroAgentExitCodeError' || message.startsWith('Command failed');
}

/** When a verifier crashes, Harbor says only that it found no reward, so we show the verifier's last line instead. */
export function describeFailure({ type, message, step }: Failure, evidence: Evidence | undefined): string {
  const lastLine = type === 'RewardFileNotFoundError' && evidence?.verifierTail.trimEnd().split('\n').at(-1);
  return [step && `Step ${step}`, type, lastLine || message].filter(Boolean).join(': ');
}

function withLog(exception: Exception, { providerError, fromProvider, agentLastWords }: Evidence): Failure {
  // The end of the log explains a crash. After a timeout it shows only what happened to be running, so we ignore it.
  const logged = providerError || (isCrash(exception) ? agentLastWords : '');
  const message = exception.message.includes(logged) ? exception.message : `${exception.message}\n${logged}`.trim();
  if (!providerError) return { ...exception, message };
  return {
    ...exception,
    message,
    event: { message: providerError, fromProvider: fromProvider ?? RAW_PROVIDER_EVENT.test(providerError) },
  };
}

/** A receipt without `fromProvider` holds the event's line as the agent wrote it. */
const RAW_PROVIDER_EVENT = /^"stopReason": ?"error"|^\{"type": ?"turn\.failed"|"api_error_status": ?\d|^API Error: /;
