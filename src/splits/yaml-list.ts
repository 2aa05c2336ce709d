import { isScalar, type ParsedNode, type YAMLSeq } from 'yaml';
import { maxOf } from '../collections.ts';
import { columnOf, type Edit, insertion, lineEnd, lineStart, scalarText } from './yaml-text.ts';

/** Makes a list hold `ids`. Items that stay keep their order, spelling and comments; new ones come last. */
export function editList(text: string, list: YAMLSeq.Parsed, ids: string[]): Edit[] {
  const wanted = new Set(ids);
  const present = new Set(list.items.map(idOf));
  const gone = new Set(list.items.filter((item) => !wanted.has(idOf(item))));
  const added = ids.filter((id) => !present.has(id)).map(scalarText);
  if (gone.size + added.length === 0) return [];
  return list.flow ? [refill(text, list, gone, added)] : editLines(text, list, gone, added);
}

function idOf(item: ParsedNode): string {
  return isScalar(item) ? String(item.value) : '';
}

function editLines(text: string, list: YAMLSeq.Parsed, gone: Set<ParsedNode>, added: string[]): Edit[] {
  const removals = [...gone].map(({ range: [start, end] }): Edit => {
    const dash = text.lastIndexOf('-', start - 1);
    // A comment on the line explains that item, so the two stay together, commented out.
    if (text.slice(end, lineEnd(text, end)).includes('#')) return insertion(dash, '# ');
    return { start: lineEnd(text, lineStart(text, dash) - 1), end: lineEnd(text, end), replacement: '' };
  });
  const indent = ' '.repeat(columnOf(text, list.range[0]));
  const end = lineEnd(text, list.items.at(-1)?.range[1] ?? list.range[1]);
  return [...removals, insertion(end, added.map((id) => `\n${indent}- ${id}`).join(''))];
}

/** An item with its comma, a comment, or both. */
interface Piece {
  text: string;
  startsLine?: boolean;
  endsLine?: boolean;
}

/** A list in brackets is laid out again between them: on one line, one to a line, or as wide as it was. */
function refill(text: string, list: YAMLSeq.Parsed, gone: Set<ParsedNode>, added: string[]): Edit {
  const end = list.range[1] - 1;
  const starts = list.items.map((item) => startOf(text, item));
  const [start = end] = starts;
  const pieces: Piece[] = [
    ...list.items.flatMap((item, index) => piecesOf(text, item, starts[index + 1] ?? end, gone.has(item))),
    ...added.map((id) => ({ text: `${id},` })),
  ];
  const firstWrapped = starts.find((offset) => lineStart(text, offset) > list.range[0]) ?? start;
  const indent = ' '.repeat(columnOf(text, firstWrapped));
  const body = fill(pieces, columnOf(text, start), indent.length, widthOf(text, list)).join(`\n${indent}`);

  const tail = text.slice(list.items.at(-1)?.range[1], end);
  const padding = tail.slice(tail.trimEnd().length);
  if (pieces.at(-1)?.endsLine)
    return { start, end, replacement: body + (padding.includes('\n') ? padding : `\n${indent}`) };
  return { start, end, replacement: (tail.trimStart().startsWith(',') ? body : body.slice(0, -1)) + padding };
}

/** A node's range leaves out its anchor and its tag, which must go or stay with it. */
function startOf(text: string, { range: [start] }: ParsedNode): number {
  const line = lineStart(text, start);
  return line + text.slice(line, start).search(/(?:[&!][^\s,]* +)*$/);
}

/** An item and the comments between it and `next`. */
function piecesOf(text: string, node: ParsedNode, next: number, isGone: boolean): Piece[] {
  const [start, end] = [startOf(text, node), node.range[1]];
  const [beside, ...below] = text
    .slice(end, next)
    .split(/\r?\n/)
    .map((line) => /#.*/.exec(line)?.[0]);
  const comment = (words: string): Piece => ({ text: words, startsLine: true, endsLine: true });
  const comments = below.flatMap((words) => (words ? comment(words) : []));
  const item = `${text.slice(start, end)},`;
  if (!beside) return isGone ? comments : [{ text: item }, ...comments];
  return [isGone ? comment(`# ${item} ${beside}`) : { text: `${item} ${beside}`, endsLine: true }, ...comments];
}

function widthOf(text: string, { range: [start, end], items }: YAMLSeq.Parsed): number {
  const lines = text.slice(lineStart(text, start), end).split(/\r?\n/);
  if (lines.length === 1) return Infinity;
  const isOneToALine = new Set(items.map((item) => lineStart(text, item.range[0]))).size === items.length;
  return isOneToALine ? 0 : maxOf(lines, (line) => line.length);
}

function fill(pieces: Piece[], firstColumn: number, laterColumn: number, width: number): string[] {
  const lines: string[] = [];
  for (const [index, piece] of pieces.entries()) {
    const joined = `${lines.at(-1)} ${piece.text}`;
    const column = lines.length === 1 ? firstColumn : laterColumn;
    const mustBreak = index === 0 || piece.startsLine || pieces[index - 1]?.endsLine;
    if (mustBreak || column + joined.length > width) lines.push(piece.text);
    else lines[lines.length - 1] = joined;
  }
  return lines;
}
