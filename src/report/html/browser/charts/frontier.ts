interface CostPoint {
  mean: number;
  usd: number;
  isLowerBound: boolean;
}

/** The points that no other beats on score or cost without losing on the other, cheapest first. A lower bound proves nothing. */
export function frontierOf<P extends CostPoint>(points: P[]): P[] {
  const priced = points.filter((point) => !point.isLowerBound);
  const beats = (a: CostPoint, b: CostPoint): boolean =>
    a.usd <= b.usd && a.mean >= b.mean && (a.usd < b.usd || a.mean > b.mean);
  return priced.filter((point) => !priced.some((other) => beats(other, point))).sort((a, b) => a.usd - b.usd);
}
