import type { Content } from './digest.ts';
import { letterAt } from './runtime/choice.ts';
import { ANSWER_FILE, type AnswerType, type BenchmarkTask, INPUTS, OUTPUTS, WORKSPACE } from './runtime/contract.ts';

// The digest does not cover the wording in this file, yet scores depend on it: treat it as a stored format.

const DEFAULT_MAX_TURNS = 30;
const ANSWER_FORMS: Record<AnswerType, string> = {
  exact: 'End your reply with a line "Answer: " followed by the answer alone.',
  pattern: 'End your reply with a line "Answer: " followed by the answer alone.',
  number: 'End your reply with a line "Answer: " followed by one decimal number.',
  choice: 'End your reply with a line "Answer: " followed by the letter of your choice.',
  json_schema: 'Reply with JSON alone.',
};

/** `instruction.md`, for an agent that has a shell. */
export function instructionOf(task: BenchmarkTask, settings: Content['settings']): string {
  const tools = toolsOf(task, settings).map(
    ({ name, description, parameters }) => `- ${name}: ${description}\n  Arguments: ${JSON.stringify(parameters)}`,
  );
  return paragraphs([
    settings.instructions,
    questionOf(task),
    task.tools && `You may call these tools from a shell, as \`call-tool NAME 'JSON_ARGUMENTS'\`:\n${tools.join('\n')}`,
    `Write your reply to ${OUTPUTS}/${ANSWER_FILE}.`,
  ]).concat('\n');
}

/** `brief.json`: the same task in parts, for an agent that presents it through a chat API. */
export function briefOf(task: BenchmarkTask, settings: Content['settings']) {
  return {
    schemaVersion: 1,
    instructions: settings.instructions ?? null,
    question: questionOf(task),
    tools: toolsOf(task, settings),
    attachments: task.attachments?.map(({ name }) => name) ?? [],
    files: task.files ?? [],
    maxTurns: settings.limits?.maxTurns ?? DEFAULT_MAX_TURNS,
  };
}

function questionOf({ prompt, choices, attachments, files, answerType }: BenchmarkTask): string {
  return paragraphs([
    prompt,
    choices?.map((choice, index) => `${letterAt(index)}. ${choice}`).join('\n'),
    attachments && `Attached, and not writable: ${attachments.map(({ name }) => `${INPUTS}/${name}`).join(', ')}`,
    files && `Work in ${WORKSPACE}, and deliver: ${files.map((name) => `${OUTPUTS}/${name}`).join(', ')}`,
    answerType && ANSWER_FORMS[answerType],
  ]);
}

function toolsOf(task: BenchmarkTask, { tools = {} }: Content['settings']) {
  return Object.entries(tools)
    .filter(([name]) => task.tools?.includes(name))
    .map(([name, definition]) => ({ name, ...definition }));
}

function paragraphs(texts: (string | undefined)[]): string {
  return texts.filter(Boolean).join('\n\n');
}
