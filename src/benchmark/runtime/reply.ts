/** The first two stages of reading a reply: drop the reasoning, then find the final answer. */

const REASONING = '(?:\\w{1,20}:)?(?:think|thinking|thoughts?|reasoning|reflection|analysis|scratchpad)';
const OPENS = `<${REASONING}(?: [^<>]{0,100})?>|\\[think\\]|◁think▷|<\\|begin_of_thought\\|>|<\\|channel\\|>analysis`;
const CLOSES = `</${REASONING}>|\\[/think\\]|◁/think▷|<\\|end_of_thought\\|>|<\\|channel\\|>final<\\|message\\|>`;
/** Also any other control token. */
const TAG = new RegExp(`(${OPENS})|(${CLOSES})|<\\|\\w{1,30}\\|>`, 'gi');

/** Some servers leave out the opening tag, and a reply that was cut off lacks the closing one. */
export function withoutReasoning(reply: string): string {
  let kept: string[] = [];
  let isReasoning = false;
  let from = 0;
  for (const { 0: tag, 1: opens, 2: closes, index } of reply.matchAll(TAG)) {
    // A tag in quotes is being talked about.
    if (!isReasoning && /^(?:``|""|'')$/.test(reply.charAt(index - 1) + reply.charAt(index + tag.length))) continue;
    if (!isReasoning) kept.push(reply.slice(from, index));
    from = index + tag.length;
    if (closes && !isReasoning) kept = [];
    if (opens || closes) isReasoning = Boolean(opens);
  }
  if (!isReasoning) kept.push(reply.slice(from));
  return kept.join('\n').replace(/\r\n?/g, '\n').trim();
}

export interface FinalAnswer {
  text: string;
  /** False when nothing in the reply marks an answer, so that `text` is all of it. */
  isMarked: boolean;
}

const EMPHASIS = '[*_]{0,3}';
const NAME = '(?:(?:the|my) )?(?:(?:final|exact|correct) )?answer';
const LINE_START = '^(?:[-+>#*] ?|[ \\t]|\\p{Extended_Pictographic}\\uFE0F?){0,8}?';
const SENTENCE_START = '(?<=[.!?] |。|\\b(?:so|thus|therefore|hence), )';
/** "Answer:" at the start of a line or sentence, "Answer" as a heading, or "the final answer is". */
const LABEL = new RegExp(
  [
    `(?:${LINE_START}|${SENTENCE_START})${EMPHASIS}(?:${NAME}|(?:最终)?答案)${EMPHASIS} ?[:：]`,
    `^#{0,6} ?${EMPHASIS}${NAME}${EMPHASIS} *$`,
    `\\bfinal answer${EMPHASIS}(?: is\\b:?|:)`,
  ].join('|'),
  'gimu',
);
const PHRASE = /\b(?:answer|(?:correct|right|best) (?:choice|option)) is\b:?/gi;
/** What follows a label: a fence, a displayed formula, a list, or else one line, with an "or" on the next. */
const BLOCK =
  /^(?:```\w*\n(?<code>.*?)```|\\\[.*?\\\][^\n]*|\$\$.*?\$\$[^\n]*|(?:[-*•] [^\n]*(?:\n|$)){2,}|[^\n]*(?:\n[oO]r [^\n]*)?)/s;

/** The ways to mark an answer, the most explicit first. Each finds the last of its kind. */
const MARKS: ((text: string) => string | undefined)[] = [
  (text) => blockOf(declaredAnswer(text)),
  (text) => text.split('\n').findLast((line) => line.includes('\\boxed')),
  (text) => blockOf(afterLast(PHRASE, text)),
  (text) => /\n\n(\*\*[^*\n]+\*\*)\.?$/.exec(text)?.[1],
  // GSM8K's own forms, which models have learnt.
  (text) => /\n(?:####|A:) ([-\d.,]+)$/.exec(text)?.[1],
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
  const tagged = afterLast(/<answer>/gi, text)?.split(/<\/answer>/i)[0];
  return afterLast(LABEL, tagged ?? text) ?? tagged;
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
  const block = rest === undefined ? undefined : BLOCK.exec(rest.trim());
  return block?.groups?.code ?? block?.[0];
}

/** Narrows a sentence to its `\boxed{}`, unless it offers another answer, or a sign or factor stands outside the box. */
function soleBox(line: string): string | undefined {
  const start = line.search(/\\boxed ?\{/);
  if (start < 0) return undefined;
  let depth = 0;
  const closes = (char: string) => (char === '{' ? ++depth : char === '}' ? --depth : -1) === 0;
  const end = start + line.slice(start).split('').findIndex(closes) + 1;
  const [before, box, after] = [line.slice(0, start).slice(-20), line.slice(start, end), line.slice(end)];
  const hasRival = /\bor\b/.test(before + after) || after.replaceAll(box, '').includes('\\boxed');
  const hasOperator =
    /(?:[-−–+^/{\d]|\\(?:sqrt|times|cdot|pm)|\bnot) ?\$?$/.test(before) ||
    /^\$? ?(?:[-+^/]|\\(?:pi|sqrt|times|cdot)|\w+llion|thousand)/.test(after);
  return box === '' || hasRival || hasOperator ? undefined : box;
}
