import { getNodeValue, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { z } from 'zod';
import { messageOf, UserError } from '../errors.ts';
import { MEBIBYTE, readText } from '../files.ts';
import { csvEntries } from './csv-rows.ts';

/** Just under the longest string that Node can hold. */
const MOST_BYTES = 500 * MEBIBYTE;
const MOST_PROBLEMS = 20;

interface RowFormat {
  /** Of a JSON row: its text. */
  source?: string;
  /** Of a CSV row. */
  delimiter?: string;
  /** Some number in its CSV file, such as 12.5, shows that a point marks decimals there. */
  hasDecimalPoints?: boolean;
}

interface RawRow extends RowFormat {
  line: number;
  parse: () => unknown;
}

export interface Row extends RowFormat {
  fields: Record<string, unknown>;
  /** Counted from 0, without blank lines. */
  index: number;
  /** `file:line` */
  where: string;
}

/**
 * Reads JSONL or a JSON list, and converts each row. What `convert` throws is reported with the row's line. Given the
 * `columns` to expect, it reads a .csv or .tsv file too.
 */
export function readRows<T>(path: string, what: string, convert: (row: Row) => T, columns?: string[]): T[] {
  const text = readText(path, what, MOST_BYTES);
  const isCsv = columns && /\.[ct]sv$/i.test(path);
  const entries = isCsv ? csvEntries(text, path, columns) : jsonEntries(text, path);
  const rows: T[] = [];
  const problems: string[] = [];
  for (const [index, { line, parse, ...origin }] of entries.entries()) {
    const where = `${path}:${line}`;
    try {
      const fields = parse();
      if (typeof fields !== 'object' || fields === null || Array.isArray(fields))
        throw new Error('expected an object.');
      rows.push(convert({ fields: fields as Row['fields'], index, where, ...origin }));
    } catch (error) {
      problems.push(`${where}: ${error instanceof z.ZodError ? explain(error) : messageOf(error)}`);
    }
    if (problems.length === MOST_PROBLEMS) {
      throw new UserError([...problems, `${path}: stopped reading after ${MOST_PROBLEMS} bad rows.`]);
    }
  }
  if (problems.length > 0) throw new UserError(problems);
  if (rows.length > 0) return rows;
  const advice = isCsv ? 'Write them below the header.' : 'Write one JSON object on each line.';
  throw new UserError(`${path}: the ${what} has no rows. ${advice}`);
}

function jsonEntries(text: string, path: string): RawRow[] {
  return /^\s*\[/.test(text) ? listEntries(text, path) : lineEntries(text);
}

function lineEntries(text: string): RawRow[] {
  return text
    .split(/\r\n|\n|\r/)
    .flatMap((source, index) => (source.trim() ? [{ line: index + 1, source, parse: () => parseLine(source) }] : []));
}

function parseLine(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch (error) {
    throw new Error(`not JSON (${messageOf(error)}). Write one object on each line, or the whole file as a list.`);
  }
}

function listEntries(text: string, path: string): RawRow[] {
  let line = 1;
  let counted = 0;
  const lineAt = (offset: number) => {
    for (; counted < offset; counted++) if (text[counted] === '\n') line++;
    return line;
  };
  const errors: ParseError[] = [];
  const list = parseTree(text, errors, { allowTrailingComma: true });
  if (errors[0]) {
    const problem = printParseErrorCode(errors[0].error);
    throw new UserError(`${path}:${lineAt(errors[0].offset)}: not a JSON list (${problem}). Mend the syntax.`);
  }
  return (list?.children ?? []).map((node) => ({
    line: lineAt(node.offset),
    source: text.slice(node.offset, node.offset + node.length),
    parse: () => structuredClone(getNodeValue(node)),
  }));
}

function explain({ issues }: z.ZodError): string {
  return issues
    .map(({ path, message }) => `${z.core.toDotPath(path)}: ${message.replace(/^Invalid input: /, '')}.`)
    .join(' ');
}
