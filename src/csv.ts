import { parse } from 'csv-parse/sync';
import { messageOf, UserError } from './errors.ts';

const DELIMITERS = [',', ';', '\t', '|'];
/** How far down the header may stand, below a title and empty rows. */
const MAX_HEADER_LINE = 50;

export interface CsvTable {
  delimiter: string;
  names: string[];
  /** Without the empty ones. `line` is where the row starts. */
  rows: { line: number; cells: string[] }[];
}

/** Reads CSV as spreadsheets save it, from the first line that `isHeader` accepts. Undefined if it accepts none. */
export function parseTable(file: string, text: string, isHeader: (names: string[]) => boolean): CsvTable | undefined {
  const lines = text.split(/\r\n?|\n/);
  for (const [index, line] of lines.slice(0, MAX_HEADER_LINE).entries()) {
    const delimiter = DELIMITERS.find((each) => isHeader(line.replaceAll('"', '').split(each).map(trimmed)));
    if (delimiter === undefined) continue;
    // The title is blanked, not cut, so that the parser's line numbers are the file's.
    const [header, ...rows] = parseRows(file, lines.fill('', 0, index).join('\n'), delimiter);
    return { delimiter, names: header?.cells ?? [], rows };
  }
  return undefined;
}

function parseRows(file: string, text: string, delimiter: string): CsvTable['rows'] {
  const rows: CsvTable['rows'] = [];
  let line = 1;
  try {
    parse(text, {
      ...{ delimiter, record_delimiter: '\n', trim: true, relax_column_count: true, relax_quotes: true },
      on_record(record: string[], { lines }) {
        const cells = record.map(trimmed);
        if (cells.some(Boolean)) rows.push({ line, cells });
        line = lines + 1;
        return null;
      },
    });
  } catch (error) {
    throw new UserError(
      `${file}:${line}: this is not valid CSV: ${messageOf(error)}. Put a cell that starts with a quote in quotes, and double each quote inside it.`,
    );
  }
  return rows;
}

function trimmed(cell: string): string {
  return cell.trim();
}
