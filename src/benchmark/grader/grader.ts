import { messageOf } from '../../errors.ts';
import { type GraderCost, totalCost } from '../../model/grader.ts';
import type { Verdict } from '../runtime/contract.ts';
import { withoutReasoning } from '../runtime/reasoning.ts';
import { type Completion, complete, type Endpoint, type Patience, RequestError } from './chat.ts';
import { type Gradable, quoted, type Rubric, verdictIn } from './rubric.ts';

const MOST_NOTE_CHARS = 500;

export interface GraderSettings extends Patience {
  model: string;
  rubric: Rubric;
  endpoint: Endpoint;
  /** Dollars at list prices, where they are known. */
  price(tokens: { input: number; output: number }): number | null;
  scrub(text: string): string;
}

export interface Opinion {
  /** Absent after a refusal, an error or a reply without one. */
  verdict?: Verdict;
  /** The grader's reason, or why there is no verdict. */
  note: string;
  cost: GraderCost;
  /** Set when the request failed for a reason that is not this answer's. */
  failure?: 'fatal' | 'passing';
}

/** Asks the model for one answer's grade. Never throws. */
export async function askGrader(settings: GraderSettings, answer: Gradable): Promise<Opinion> {
  const { model, rubric, endpoint, scrub } = settings;
  const noteOf = (text: string) => scrub(text).replace(/\s+/g, ' ').trim().slice(0, MOST_NOTE_CHARS);
  const messages = [
    { role: 'system', content: rubric.instructions },
    { role: 'user', content: quoted(answer) },
  ];
  try {
    // No temperature is sent, because reasoning models refuse one.
    const { choices, usage } = await complete(endpoint, { model, messages }, settings);
    const { verdict, note } = readChoice(choices[0]);
    const tokens = { input: usage?.prompt_tokens ?? 0, output: usage?.completion_tokens ?? 0 };
    return {
      verdict,
      note: noteOf(note),
      cost: { usd: usage ? (usage.cost ?? settings.price(tokens)) : null, ...tokens },
    };
  } catch (error) {
    const note = settings.signal?.aborted ? 'time ran out' : `the request failed: ${messageOf(error)}`;
    const isFatal = settings.signal?.aborted || (error instanceof RequestError && error.isFatal);
    // A 403 may be a filter that dislikes this one answer, or a key that has reached its limit.
    const isPassing = error instanceof RequestError && (error.isTemporary || error.status === 403);
    return { note: noteOf(note), cost: totalCost([]), failure: isFatal ? 'fatal' : isPassing ? 'passing' : undefined };
  }
}

function readChoice({ message, finish_reason }: Completion['choices'][number]): Pick<Opinion, 'verdict' | 'note'> {
  if (message.refusal || finish_reason === 'content_filter')
    return { note: `the grader refused: ${message.refusal ?? finish_reason}` };
  if (finish_reason === 'length') return { note: "the grader's reply was cut off" };
  const reply = withoutReasoning(message.content ?? '');
  const verdict = verdictIn(reply);
  return { verdict, note: verdict ? reply : `the grader's reply ends in no verdict: ${reply}` };
}
