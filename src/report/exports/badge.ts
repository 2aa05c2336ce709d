import { percent, splitName } from '../../format.ts';
import { qualified } from '../../model/qualifiers.ts';
import type { Merged } from '../report.ts';
import type { Report } from '../report-schema.ts';

/** The format is that of https://shields.io/badges/endpoint-badge, whose `schemaVersion` is always 1. */
export function renderBadge({ report }: Merged): string {
  const badge = {
    schemaVersion: 1,
    label: qualified(splitName(report) ?? 'score', ...report.cells),
    message: figureOf(report),
    color: colourOf(report),
  };
  return `${JSON.stringify(badge, null, 2)}\n`;
}

function figureOf({ status, cells }: Report): string {
  if (status === 'invalid') return 'invalid';
  const means = cells.flatMap((cell) => cell.mean ?? []);
  if (means.length === 0) return 'no score';
  const figure =
    cells.length > 1
      ? `${percent(Math.min(...means))} to ${percent(Math.max(...means))} in ${cells.length} cells`
      : percent(means[0] ?? null);
  return status === 'incomplete' ? `${figure}, incomplete` : figure;
}

/** No score is good or bad in itself, so only a gate makes the badge green. */
function colourOf({ status, gates }: Report): string {
  if (status === 'invalid' || gates.some((gate) => !gate.met)) return 'red';
  if (status === 'incomplete') return 'yellow';
  return gates.length > 0 ? 'brightgreen' : 'blue';
}
