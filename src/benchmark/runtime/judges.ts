import { letterAt, letterIn, lettersOfText } from './choice.ts';
import type { AnswerType, BenchmarkTask, Verdict } from './contract.ts';
import { declaredAnswer, finalAnswer } from './final-answer.ts';
import { validatorOf } from './json-schema.ts';
import { compact, literalText, plainText } from './markup.ts';
import { numeralsIn, quantityIn } from './number.ts';
import { withoutReasoning } from './reasoning.ts';

interface Judgement {
  verdict: Verdict;
  evidence: Record<string, unknown>;
}

/** A reply at each stage of reading it. */
interface Reading {
  /** Without the reasoning. */
  text: string;
  /** The final answer, as it was written. */
  written: string;
  /** The same without its markup. */
  plain: string;
  isMarked: boolean;
}

interface Judge {
  compare(reading: Reading): Judgement;
  /** Where the ground truth can be read two ways: which, and how to write it. */
  ambiguity?: string;
}

export function judge(type: AnswerType, task: BenchmarkTask, reply: string): Judgement {
  const text = withoutReasoning(reply);
  const { text: written, isMarked } = finalAnswer(text);
  return JUDGES[type](task).compare({ text, written, plain: plainText(written), isMarked });
}

/** Each throws when the ground truth does not suit it, which is how a build checks a question. */
export const JUDGES: Record<AnswerType, (task: BenchmarkTask) => Judge> = {
  exact({ groundTruth }) {
    // Ω and ω are different symbols, so a Greek letter on its own keeps its case.
    const comparable = (plain: string) =>
      compact(plain).replace(/\p{sc=Greek}{2,}|\P{sc=Greek}+/gu, (run) => run.toLowerCase());
    const accepted = [groundTruth].flat().map((truth) => comparable(literalText(textOf(truth))));
    if (accepted.length === 0 || accepted.includes('')) throw new Error('it is empty');
    const mostWords = Math.max(...accepted.map(wordsIn)) + 2;
    return {
      compare({ text, written, plain, isMarked }) {
        const read = comparable(plain);
        // A ground truth may itself look like markup, or like a label.
        const literally = [written, text].map((each) => comparable(literalText(each)));
        const isRight = [read, ...literally].some((each) => accepted.includes(each));
        // Prose with no marked answer may well hold the right one.
        const isRead = read !== '' && (isMarked || wordsIn(read) <= mostWords);
        return { verdict: verdictOf(isRight, isRead), evidence: { read, accepted } };
      },
    };
  },

  number({ prompt, groundTruth, tolerance = 0 }) {
    const { expected, ambiguity } = expectedNumber(plainText(textOf(groundTruth)));
    const within =
      typeof tolerance === 'number' ? tolerance : (Math.abs(expected) * Number.parseFloat(tolerance)) / 100;
    // Allow for floating-point error, which would put 1.1 more than 0.1 from 1.
    const slack = within === 0 ? 0 : 4 * Number.EPSILON * Math.max(Math.abs(expected), within);
    return {
      ambiguity,
      compare({ plain }) {
        const { value: read = null, scaled } = quantityIn(plain) ?? {};
        // Where the question counts in millions, "million" is the unit. So are M and K where it asks for them.
        const isMolar = /\dM\b/.test(plain) && /molar|concentration/i.test(prompt);
        const isKelvin = /\dK\b/.test(plain) && /kelvin|temperature/i.test(prompt);
        const isUnit = scaled && (ambiguity || isMolar || isKelvin || prompt.toLowerCase().includes(scaled.word));
        const asUnit = isUnit ? scaled.count : null;
        const isRight = [read, asUnit].some((value) => value !== null && Math.abs(value - expected) <= within + slack);
        return { verdict: verdictOf(isRight, read !== null), evidence: { read, expected, within } };
      },
    };
  },

  choice({ groundTruth, choices }) {
    const { expected, ambiguity } = expectedLetter(literalText(textOf(groundTruth)), choices);
    return {
      ambiguity,
      compare({ written, plain }) {
        const read = letterIn(literalText(written), choices) ?? letterIn(plain, choices);
        return { verdict: verdictOf(read === expected, read !== null), evidence: { read, expected } };
      },
    };
  },

  pattern({ groundTruth }) {
    const source = textOf(groundTruth);
    const pattern = source.startsWith('(?i)') ? new RegExp(source.slice(4), 'i') : new RegExp(source);
    return {
      compare({ written, plain, isMarked }) {
        // A pattern may ask for the markup itself.
        const read = pattern.test(written) ? written : plain;
        const isRead = plain !== '' && (isMarked || !written.includes('\n'));
        return { verdict: verdictOf(pattern.test(read), isRead), evidence: { read, pattern: source } };
      },
    };
  },

  json_schema({ groundTruth }) {
    const schema = typeof groundTruth === 'string' ? JSON.parse(groundTruth) : groundTruth;
    if (typeof schema !== 'object' || schema === null || Array.isArray(schema)) {
      throw new Error('expected a JSON Schema, which is an object');
    }
    const problemWith = validatorOf(schema, 'answer');
    return {
      compare({ text, written }) {
        // JSON spans lines, and inside it a star or a backslash is data. So only what stands around it is undone.
        const fenced = text.split(/^ {0,8}```\w*$/m).findLast((_, index) => index % 2 === 1);
        const unwrapped = written.replace(/^[`*]{1,3}(?:json)?|[`*]{1,3}\.?$/g, '');
        const introduced = /^[^\n]*:\n+([[{].*)/s.exec(text)?.[1];
        const [read] = [text, declaredAnswer(text), fenced, unwrapped, introduced].flatMap((each) => parsedJson(each));
        if (read === undefined) return { verdict: 'unanswered', evidence: { problem: 'the answer is not JSON' } };
        const problem = problemWith(read);
        return { verdict: verdictOf(problem === undefined, true), evidence: { read, problem } };
      },
    };
  },
};

function verdictOf(isRight: boolean, isRead: boolean): Verdict {
  if (isRight) return 'right';
  return isRead ? 'wrong' : 'unanswered';
}

/** An ambiguous ground truth gets the reading that it had in version 1, under which it may have been released. */
function expectedNumber(truth: string): { expected: number; ambiguity?: string } {
  const { value, scaled } = quantityIn(truth) ?? {};
  if (scaled) {
    const ambiguity = `"${truth}" may be ${scaled.count} or ${value}. Write the one that you mean`;
    return { expected: scaled.count, ambiguity };
  }
  if (value !== undefined) {
    // Accounts write a negative amount in brackets.
    const isBracketed = /^\p{Sc}?\(\p{Sc}?[\d.,]+\)$/u.test(truth);
    const ambiguity = `"${truth}" may be ${value} or ${-value}. Write the one that you mean`;
    return { expected: value, ...(isBracketed && { ambiguity }) };
  }
  const [numeral, another] = numeralsIn(truth);
  if (numeral === undefined || another !== undefined) throw new Error('expected one number, such as 1234.5');
  return {
    expected: /(?<!\w)-\p{Sc}?\d/u.test(truth) ? -numeral : numeral,
    ambiguity: `"${truth}" holds more than a number and its unit. Write the number alone, or set answer_type to "exact"`,
  };
}

function expectedLetter(truth: string, choices?: string[]): { expected: string; ambiguity?: string } {
  const letters = [...new Set([letterIn(truth, choices) ?? [], lettersOfText(truth, choices)].flat())];
  const [expected, another] = letters;
  if (expected === undefined) throw new Error('expected the letter of a choice, or its text');
  if (another === undefined) return { expected };
  const spellings = choices?.flatMap((choice, index) =>
    letters.includes(letterAt(index)) ? `"${letterAt(index)}. ${choice}"` : [],
  );
  return {
    expected,
    ambiguity: `"${truth}" is ambiguous: it names more than one choice. Write ${spellings?.join(' or ')}`,
  };
}

function textOf(truth: unknown): string {
  if (typeof truth === 'object') throw new Error('expected text or a number');
  // From 1e21 on, JavaScript writes a number with an exponent, so it does not appear exact to the last digit.
  if (Number.isInteger(truth) && !Number.isSafeInteger(truth) && Math.abs(Number(truth)) < 1e21) {
    throw new Error('a JSON number this long loses digits; put it in quotes, with answer_type "exact"');
  }
  return String(truth);
}

function wordsIn(text: string): number {
  return text.split(' ').length;
}

/** A list of the one value, or an empty one. */
function parsedJson(text = ''): unknown[] {
  try {
    return [JSON.parse(text)];
  } catch {
    return [];
  }
}
