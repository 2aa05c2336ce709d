import { stripVTControlCharacters } from 'node:util';
import picocolors from 'picocolors';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { maxOf } from '../collections.ts';
import type { Block, Column, Section } from './document.ts';

export interface Terminal {
  colour: boolean;
  /** Unset for a file or a pipe, where lines are not wrapped. */
  columns?: number;
}

export function renderTerminal(sections: Section[], { colour, columns = Infinity }: Terminal): string {
  const { bold, dim, green, yellow, red } = picocolors.createColors(colour);
  const tones = { good: green, warn: yellow, bad: red, none: String };
  const wrap = (text: string, indent: string): string =>
    wrapAnsi(text, Math.max(40, columns - indent.length)).replaceAll('\n', `\n${indent}`);

  const draw = (block: Block): string[] => {
    if (block.kind === 'table')
      return drawTable(block.columns, block.rows).map((line, index) => (index === 0 ? dim(line) : line));
    const paint = tones[block.tone ?? 'none'];
    if (block.kind === 'text') return [paint(wrap(inert(block.text), ''))];
    return block.items.map((item) => `${dim('-')} ${paint(wrap(inert(item), '  '))}`);
  };
  return sections
    .map(({ title, blocks }) => [...(title ? [bold(inert(title))] : []), ...blocks.flatMap(draw)].join('\n'))
    .join('\n\n');
}

/**
 * Text from a user, Harbor or an agent, made safe to print: it can neither drive the terminal
 * nor issue a workflow command, in the `::name::` form or the older `##[name]` one.
 */
export function inert(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/[^\P{Cc}\n\t]/gu, ' ')
    .replace(/(^|\s)::/g, '$1: :')
    .replaceAll('##[', '# #[');
}

function drawTable(columns: Column[], body: string[][]): string[] {
  const rows = [columns.map((column) => column.title), ...body].map((row) =>
    row.map((cell) => inert(cell).replace(/\s+/g, ' ')),
  );
  const widths = columns.map((_, index) => maxOf(rows, (row) => stringWidth(row[index] ?? '')));
  const pad = (cell: string, index: number): string => {
    const room = ' '.repeat((widths[index] ?? 0) - stringWidth(cell));
    return columns[index]?.align === 'right' ? room + cell : cell + room;
  };
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}
