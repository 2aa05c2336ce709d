interface CostPoint {
  mean: number;
  usd: number;
  isLowerBound: boolean;
}

/** The Pareto frontier of score and cost, cheapest first. A point whose cost is only a lower bound is left out. */
export function frontierOf<P extends CostPoint>(points: P[]): P[] {
  const priced = points.filter((point) => !point.isLowerBound);
  const beats = (a: CostPoint, b: CostPoint): boolean =>
    a.usd <= b.usd && a.mean >= b.mean && (a.usd < b.usd || a.mean > b.mean);
  return priced.filter((point) => !priced.some((other) => beats(other, point))).sort((a, b) => a.usd - b.usd);
}
