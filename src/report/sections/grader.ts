import { dollars, integer } from '../../format.ts';
import type { GraderCost } from '../../model/grader.ts';
import type { CellScore } from '../../stats/score-schema.ts';

export function graderCostLines({ graderCost }: CellScore): string[] {
  return graderCost ? [`The grader, not included above: ${describeGraderCost(graderCost)}.`] : [];
}

export function describeGraderCost({ usd, input, output }: GraderCost, about = ''): string {
  const tokens = `${about}${integer(input)} tokens in and ${integer(output)} out`;
  return usd === null ? `${tokens}, at a price that is not known` : `${about}${dollars(usd)}, for ${tokens}`;
}
