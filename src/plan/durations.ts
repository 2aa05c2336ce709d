import { groupBy, sumBy } from '../collections.ts';
import { parseTable } from '../csv.ts';
import { UserError } from '../errors.ts';
import { MEBIBYTE, readText } from '../files.ts';
import { bareTaskId } from '../model/task-id.ts';

const MAX_BYTES = 32 * MEBIBYTE;

/** Minutes by task, from a CSV with the columns task and minutes. A task on several rows gets their mean. */
export function readDurations(file: string): Map<string, number> {
  const text = readText(file, 'durations', MAX_BYTES);
  const table = parseTable(file, text, (names) => !columnsIn(names).includes(-1));
  if (!table) {
    const start = /[^\r\n]{1,80}/.exec(text)?.[0] ?? '';
    throw new UserError(`${file}: no header names the columns task and minutes. The file starts "${start}".`);
  }
  const columns = columnsIn(table.names);
  const problems: string[] = [];
  const rows: { task: string; minutes: number }[] = [];
  for (const { line, cells } of table.rows) {
    const [task = '', written = ''] = columns.map((column) => cells[column]);
    // Where commas do not separate columns, they are decimal marks; 1,234 could be either, and is refused.
    const minutes = Number(/,\d{3}$/.test(written) ? Number.NaN : written.replace(',', '.'));
    if (cells.slice(table.names.length).some(Boolean)) {
      problems.push(`${file}:${line} has more columns than the header. Write decimals with a point, as in 12.5.`);
    } else if (!(minutes >= 0 && minutes < Infinity)) {
      problems.push(`${file}:${line} "${written}" is not a number of minutes. Write it as in 12.5.`);
    } else if (task && written) {
      rows.push({ task: bareTaskId(task), minutes });
    }
  }
  if (problems.length > 0) throw new UserError(problems.slice(0, 20));
  const byTask = [...groupBy(rows, (row) => row.task)];
  return new Map(byTask.map(([task, seen]) => [task, sumBy(seen, (row) => row.minutes) / seen.length]));
}

function columnsIn(names: string[]): number[] {
  return ['task', 'minutes'].map((wanted) => names.findIndex((name) => name.toLowerCase() === wanted));
}
