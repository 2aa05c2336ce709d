import type { AnswerType, BenchmarkTask } from './contract.ts';
import { validatorOf } from './json-schema.ts';

/** Grades an agent's reply. */
type Judge = (reply: string) => { pass: boolean; evidence: Record<string, unknown> };

/** Each throws when the ground truth does not suit it, which is how a build checks a question. */
export const JUDGES: Record<AnswerType, (task: BenchmarkTask) => Judge> = {
  exact({ groundTruth }) {
    const accepted = [groundTruth].flat().map((truth) => normalise(textOf(truth)));
    if (accepted.length === 0 || accepted.includes('')) throw new Error('it is empty');
    return (reply) => {
      const read = normalise(finalAnswer(reply));
      return { pass: accepted.includes(read), evidence: { read, accepted } };
    };
  },

  number({ groundTruth, tolerance = 0 }) {
    const expected = numberIn(textOf(groundTruth));
    if (expected === null) throw new Error('expected one number, such as 1234.5');
    const within =
      typeof tolerance === 'number' ? tolerance : (Math.abs(expected) * Number.parseFloat(tolerance)) / 100;
    return (reply) => {
      const read = numberIn(finalAnswer(reply));
      // Allow for floating-point error, which would put 1.1 more than 0.1 from 1.
      const slack = within === 0 ? 0 : 4 * Number.EPSILON * Math.max(Math.abs(expected), within);
      const pass = read !== null && Math.abs(read - expected) <= within + slack;
      return { pass, evidence: { read, expected, within } };
    };
  },

  choice({ groundTruth, choices }) {
    const truth = textOf(groundTruth);
    const expected = letterOf(truth, choices);
    if (expected === null) throw new Error('expected the letter of a choice, or its text');
    return (reply) => {
      const read = letterOf(finalAnswer(reply), choices);
      return { pass: read === expected, evidence: { read, expected } };
    };
  },

  pattern({ groundTruth }) {
    const source = textOf(groundTruth);
    const pattern = source.startsWith('(?i)') ? new RegExp(source.slice(4), 'i') : new RegExp(source);
    return (reply) => {
      const read = finalAnswer(reply);
      return { pass: pattern.test(read), evidence: { read, pattern: source } };
    };
  },

  json_schema({ groundTruth }) {
    const schema = typeof groundTruth === 'string' ? JSON.parse(groundTruth) : groundTruth;
    if (typeof schema !== 'object' || schema === null || Array.isArray(schema)) {
      throw new Error('expected a JSON Schema, which is an object');
    }
    const problemWith = validatorOf(schema, 'answer');
    return (reply) => {
      const fenced = [...reply.matchAll(/^```\w*\r?\n(.*?)^```/gms)].at(-1)?.[1];
      let read: unknown;
      try {
        read = JSON.parse(fenced ?? reply.replace(/^.*^answer:/ims, ''));
      } catch {
        return { pass: false, evidence: { problem: 'the answer is not JSON' } };
      }
      const problem = problemWith(read);
      return { pass: problem === undefined, evidence: { read, problem } };
    };
  },
};

export function letterAt(index: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + index);
}

/** What follows the last "Answer:" that starts a line, or else the whole reply. */
function finalAnswer(reply: string): string {
  const labelled = [...reply.matchAll(/^[ \t#*]*(?:final )?answer\**[ \t]*[:：](?:\*\*(?=\s))?\s*(.+)/gim)].at(-1);
  if (!labelled?.[1]) return reply.trim();
  const [line, answer] = labelled;
  const boldToTheEnd = /^[ \t#]*\*\*[^*]*\*\*\s*$/.test(line);
  return (boldToTheEnd ? answer.replace(/\*\*\s*$/, '') : answer).trim();
}

/** Quotes, Markdown and LaTeX around a whole answer, and a full stop after it. The last group is what they hold. */
const WRAPPERS = [/^(.+)[.。]$/, /^(\*\*|["'`$])(.+)\1$/, /^“(.+)”$/, /^\\\((.+)\\\)$/, /^\\(?:boxed|text)\{(.+)\}$/];
const MOST_WRAPPERS = 6;

/** Drops what does not change an answer: Unicode form, letter case, spacing and wrappers. */
function normalise(text: string): string {
  let plain = text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
  for (let depth = 0; depth < MOST_WRAPPERS; depth++) {
    plain = WRAPPERS.map((wrapper) => wrapper.exec(plain)?.at(-1)?.trim()).find(Boolean) ?? plain;
  }
  return plain;
}

/** The one number in the text, ignoring units and currency. An answer with two numbers counts as having none. */
function numberIn(text: string): number | null {
  const plain = text
    .replace(/[²³]/g, '')
    .normalize('NFKC')
    .replaceAll('−', '-')
    .replace(/\p{Sc}/gu, '');
  const found = plain.match(/(?:(?<!\w)-)?(?:(?:[1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?/gi);
  const value = found?.length === 1 ? Number(found[0].replaceAll(',', '')) : Number.NaN;
  return Number.isFinite(value) ? value : null;
}

/** Reads "B", "(b)", "B. Paris", "B (Paris)" or "Paris". A lone letter is always a letter, even where it is also a choice's text. */
function letterOf(text: string, choices?: string[]): string | null {
  const answer = normalise(text);
  const spellings = (choice: string, letter: string) => [choice, `${letter} (${choice})`, `${letter} - ${choice}`];
  const byText =
    choices?.findIndex((choice, index) => spellings(choice, letterAt(index)).map(normalise).includes(answer)) ?? -1;
  const [, letter, rest] = /^\(?([a-z])(?:[).:]+(?: (.+))?)?$/.exec(answer) ?? [];
  const byLetter = letter ? letter.charCodeAt(0) - 'a'.charCodeAt(0) : -1;
  const offered = byLetter >= 0 && byLetter < (choices?.length ?? 26);
  if (offered && (rest === undefined || byText < 0)) return letterAt(byLetter);
  return byText < 0 ? null : letterAt(byText);
}

function textOf(truth: unknown): string {
  if (typeof truth === 'object') throw new Error('expected text or a number');
  // From 1e21 on, JavaScript writes a number with an exponent, so it does not appear exact to the last digit.
  if (Number.isInteger(truth) && !Number.isSafeInteger(truth) && Math.abs(Number(truth)) < 1e21) {
    throw new Error('a JSON number this long loses digits; put it in quotes, with answer_type "exact"');
  }
  return String(truth);
}
