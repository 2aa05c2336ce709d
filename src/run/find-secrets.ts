/** Where a secret stands in a text: from `start` up to, but not including, `end`. */
export interface Span {
  start: number;
  end: number;
}

/** A control character as itself, or as JSON or Python's `repr` writes it, once or twice over. */
const control = (hex: string): string => String.raw`(?:\x${hex}|\\{1,4}(?:u00|x)${hex})`;
const ESCAPE = control('1b');

/**
 * What can stand between the characters of a secret without hiding it from a reader, since terminals and our own
 * reports drop it. It is removed in this order, because a colour code in UTF-16 has zero bytes inside it too.
 */
const INVISIBLE = [
  // The zero bytes of UTF-16 and UTF-32
  String.raw`\x00+|${control('00')}`,
  // A terminal's codes: a link or title up to its terminator, or a colour or movement up to its letter
  String.raw`${ESCAPE}\][^\x07\x1b\n]{0,2000}?(?:${control('07')}|${ESCAPE}\\{1,2})|(?:${ESCAPE}[[()#]?|\xc2\x9b)[0-?]{0,64}[@-~]`,
  // Other control characters, and the two code points that XML forbids
  String.raw`[\x01-\x08\x0b\x0c\x0e-\x1f\x7f]+|\\{1,4}(?:u00[01][0-9a-f]|[bf])|\xef\xbf[\xbe\xbf]`,
].map((source) => new RegExp(source, 'g'));

/** The most bytes that one byte of a secret is taken to fill, with the codes around it: two true colours, in JSON. */
export const MOST_SPREAD = 64;

/** Where `pattern` matches in a Latin-1 text, as it is or without what is invisible. In order, and not overlapping. */
export function findSecrets(text: string, pattern: RegExp): Span[] {
  const spans: Span[] = [];
  for (const span of findThrough(text, pattern, INVISIBLE).sort((a, b) => a.start - b.start)) {
    const last = spans.at(-1);
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else spans.push(span);
  }
  return spans;
}

/** Searches before each removal as well as after, since a stray code can take a secret's first letter with it. */
function findThrough(text: string, pattern: RegExp, layers: RegExp[]): Span[] {
  const plain = [...text.matchAll(pattern)].map(({ index, 0: found }) => ({ start: index, end: index + found.length }));
  const [invisible, ...rest] = layers.slice(
    Math.max(
      0,
      layers.findIndex((layer) => text.search(layer) >= 0),
    ),
  );
  if (!invisible || text.search(invisible) < 0) return plain;
  const hidden = findThrough(text.replace(invisible, ''), pattern, rest);
  if (hidden.length === 0) return plain;
  const kept = keptPositions(text, invisible);
  return plain.concat(hidden.map(({ start, end }) => ({ start: kept[start] ?? 0, end: (kept[end - 1] ?? 0) + 1 })));
}

/** For each character that is left when `removed` is taken out, its position in the text. */
function keptPositions(text: string, removed: RegExp): number[] {
  const positions: number[] = [];
  let at = 0;
  for (const { index, 0: found } of text.matchAll(removed)) {
    while (at < index) positions.push(at++);
    at += found.length;
  }
  while (at < text.length) positions.push(at++);
  return positions;
}
