import { getNodeValue, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { z } from 'zod';
import { messageOf, UserError } from '../errors.ts';
import { MEBIBYTE, readText } from '../files.ts';

/** Just under the longest string that Node can hold. */
const MOST_BYTES = 500 * MEBIBYTE;
const MOST_PROBLEMS = 20;

export interface Row {
  fields: Record<string, unknown>;
  /** Counted from 0, without blank lines. */
  index: number;
  /** `file:line` */
  where: string;
}

/** Reads JSONL, or a JSON list, and converts each row. What `convert` throws is reported with the row's line. */
export function readRows<T>(path: string, what: string, convert: (row: Row) => T): T[] {
  const text = readText(path, what, MOST_BYTES);
  const entries = /^\s*\[/.test(text) ? listEntries(text, path) : lineEntries(text);
  const rows: T[] = [];
  const problems: string[] = [];
  for (const [index, { line, parse }] of entries.entries()) {
    const where = `${path}:${line}`;
    try {
      const fields = parse();
      if (typeof fields !== 'object' || fields === null || Array.isArray(fields))
        throw new Error('expected an object.');
      rows.push(convert({ fields: fields as Row['fields'], index, where }));
    } catch (error) {
      problems.push(`${where}: ${error instanceof z.ZodError ? explain(error) : messageOf(error)}`);
    }
    if (problems.length === MOST_PROBLEMS) {
      throw new UserError([...problems, `${path}: stopped reading after ${MOST_PROBLEMS} bad rows.`]);
    }
  }
  if (problems.length > 0) throw new UserError(problems);
  if (rows.length === 0) throw new UserError(`${path}: the ${what} has no rows. Write one JSON object on each line.`);
  return rows;
}

interface RawRow {
  line: number;
  parse: () => unknown;
}

function lineEntries(text: string): RawRow[] {
  return text
    .split(/\r\n|\n|\r/)
    .flatMap((source, index) => (source.trim() ? [{ line: index + 1, parse: () => parseLine(source) }] : []));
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
    parse: () => structuredClone(getNodeValue(node)),
  }));
}

function explain({ issues }: z.ZodError): string {
  return issues
    .map(({ path, message }) => `${z.core.toDotPath(path)}: ${message.replace(/^Invalid input: /, '')}.`)
    .join(' ');
}
