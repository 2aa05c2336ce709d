import * as Plot from '@observablehq/plot';
import { percent } from '../../../../format.ts';
import type { CellReport } from '../../../report-schema.ts';
import type { PageData } from '../../data.ts';
import { panel } from '../dom.ts';
import { chart, scoreAxis, seriesColour, seriesLegend } from './chart.ts';

interface HistoryPoint {
  date: Date;
  mean: number;
  low: number;
  high: number;
  title: string;
  colour: string;
  kind: 'comparable' | 'apart' | 'now';
}

export function historyPanel({ report, finishedAt }: PageData): HTMLElement | null {
  const cells = report.cells.filter((cell) => cell.history.length > 0);
  if (cells.length === 0) return null;
  const series = cells.map((cell, index) => pointsOf(cell, seriesColour(index), finishedAt));
  const points = series.flat();
  const only = (kind: HistoryPoint['kind']): HistoryPoint[] => points.filter((point) => point.kind === kind);
  const at = { x: 'date', y: 'mean' };
  return panel(
    'History',
    `Records with their 95% intervals; the diamond is this result.${only('apart').length > 0 ? ' A hollow dot is withdrawn or not comparable.' : ''}`,
    chart(points.map((point) => point.title).join('; '), (width) => ({
      height: 280,
      marginBottom: 42,
      marginRight: 24,
      x: { type: 'utc', label: null, inset: 16, ticks: width / 110 },
      y: scoreAxis(points),
      color: { type: 'identity' },
      marks: [
        series.map((own) =>
          Plot.line(
            own.filter((point) => point.kind !== 'apart'),
            { ...at, stroke: 'colour', strokeWidth: 2, sort: 'date' },
          ),
        ),
        Plot.ruleX(points, { x: 'date', y1: 'low', y2: 'high', stroke: 'colour', strokeWidth: 2, strokeOpacity: 0.4 }),
        Plot.dot(only('apart'), { ...at, r: 4, stroke: 'colour', fill: 'var(--panel)' }),
        Plot.dot(only('comparable'), { ...at, r: 4.5, fill: 'colour' }),
        Plot.dot(only('now'), { ...at, r: 7, symbol: 'diamond2', fill: 'colour', stroke: 'var(--panel)' }),
        Plot.tip(points, Plot.pointer({ ...at, title: 'title' })),
      ],
    })),
    seriesLegend(cells.map((cell) => cell.id)),
  );
}

function pointsOf(
  { id, history, mean, uncertainty }: CellReport,
  colour: string,
  finishedAt: number | null,
): HistoryPoint[] {
  const records = history.map((record): HistoryPoint => {
    const [low, high] = record.ci95 ?? [record.mean, record.mean];
    const reasons = record.withdrawn === null ? record.differences : [`Withdrawn: ${record.withdrawn}`];
    const title = [id, `${percent(record.mean)} on ${record.date}, ${record.commit.slice(0, 7)}`, ...reasons].join(
      '\n',
    );
    const kind = reasons.length > 0 ? 'apart' : 'comparable';
    return { date: new Date(record.date), mean: record.mean, low, high, title, colour, kind };
  });
  if (mean === null) return records;
  const [low, high] = uncertainty.ci95 ?? [mean, mean];
  const title = `${id}\n${percent(mean)} in this result`;
  return [...records, { date: new Date(finishedAt ?? Date.now()), mean, low, high, title, colour, kind: 'now' }];
}
