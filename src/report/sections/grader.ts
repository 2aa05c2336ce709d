import { dollars, integer } from '../../format.ts';
import type { GraderCost } from '../../model/grader.ts';

export function describeGraderCost({ usd, input, output }: GraderCost, about = ''): string {
  const tokens = `${about}${integer(input)} tokens in and ${integer(output)} out`;
  return usd === null ? `${tokens}, at a price that is not known` : `${about}${dollars(usd)}, for ${tokens}`;
}
