import { FUNCTION_NAME } from './latex.ts';
import { replaced } from './markup.ts';
import { isUnit } from './unit.ts';

const MOST_CHARS = 500;
const SCALES = new Map(
  Object.entries({
    dozen: 12,
    hundred: 100,
    thousand: 1e3,
    lakh: 1e5,
    crore: 1e7,
    million: 1e6,
    billion: 1e9,
    trillion: 1e12,
  }),
);
const SCALE = new RegExp(`^ ?(${[...SCALES.keys()].join('|')})s?\\b`, 'i');
const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const NUMBER_WORD = `(?:${[...SMALL, ...TENS].join('|')})`;

const NUMERAL =
  /(?:(?:[1-9]\d{0,2}(?:[, ']\d{3})+(?!\d)|[1-9]\d?(?:,\d\d)+,\d{3}(?!\d)|\d+)(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?/gi;
const TOKEN = new RegExp(` ?(${NUMERAL.source}|[-+*/^√π()])`, 'giy');
/** A hyphen that joins a word to the number is no sign. */
const START = /(?:(?<![\p{L}\d])[-+] ?)?(?:[(√][- ]?)*(?:\.?\d|π)/u;

/** Other spellings of what `TOKEN` and `SCALE` know; and currency, which is dropped. */
const SPELLINGS: [RegExp, string][] = [
  [/(?<=\p{Sc}[\d.,]{1,20}) ?(?:M|mn?)\b/gu, ' million'],
  [/(?<=\p{Sc}[\d.,]{1,20}) ?(?:B|bn)\b/gu, ' billion'],
  [/(?<=\p{Sc}[\d.,]{1,20}) ?(?:T|tn)\b/gu, ' trillion'],
  [/(?<=\d)[kK](?!\p{L})/gu, ' thousand'],
  [/(?<=\d)(?<!\b0\.\d+)M\b(?! [A-Z])/g, ' million'],
  [/(?<=\d) ?bn\b/g, ' billion'],
  [/\b(?:USD|EUR|GBP|INR|Rs\.?|R(?=\d)) ?(?=\d)|(?<=\d)(?:\/-|\*\*)$/g, ''],
  [/^ ?(?:->|<(?=[^<>]+>$))|(?<=^<[^<>]+)>$/g, ''],
  [/(?:\b[A-Z]{1,2})?\p{Sc} ?/gu, ''],
  [/(?<=(?<![\p{L}'])[a-z]) ([-+]) ?(?=\d)/gu, '$1'],
  [/(?<=\p{L}) - /gu, ': '],
  [/\b(?:negative|minus) |负/gi, '-'],
  [/(?<![a-z])(?:sqrt|(?:the )?square root of) ?/gi, '√'],
  [/(?<![a-z])pi\b/gi, 'π'],
  [/\*\*/g, '^'],
  [/[×·⋅]|(?<=\d ?)x(?= ?\d)/g, '*'],
  [/(?<![\d.])(\d+) (\d+\/\d+)/g, '($1+$2)'],
];

/** Words that offer a second value, or withdraw the first. */
const HEDGE = /\b(?:or|not|maybe|perhaps|possibly|if|unless|but)\b|n't\b/i;
/** "because…", "That is…", a citation, or a few words in brackets that do not go on with the calculation. */
const REMARK =
  /(?<=\d.*)(?:,? (?:because|since) .*|\. (?:That|This|It|Let me) .*|\.? ?\[\d+\]| \((?!x |times|\w+llion|thousand)\$?\w.* .*\))$/;
const SEVERAL_RESULTS = /=.*(?:(?:[,;.] | and ).*|\d [a-z] ?)=/;
/** Before the number: what makes it a bound, or part of something else. */
const CHANGES_BEFORE =
  /[<>≤≥≠±∓^\\*√∛∜|∞]|[+/]\W*$|\{-\}|!=|[\p{sc=Latin}\p{sc=Greek}_]-?$|n't $|\b(?:[Nn]ot|than(?: or equal to)?|[Bb]elow|[Aa]bove|[Ee]xcept|exceeds|[Uu]p to|times|third|quarter|[Aa]t least|[Aa]t most|[Uu]nder|[Oo]ver|[Hh]alf|[Tt]wice|root)(?: of)? $/u;
const FUNCTION_BEFORE = new RegExp(`\\b${FUNCTION_NAME}(?: of)? $`, 'i');
const ANOTHER_IN_WORDS = new RegExp(`(?:^ (?:plus |times |-)|\\bor )${NUMBER_WORD}\\b`);
const DECLINED =
  /\b(?:cannot|can't|unable to|impossible to|not possible to|don't|do not) (?:be )?(?:determin|tell|say|answer|know|calculat|comput|solv)|\b(?:not enough|insufficient) information/i;
/** "0.75 (3/4)" and "3/4 or 0.75" */
const RESTATED = /^(\D*\d.*?),? (?:\((?:or )?(\D*\d.*)\)|or (\D*\d.*))$/;

export interface Quantity {
  value: number;
  /** Of "5 million": the word, and the 5. */
  scaled?: { word: string; count: number };
}

/** The one number that plain text states, without its unit. Null for none, for two, and for a mark that is not understood. */
export function quantityIn(plain: string): Quantity | null {
  if (plain.length > MOST_CHARS || DECLINED.test(plain)) return null;
  const [, first = '', bracketed, alternative = ''] = RESTATED.exec(plain) ?? [];
  const [one, other] = [first, bracketed ?? alternative].map(soleQuantity);
  return one && one.value === other?.value ? one : soleQuantity(plain);
}

function soleQuantity(plain: string): Quantity | null {
  const text = replaced(inDigits(plain) ?? resultIn(plain), SPELLINGS);
  const start = text.search(START);
  if (start < 0 || [CHANGES_BEFORE, FUNCTION_BEFORE].some((change) => change.test(text.slice(0, start)))) return null;
  const { value, rest } = evaluate(text.slice(start));
  const [scale = '', word = ''] = SCALE.exec(rest.toLowerCase()) ?? [];
  const unit = rest.slice(scale.length);
  if (!Number.isFinite(value) || !isUnit(unit) || ANOTHER_IN_WORDS.test(unit) || SCALE.test(unit)) return null;
  const factor = SCALES.get(word);
  return factor ? { value: rounded(value * factor), scaled: { word, count: value } } : { value };
}

/** The digits in the text, whatever stands around them. */
export function numeralsIn(plain: string): number[] {
  return (plain.match(NUMERAL) ?? []).map(valueOfNumeral);
}

/** Only a whole answer below a hundred, since in a sentence "one" is seldom the result. */
function inDigits(plain: string): string | undefined {
  const [first = '', second, third] = plain.toLowerCase().split(/[- ]/);
  if (second === undefined && SMALL.includes(first)) return String(SMALL.indexOf(first));
  const ones = SMALL.indexOf(second ?? 'zero');
  const isNumber = TENS.includes(first) && ones >= 0 && ones < 10 && third === undefined;
  return isNumber ? `${TENS.indexOf(first) + 2}${ones}` : undefined;
}

/** Without the working before "=", and the reason or remark after the result. */
function resultIn(plain: string): string {
  if (HEDGE.test(plain)) return plain;
  const claim = plain.replace(REMARK, '');
  return SEVERAL_RESULTS.test(claim) ? claim : claim.replace(/^.*(?<![<>!])(?:=>?|≈)/, '');
}

/**
 * Evaluates the start of the text: signs, fractions, powers, roots, π and their products. A sum counts only in
 * brackets, since 5-6 may be a range.
 */
function evaluate(text: string): { value: number; rest: string } {
  const tokens = [...text.matchAll(TOKEN)];
  let next = 0;
  const peek = (ahead = 0) => tokens[next + ahead]?.[1] ?? '';
  const take = (token: string) => peek() === token && ++next > 0;

  function atom(): number {
    if (take('π')) return Math.PI;
    if (take('√')) return Math.sqrt(atom());
    if (!take('(')) return valueOfNumeral(tokens[next++]?.[1] ?? 'none');
    let sum = product();
    while (peek() === '+' || peek() === '-') sum += product();
    // A bracket that stays open here closes after the unit.
    take(')');
    return sum;
  }
  function factor(): number {
    if (take('-')) return -factor();
    take('+');
    const base = atom();
    return take('^') ? base ** factor() : base;
  }
  function product(): number {
    let value = factor();
    // An operator with no number after it is part of a unit, as in 5/hour.
    for (;;) {
      if (peek(1) && take('/')) value /= factor();
      else if ((peek(1) && take('*')) || peek() === '√' || peek() === 'π') value *= factor();
      else return value;
    }
  }

  const value = product();
  const rest = text.slice(tokens.slice(0, next).reduce((length, [token]) => length + token.length, 0));
  return { value: next > 2 ? rounded(value) : value, rest };
}

function valueOfNumeral(numeral: string): number {
  return Number(numeral.replace(/[, ']/g, ''));
}

/** Takes off the floating-point error of a calculation, which would keep 1.1 × 10^2 from being 110. */
function rounded(value: number): number {
  return Number.isSafeInteger(value) ? value : Number(value.toPrecision(15));
}
