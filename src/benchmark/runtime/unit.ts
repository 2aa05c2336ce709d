/** Whether what follows a number leaves its value alone. */
import { FUNCTION_NAME } from './latex.ts';

/** One letter after a space. Any other is taken for a variable, as in 2 x. */
const LETTER = /^[cdghlmpstuvwABCFGHJKLMNRSTVWΩÅ]$/;
/** Short units that may touch the number, as in 5kg. Other letters there are taken for variables, as in 2xy. */
const SYMBOL =
  /^(?:[pnμumcdkMGT]?[msglLJNVWACFΩ]|[kKMGTd][Bb]|[chMÅ]|Hz|Pa|eV|Wh|[hyk]r|ft|in|yd|mi|lb|oz|px|am|st|[nr]d|th|(?![abcnxyz]+$).{3,})$/;
const NO_UNIT = new RegExp(`^(?:${FUNCTION_NAME}|alpha|beta|gamma|theta|lambda|sigma|omega|\\w+illions?)$`, 'i');
/** What joins the first Latin or Greek letters to the number, and those letters. */
const FIRST_WORD = /^( ?[-*/]? ?\(? ?)([\p{sc=Latin}\p{sc=Greek}]+(?:[-']\p{L}{2,}|\.\p{L})?)( \p{L}{2})?/u;
/** Digits that belong to a unit or a substance: m^2, cm3, H_2O. */
const DIGITS_OF_UNIT = /(?<=\p{L}\)?)\^(?:-?\d|\(-?\d\))|(?<=\b[ckm]?m)_?[23]\b|(?<=[A-Z][a-z]?)_\d+|(?<=[CHNO])\d+/gu;

const CHANGES = [
  // A second number, or an operator.
  /[\d<>≤≥≠±∓^\\+√∛∜|∞πħ]|^[!\p{M}万亿]|^-(?!\p{L})/u,
  // Arithmetic in words.
  /^ ?(?:(?:squared|cubed)(?! (?:[cmk]?m|meter|metre|unit|f[eo]+t|inch))|root|factorial|repeating|to the (?:\w+ )?(?:power|second|third|\w{3,}th|[a-z])|(?:divided|multiplied) by)\b/,
  /^ ?(?:and a (?:half|third|quarter)|halves|thirds|(?:four|fif|six|seven|eigh|nin|ten|hundred|thousand)ths)\b/,
  // A bound, or another value.
  /^\W*or\b|\b(?:or (?:more|less|fewer|so|above|below|maybe)|below zero|at (?:most|least)$)\b/,
  // A denial, or a sentence that was cut off.
  /^ is(?: not|n't| wrong| incorrect)\b|(?::|\b(?:and|the|to|then|we|is))$/,
];

/** True for nothing, for a unit, and for words such as "eggs in all". */
export function isUnit(afterNumber: string): boolean {
  const rest = afterNumber.replace(DIGITS_OF_UNIT, '').replace('μ ', 'μ');
  if (CHANGES.some((change) => change.test(rest))) return false;
  const [, joint, word, nextWord] = FIRST_WORD.exec(rest) ?? [];
  if (joint === undefined || word === undefined) return true;
  if (NO_UNIT.test(word)) return false;
  if (joint === '') return SYMBOL.test(word);
  if (joint.includes('/')) return word.length > 1 || word === 's' || word === 'h';
  if (/[-*]|^\(/.test(joint)) return word.length > 2;
  return word.length > 1 || LETTER.test(word) || (word === 'a' && nextWord !== undefined);
}
