interface CostPoint {
  mean: number;
  usd: number;
}

/** The Pareto frontier of score and cost, cheapest first. */
export function frontierOf<P extends CostPoint>(points: P[]): P[] {
  const beats = (a: CostPoint, b: CostPoint): boolean =>
    a.usd <= b.usd && a.mean >= b.mean && (a.usd < b.usd || a.mean > b.mean);
  return points.filter((point) => !points.some((other) => beats(other, point))).sort((a, b) => a.usd - b.usd);
}
