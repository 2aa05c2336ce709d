import * as Plot from '@observablehq/plot';
import { compareText, groupBy, unique } from '../../../../collections.ts';
import { percent } from '../../../../format.ts';
import type { CellReport } from '../../../report-schema.ts';
import type { PageData } from '../../data.ts';
import { panel } from '../dom.ts';
import { chart, scoreAxis, seriesColour, seriesLegend } from './chart.ts';
import { pointable } from './pointer.ts';

/** In pixels. */
const DATE_WIDTH = 100;

interface HistoryPoint {
  /** The record's id. This result has none until it is recorded. */
  record?: string;
  date: string;
  mean: number;
  low: number;
  high: number;
  title: string;
  kind: 'comparable' | 'apart' | 'now';
}

/** A record has a date but no time of day, so the points stand in their order, evenly spaced. */
export function historyPanel({ report, finishedAt }: PageData): HTMLElement | null {
  const cells = report.cells.filter((cell) => cell.history.length > 0);
  if (cells.length === 0) return null;
  const today = new Date(finishedAt ?? Date.now()).toISOString().slice(0, 10);
  const series = cells.map((cell, index) =>
    [...groupBy(pointsOf(cell, today), ({ date }) => date).values()].flatMap((ofDay) =>
      ofDay.map((point, turn) => ({ ...point, turn, place: `${point.date} ${turn}`, colour: seriesColour(index) })),
    ),
  );
  // The arms of an A/B share their records.
  const points = [...groupBy(series.flat(), (point) => point.record ?? point).values()]
    .map(([point]) => point)
    .sort((a, b) => compareText(a.date, b.date) || a.turn - b.turn);
  const places = unique(points.map(({ place }) => place));
  const only = (kind: HistoryPoint['kind']) => points.filter((point) => point.kind === kind);
  const at = { x: 'place', y: 'mean' };
  const hollow = only('apart').length > 0 ? ' A hollow dot is withdrawn or not comparable.' : '';
  return panel(
    'History',
    `Records in their order, with 95% intervals; the diamond is this result.${hollow}`,
    chart(points.map((point) => point.title).join('; '), (width) => ({
      height: 280,
      marginRight: 30,
      x: {
        type: 'point',
        label: null,
        domain: places,
        ticks: dateTicks(places, width),
        tickFormat: (place: string) => place.slice(0, 10),
      },
      y: scoreAxis(points),
      color: { type: 'identity' },
      marks: [
        series.toReversed().map((own) =>
          Plot.line(
            own.filter((point) => point.kind !== 'apart'),
            { ...at, stroke: 'colour', strokeWidth: 2 },
          ),
        ),
        Plot.ruleX(points, { x: 'place', y1: 'low', y2: 'high', stroke: 'colour', strokeWidth: 2, strokeOpacity: 0.4 }),
        Plot.dot(only('apart'), { ...at, r: 4, stroke: 'colour', fill: 'var(--panel)' }),
        Plot.dot(only('comparable'), { ...at, r: 4.5, fill: 'colour' }),
        Plot.dot(only('now'), { ...at, r: 7, symbol: 'diamond2', fill: 'colour', stroke: 'var(--panel)' }),
        Plot.dot(points, { ...at, r: 10, fill: 'transparent', ...pointable(points, (point) => point.title) }),
      ],
    })),
    seriesLegend(cells.map((cell) => cell.id)),
  );
}

/** The first place of each day, as far as there is room for its date. */
function dateTicks(places: string[], width: number): string[] {
  const apart = Math.ceil((places.length * DATE_WIDTH) / width);
  let last = -apart;
  return places.filter((place, index) => {
    const fits = place.endsWith(' 0') && index - last >= apart;
    if (fits) last = index;
    return fits;
  });
}

/** Oldest first. */
function pointsOf({ id, history, mean, uncertainty }: CellReport, today: string): HistoryPoint[] {
  const records = history.map((record): HistoryPoint => {
    const { date, thisResult, withdrawn } = record;
    const [low, high] = record.ci95 ?? [record.mean, record.mean];
    const reasons = withdrawn === null ? record.differences : [`Withdrawn: ${withdrawn}`];
    const score = `${percent(record.mean)} ${thisResult ? 'in this result, recorded ' : ''}on ${date}`;
    const title = [id, `${score}, ${record.commit.slice(0, 7)}`, ...reasons].join('\n');
    const kind = thisResult ? 'now' : reasons.length > 0 ? 'apart' : 'comparable';
    return { record: record.id, date, mean: record.mean, low, high, title, kind };
  });
  if (mean === null || records.some(({ kind }) => kind === 'now')) return records;
  const [low, high] = uncertainty.ci95 ?? [mean, mean];
  const now: HistoryPoint = {
    date: today,
    mean,
    low,
    high,
    title: `${id}\n${percent(mean)} in this result`,
    kind: 'now',
  };
  return [...records, now].sort((a, b) => compareText(a.date, b.date));
}
