import { stringify } from 'yaml';

/** Replaces the text from `start` up to `end`. */
export interface Edit {
  start: number;
  end: number;
  replacement: string;
}

export function insertion(at: number, replacement: string): Edit {
  return { start: at, end: at, replacement };
}

/** The value as YAML, quoted if it would need quotes inside `[a, b]`, where YAML's rules are strictest. */
export function scalarText(value: string): string {
  return stringify([value], { collectionStyle: 'flow', flowCollectionPadding: false, lineWidth: 0 }).slice(1, -2);
}

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}

/** Just before the line's ending, be it LF or CRLF. */
export function lineEnd(text: string, offset: number): number {
  const feed = text.indexOf('\n', offset);
  if (feed === -1) return text.length;
  return text[feed - 1] === '\r' ? feed - 1 : feed;
}

export function columnOf(text: string, offset: number): number {
  return text.slice(lineStart(text, offset), offset).replace('\uFEFF', '').length;
}
