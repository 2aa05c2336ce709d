import { type Grader, MODEL_GRADED } from './grader.ts';

/** A cell, a record or one side of a comparison. */
interface Scored {
  protocol?: { grader?: Grader } | null;
  modelGraded?: boolean;
  without?: string[];
}

/** Up to this many tasks are named beside a figure. More are counted. */
const MOST_NAMED = 2;

/** What must stand beside a score, so that it is not taken for a plain one. */
export function qualifiers(...scored: Scored[]): string[] {
  const without = [...new Set(scored.flatMap((each) => each.without ?? []))];
  const tasks = without.length > MOST_NAMED ? `${without.length} tasks` : without.join(' and ');
  return [
    ...(scored.some(({ protocol, modelGraded }) => modelGraded || protocol?.grader) ? [MODEL_GRADED] : []),
    ...(tasks ? [`without ${tasks}`] : []),
  ];
}

/** Such as "61.0% (model-graded)". */
export function qualified(text: string, ...scored: Scored[]): string {
  const notes = qualifiers(...scored);
  return notes.length > 0 ? `${text} (${notes.join(', ')})` : text;
}
