import { parse } from 'csv-parse/sync';
import { groupBy, sumBy } from '../collections.ts';
import { listSome, messageOf, UserError } from '../errors.ts';
import { MEBIBYTE, readText } from '../files.ts';
import { bareTaskId } from '../model/task-id.ts';

const MAX_BYTES = 32 * MEBIBYTE;
const DELIMITERS = [',', ';', '\t', '|'];
/** How far down the header may stand, below a title and empty rows. */
const MAX_HEADER_LINE = 50;

/** Minutes by task, from a CSV with the columns task and minutes. A task on several rows gets their mean. */
export function readDurations(file: string): Map<string, number> {
  const text = readText(file, 'durations', MAX_BYTES);
  const { line, delimiter, names } = findHeader(file, text);
  const problems: string[] = [];
  const rows: { task: string; minutes: number }[] = [];
  const readRow = (record: string[], at: number): null => {
    const task = record[names.indexOf('task')] ?? '';
    const written = record[names.indexOf('minutes')] ?? '';
    // Where commas do not separate columns, they are decimal marks; 1,234 could be either, and is refused.
    const minutes = Number(/,\d{3}$/.test(written) ? Number.NaN : written.replace(',', '.'));
    if (record.slice(names.length).some(Boolean)) {
      problems.push(`${file}:${at} has more columns than the header. Write decimals with a point, as in 12.5.`);
    } else if (!(minutes >= 0 && minutes < Infinity)) {
      problems.push(`${file}:${at} "${written}" is not a number of minutes. Write it as in 12.5.`);
    } else if (task && written) {
      rows.push({ task: bareTaskId(task), minutes });
    }
    return null;
  };
  try {
    parse(text, {
      ...csvOptions(delimiter),
      from_line: line + 1,
      on_record: (record, at) => readRow(record, at.lines),
    });
  } catch (error) {
    throw new UserError(`${file}: this is not valid CSV: ${messageOf(error)}`);
  }
  if (problems.length > 0) throw new UserError(problems.slice(0, 20));
  const byTask = [...groupBy(rows, (row) => row.task)];
  return new Map(byTask.map(([task, seen]) => [task, sumBy(seen, (row) => row.minutes) / seen.length]));
}

function findHeader(file: string, text: string): { line: number; delimiter: string; names: string[] } {
  const lines = text.split(/\r\n?|\n/, MAX_HEADER_LINE);
  for (const [index, line] of lines.entries()) {
    for (const delimiter of DELIMITERS) {
      const names = line.split(delimiter).map((name) => name.replaceAll('"', '').trim().toLowerCase());
      if (names.includes('task') && names.includes('minutes')) return { line: index + 1, delimiter, names };
    }
  }
  const start = listSome(lines.filter(Boolean).slice(0, 1)).slice(0, 80);
  throw new UserError(`${file}: no header names the columns task and minutes. The file starts "${start}".`);
}

function csvOptions(delimiter: string) {
  const record_delimiter = ['\r\n', '\n', '\r'];
  return { delimiter, record_delimiter, trim: true, relax_column_count: true, relax_quotes: true };
}
