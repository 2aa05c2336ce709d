/** An answer in LaTeX's `\boxed{}`. */
import { FUNCTION_NAME } from './latex.ts';

/** A displayed formula, the inner edges of a box, and the breaks around an "or". */
const SOFT_BREAKS =
  /\$\$.{0,500}?\$\$|\\\[.{0,500}?\\\]|(?<=\\boxed\{)\n|\n(?=\})|\n{1,2}(?:or|and(?=\W{1,8}boxed))\s{1,2}/gis;
const RIVAL_BEFORE = /\bor\b|\b(?:[A-H]|\d+)\W{0,2} and \W*$/;
const RIVAL_AFTER = /^\W*(?:or\b|and \W*(?:[A-H]|\d+)\W*$)|\bor\b.{0,20}[\d\\A-Z]|\\boxed/;
const OPERATOR_BEFORE = new RegExp(
  String.raw`(?:[-−–—+^/{\d√×±]|\\(?:sqrt|times|cdot|pm|${FUNCTION_NAME})|\bnot) ?\$?$`,
);
const OPERATOR_AFTER =
  /^\$? ?(?:[-+^/π√×⁻⁰¹²³⁴-⁹]|\\(?:pi|sqrt|times|cdot)|\w+llion|thousand)|^[a-z]\b|^! ?(?:\$|\\[)\]])/;

/** The last line that holds a box. Lines that read as one are joined. */
export function lastBoxLine(text: string): string | undefined {
  if (!text.includes('\\boxed')) return undefined;
  return text
    .replace(SOFT_BREAKS, (span) => span.replaceAll('\n', ' '))
    .split('\n')
    .findLast((line) => line.includes('\\boxed'));
}

/** Narrows a sentence to its box, unless it offers another answer, or a sign or factor stands outside the box. */
export function soleBox(line: string): string | undefined {
  const start = line.search(/\\boxed ?\{/);
  if (start < 0) return undefined;
  let depth = 0;
  const closes = (char: string) => (char === '{' ? ++depth : char === '}' ? --depth : -1) === 0;
  const end = start + line.slice(start).split('').findIndex(closes) + 1;
  const [before, box, after] = [line.slice(0, start).slice(-20), line.slice(start, end), line.slice(end)];
  const hasRival = RIVAL_BEFORE.test(before) || RIVAL_AFTER.test(after.replaceAll(box, ''));
  const hasOperator = OPERATOR_BEFORE.test(before) || OPERATOR_AFTER.test(after);
  return box === '' || hasRival || hasOperator ? undefined : box;
}
