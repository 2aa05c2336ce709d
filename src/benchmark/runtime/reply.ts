/** The first two stages of reading a reply: drop the reasoning, then find the final answer. */

const REASONING = '(?:\\w{1,20}:)?(?:think|thinking|thoughts?|reasoning|reflection|analysis|scratchpad)';
const OPENS = `<${REASONING}(?: [^<>]{0,100})?>|\\[think\\]|◁think▷|<\\|begin_of_thought\\|>|<\\|channel\\|>analysis`;
const CLOSES = `</${REASONING}>|\\[/think\\]|◁/think▷|<\\|end_of_thought\\|>|<\\|channel\\|>final<\\|message\\|>`;
/** Also any other control token. */
const TAG = new RegExp(`(${OPENS})|(${CLOSES})|<\\|\\w{1,30}\\|>|</s>(?=\\s*$)`, 'gi');
const NEARBY_CHARS = 200;

/** Some servers leave out the opening tag, and a reply that was cut off lacks the closing one. */
export function withoutReasoning(reply: string): string {
  let kept: string[] = [];
  let isReasoning = false;
  let from = 0;
  for (const { 0: tag, 1: opens, 2: closes, index } of reply.matchAll(TAG)) {
    if (!isReasoning && (opens || closes) && isMentioned(reply, index, index + tag.length)) continue;
    if (!isReasoning) kept.push(reply.slice(from, index));
    from = index + tag.length;
    if (closes && !isReasoning) kept = [];
    if (opens || closes) isReasoning = Boolean(opens);
  }
  if (!isReasoning) kept.push(reply.slice(from));
  return kept.join('\n').replace(/\r\n?/g, '\n').trim();
}

/** A tag is only text in quotes, in a JSON string, and where it is the whole answer. */
function isMentioned(reply: string, start: number, end: number): boolean {
  const before = reply.slice(Math.max(0, start - NEARBY_CHARS), start);
  const after = reply.slice(end, end + NEARBY_CHARS);
  return (
    /^(?:``|""|'')$/.test(before.slice(-1) + after.charAt(0)) ||
    (/(?:": ?|\[|", ?)"[^"\n]*$/.test(before) && /^[^"\n]*"\s*[,\]}]/.test(after)) ||
    (/answer: $/i.test(before) && after.trim() === '')
  );
}

export interface FinalAnswer {
  text: string;
  /** False when nothing in the reply marks an answer, so that `text` is all of it. */
  isMarked: boolean;
}

const EMPHASIS = '[*_]{0,3}';
const NAME = '(?:(?:the|my) )?(?:(?:final|exact|correct) )?answer';
const LINE_START = '^(?:[-+>#*] ?|[ \\t]|\\p{Extended_Pictographic}\\uFE0F?){0,8}?';
const SENTENCE_START = '(?<=[.!?] |。|\\b(?:so|thus|therefore|hence|actually), )';
/** "Answer:" at the start of a line or sentence, or "Answer" as a heading. */
const LABEL = new RegExp(
  [
    `(?:${LINE_START}|${SENTENCE_START})${EMPHASIS}(?:${NAME}|(?:最终)?答案)${EMPHASIS} ?[:：]`,
    `^#{0,6} ?${EMPHASIS}(?:step \\d+: )?${NAME}${EMPHASIS} *$(?=\\s*\\S)`,
  ].join('|'),
  'gimu',
);
/** Keeps out "I hope the answer is useful". */
const NOT_IN_PASSING = '(?<!\\b(?:hope|if|whether) \\w{1,4} (?:final )?)';
/** As good as a label, unless prose follows: "the final answer is rounded". */
const CONCLUSION = new RegExp(`${NOT_IN_PASSING}\\bfinal answer${EMPHASIS}(?: is\\b:?|:)`, 'gi');
const PROSE = /^\s*(?:[a-z]{3,}ed|given|correct|an?|in|I [a-z]+)\b/;
const PHRASE = new RegExp(
  `${NOT_IN_PASSING}\\b(?:answer is\\b:?|final answer:|(?:correct|right|best) (?:choice|option)(?: is\\b:?|:))|答案[是为]`,
  'gi',
);
/** What follows a label: a fence, a displayed formula, a list, or else one line, with an "or" on the next. */
const BLOCK =
  /^(?:```\w*\n(?<code>.*?)```|\\\[.*?\\\][^\n]*|\$\$.*?\$\$[^\n]*|(?:[-*•] [^\n]*(?:\n|$)){2,}|[^\n]*(?:\n[oO]r [^\n]*)?)/s;

/** The ways to mark an answer, the most explicit first. Each finds the last of its kind. */
const MARKS: ((text: string) => string | undefined)[] = [
  (text) => blockOf(declaredAnswer(text)),
  (text) =>
    text
      .replace(/\n{1,2}or\s/gi, ' or ')
      .split('\n')
      .findLast((line) => line.includes('\\boxed')),
  (text) => blockOf(afterLast(PHRASE, text)),
  (text) => /\n\n(\*\*[^*\n]+(?<![!?])\*\*)\.?$/.exec(text)?.[1],
  // GSM8K's own forms, which models have learnt.
  (text) => /(?:\s#### ?|\nA: )([-*$]{0,4}\d[\d.,]*[*%]{0,2}(?: [a-z]+)?\.?)$/.exec(text)?.[1],
];

/** Takes a reply without its reasoning. */
export function finalAnswer(text: string): FinalAnswer {
  for (const mark of MARKS) {
    const marked = mark(text)?.trim();
    if (marked !== undefined) return { text: soleBox(marked) ?? marked, isMarked: true };
  }
  return { text, isMarked: false };
}

/** All that stands in the last `<answer>` tags, or after the last label. */
export function declaredAnswer(text: string): string | undefined {
  const tagged = afterLast(/<(?:final_)?answer>/gi, text)?.split(/<\/(?:final_)?answer>/i)[0];
  const labelled = afterLast(LABEL, tagged ?? text);
  const concluded = afterLast(CONCLUSION, labelled ?? tagged ?? text);
  return concluded !== undefined && !PROSE.test(concluded) ? concluded : (labelled ?? tagged);
}

function afterLast(mark: RegExp, text: string): string | undefined {
  const last = [...text.matchAll(mark)].at(-1);
  if (!last) return undefined;
  const end = last.index + last[0].length;
  // Emphasis that is open at the mark closes right after it, or further along the line.
  const runs = text.slice(text.lastIndexOf('\n', end - 1) + 1, end).match(/\*+(?! )|(?<=\S)\*+|\b_+|_+\b/g) ?? [];
  const open = runs.length % 2 === 1 ? runs.at(-1) : undefined;
  return open ? text.slice(end).replace(open, '') : text.slice(end);
}

function blockOf(rest: string | undefined): string | undefined {
  if (rest === undefined) return undefined;
  const block = BLOCK.exec(rest.trim());
  const text = block?.groups?.code ?? block?.[0];
  // On a line of its own, a dash and a space are a bullet and no sign.
  return /^ *\n/.test(rest) ? text?.replace(/^- (?=[^\n]*$)/, '') : text;
}

/** Narrows a sentence to its `\boxed{}`, unless it offers another answer, or a sign or factor stands outside the box. */
function soleBox(line: string): string | undefined {
  const start = line.search(/\\boxed ?\{/);
  if (start < 0) return undefined;
  let depth = 0;
  const closes = (char: string) => (char === '{' ? ++depth : char === '}' ? --depth : -1) === 0;
  const end = start + line.slice(start).split('').findIndex(closes) + 1;
  const [before, box, after] = [line.slice(0, start).slice(-20), line.slice(start, end), line.slice(end)];
  const hasRival =
    /\bor\b/.test(before) ||
    /^\W*or\b|\bor\b.{0,20}[\d\\A-Z]/.test(after) ||
    after.replaceAll(box, '').includes('\\boxed');
  const hasOperator =
    /(?:[-−–—+^/{\d√×±]|\\(?:sqrt|times|cdot|pm)|\bnot) ?\$?$/.test(before) ||
    /^\$? ?(?:[-+^/π√×⁻⁰¹²³⁴-⁹]|\\(?:pi|sqrt|times|cdot)|\w+llion|thousand)/.test(after);
  return box === '' || hasRival || hasOperator ? undefined : box;
}
