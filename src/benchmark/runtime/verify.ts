import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { inspect } from 'node:util';
import { messageOf } from '../../errors.ts';
import type { Check, Grading } from '../grading.ts';
import {
  ANSWER_FILE,
  type AuthorCode,
  fileTypeOf,
  JUDGES_VERSION,
  type SealedTask,
  type ToolCall,
} from './contract.ts';
import { judge } from './judges.ts';
import { OPENERS } from './open-file.ts';

const MOST_ANSWER_MIB = 1;
const MOST_FILE_MIB = 256;

interface Submission {
  outputs: string;
  traceFile: string;
}

/** Grades the agent's output. If the benchmark's own code fails, the score is null, never 0. */
export async function verify(task: SealedTask, loadCode: () => AuthorCode, submission: Submission): Promise<Grading> {
  const grading: Grading = {
    schemaVersion: 1,
    task: task.id,
    prompt: task.prompt,
    choices: task.choices,
    groundTruth: task.groundTruth ?? null,
    rubric: task.rubric,
    answer: readAnswer(submission.outputs),
    trace: [],
    checks: [],
    score: null,
  };
  try {
    if (task.tools) grading.trace = readTrace(submission.traceFile);
    for (const name of task.files ?? []) grading.checks.push(await checkFile(submission.outputs, name));
    if (task.scoring === 'external') return grading;
    if (task.answerType) {
      const { verdict, evidence } = judge(task.answerType, task, grading.answer ?? '');
      grading.judge = { version: JUDGES_VERSION, verdict: grading.answer === null ? 'unanswered' : verdict };
      grading.checks.push({ name: task.answerType, score: Number(grading.judge.verdict === 'right'), evidence });
    }
    if (task.evaluators) {
      const code = loadCode();
      for (const name of task.evaluators) grading.checks.push(await evaluate(name, code, task, grading));
    }
    return { ...grading, score: Math.min(...grading.checks.map((check) => check.score)) };
  } catch (error) {
    return { ...grading, fault: messageOf(error) };
  }
}

async function evaluate(name: string, code: AuthorCode, task: SealedTask, grading: Grading): Promise<Check> {
  const { id, prompt, groundTruth: expected } = task;
  const input = { id, prompt, expected, answer: grading.answer ?? '', trace: grading.trace as ToolCall[] };
  try {
    const result = await code.evaluators?.[name]?.(structuredClone(input));
    const verdict = Object(typeof result === 'object' ? result : { score: result });
    const { pass: score = verdict.score, evidence = null } = verdict;
    if (typeof score !== 'boolean' && !(typeof score === 'number' && score >= 0 && score <= 1)) {
      throw new Error(`it returned ${inspect(result)}, not true, false, { pass } or { score } from 0 to 1`);
    }
    return { name, score: Number(score), evidence: JSON.parse(JSON.stringify(evidence)) };
  } catch (error) {
    throw new Error(`evaluator "${name}" crashed: ${messageOf(error)}`);
  }
}

async function checkFile(outputs: string, name: string): Promise<Check> {
  const type = fileTypeOf(name);
  try {
    const bytes = readOutput(outputs, name, MOST_FILE_MIB);
    if (type) await OPENERS[type](bytes);
    return { name: `file ${name}`, score: 1, evidence: { bytes: bytes.length, openedAs: type ?? null } };
  } catch (error) {
    return { name: `file ${name}`, score: 0, evidence: { problem: messageOf(error) } };
  }
}

function readAnswer(outputs: string): string | null {
  try {
    return new TextDecoder().decode(readOutput(outputs, ANSWER_FILE, MOST_ANSWER_MIB)).trim();
  } catch {
    return null;
  }
}

function readOutput(outputs: string, name: string, mostMib: number): Buffer {
  if (!existsSync(join(outputs, name))) throw new Error('it is missing');
  // The ground truth is in this container, so a symbolic link must not lead out of /outputs.
  const path = realpathSync(join(outputs, name));
  const stats = statSync(path);
  if (!path.startsWith(realpathSync(outputs) + sep) || !stats.isFile()) throw new Error('it is not a file in /outputs');
  if (stats.size === 0) throw new Error('it is empty');
  if (stats.size > mostMib * 1024 * 1024) throw new Error(`it is over ${mostMib} MiB`);
  return readFileSync(path);
}

/**
 * The tool server creates the file when it starts. So a missing file means a lost trace, not that no tool was called.
 */
function readTrace(file: string): ToolCall[] {
  if (!existsSync(file)) throw new Error('the trace of tool calls was not collected');
  const lines = readFileSync(file, 'utf8').split('\n');
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}
