import pMap from 'p-map';
import { sumBy, unique } from '../../collections.ts';
import { UserError } from '../../errors.ts';
import { type GraderCost, totalCost } from '../../model/grader.ts';
import { askGrader, type GraderSettings } from './grader.ts';
import { type Gradable, KNOWN_ANSWERS, quoted } from './rubric.ts';

/** Throws unless the grader gets every known answer right. Returns what that cost. */
export async function checkGrader(settings: GraderSettings, concurrency: number): Promise<GraderCost> {
  const opinions = await pMap(KNOWN_ANSWERS, async (known) => ({ ...known, ...(await askGrader(settings, known)) }), {
    concurrency,
  });
  const problems = opinions.flatMap(({ answer, ground_truth, isRight, verdict, note }) => {
    if (!verdict) return note;
    if ((verdict === 'right') === isRight) return [];
    return `it ${isRight ? 'failed' : 'passed'} ${JSON.stringify(answer)} against "${ground_truth}": ${note}`;
  });
  if (problems.length === 0) return totalCost(opinions.map((opinion) => opinion.cost));
  throw new UserError([
    `${settings.model} failed the check on known answers, so nothing was graded. Check the key, the URL, the model and the rubric.`,
    ...unique(problems).map((problem) => `  ${problem}`),
  ]);
}

/** The check's cost, scaled to these answers: its input by their length, and its output by their number. */
export function scaleCost(check: GraderCost, answers: Gradable[], { rubric, price }: GraderSettings): GraderCost {
  const length = (some: Gradable[]) => sumBy(some, (answer) => rubric.instructions.length + quoted(answer).length);
  const growth = length(answers) / length(KNOWN_ANSWERS);
  const input = Math.round(check.input * growth);
  const output = Math.round((check.output * answers.length) / KNOWN_ANSWERS.length);
  if (check.usd === null || answers.length === 0) return { usd: check.usd && 0, input, output };
  // Priced as one request, the total would fall in the tier for long contexts.
  const each = price({ input: Math.round(input / answers.length), output: Math.round(output / answers.length) });
  return { usd: each === null ? check.usd * growth : each * answers.length, input, output };
}
