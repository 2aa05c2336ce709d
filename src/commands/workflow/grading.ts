import { messageOf } from '../../errors.ts';
import type { Labelled } from '../../github/gather.ts';
import { isScoredOutside, type Plan } from '../../model/plan.ts';
import type { Results } from './results.ts';

/** The merge job has 30 minutes, and must still report and upload the grades so far. */
const GRADING_MS = 20 * 60_000;

/** An earlier merge holds the grades that it paid for. */
export function resultsAndGrades(artifacts: Labelled[]): Labelled[] {
  return artifacts.filter(({ label }) => label.kind === 'results' || label.kind === 'merged');
}

interface GradingOptions {
  model: string;
  env: NodeJS.ProcessEnv;
  log(line: string): void;
}

/** Adds a model's grades to the results. Returns warnings and never throws, so that the report is still made. */
export async function gradeResults(plan: Plan, { folder }: Results, grading: GradingOptions): Promise<string[]> {
  if (!isScoredOutside(plan)) return ['The grader is not used: only a benchmark with scoring: "external" has one.'];
  try {
    const { gradeAnswers } = await import('../grade.ts');
    return (await gradeAnswers({ ...grading, folders: [folder], signal: AbortSignal.timeout(GRADING_MS) })).warnings;
  } catch (error) {
    return [messageOf(error)];
  }
}
