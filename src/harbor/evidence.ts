import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Cell } from '../model/cell.ts';
import type { Evidence } from '../model/receipt.ts';
import { readTail } from '../untrusted-files.ts';

const LAST_LINES = 3;
const LINE_CHARS = 500;
const LOG_TAIL_BYTES = 64 * 1024;
const VERIFIER_TAIL_BYTES = 1200;
const AGENT_LOG = /\.(txt|log|jsonl)$/;

/**
 * The line with which an agent's own event stream reports a failed request. Such agents can exit 0 after it.
 * What a task printed is escaped inside a string there, and so cannot match.
 */
const ERROR_EVENT =
  /^\{(?:"type": ?"(?:error|turn\.failed)"|"type": ?"result".*"is_error": ?true|"error": ?\{|.*"stopReason": ?"error")|^API Error: /;

/**
 * The part of an exception message that states the cause. For a failed command, Harbor's message holds the task's
 * instruction and the command's whole output, where a task can mention any error. Only the last lines describe the
 * crash, so we keep just those.
 */
export function lastWords(message: string): string {
  const [, exit, stdout, stderr] =
    /^(Command failed \(exit -?\d+\)).*\nstdout: (.*)\nstderr: (.*)$/s.exec(message) ?? [];
  if (exit === undefined) return clip(message.trim(), LINE_CHARS * LAST_LINES);
  return [exit, ...[stdout, stderr].flatMap((output) => (output === 'None' ? [] : lastLines(output ?? '')))].join('\n');
}

/** Collects evidence from the logs in a trial's folder. A log that cannot be read is skipped. */
export function readEvidence(folder: string, contextLog?: Cell['contextLog']): Evidence {
  const logs = agentLogs(join(folder, 'agent')).map((file) => readTail(file, LOG_TAIL_BYTES).trimEnd().split('\n'));
  const errorEvent = logs.flatMap((lines) => lines.slice(-LAST_LINES)).findLast((line) => ERROR_EVENT.test(line));
  return {
    agentLastWords: logs
      .flatMap((lines) => lastLines(lines.slice(-20).join('\n')))
      .slice(-2 * LAST_LINES)
      .join('\n'),
    providerError: errorEvent
      ? clip(errorEvent.slice(Math.max(0, errorEvent.lastIndexOf('"stopReason"'))), 2 * LINE_CHARS)
      : '',
    verifierTail: stripVTControlCharacters(readTail(join(folder, 'verifier', 'test-stdout.txt'), VERIFIER_TAIL_BYTES)),
    peakContext:
      contextLog && lastFigure(readTail(join(folder, 'agent', contextLog.file), LOG_TAIL_BYTES), contextLog.key),
  };
}

function agentLogs(folder: string): string[] {
  try {
    const names = lstatSync(folder).isDirectory() ? readdirSync(folder) : [];
    return names
      .filter((name) => AGENT_LOG.test(name))
      .sort()
      .slice(0, 10)
      .map((name) => join(folder, name));
  } catch {
    return [];
  }
}

function lastFigure(log: string, key: string): number | undefined {
  const after = log.split(JSON.stringify(key)).slice(1).at(-1);
  const figure = /^\s*:\s*(\d+)/.exec(after ?? '')?.[1];
  return figure === undefined ? undefined : Number(figure);
}

function lastLines(text: string): string[] {
  const lines = stripVTControlCharacters(text).split('\n');
  return lines
    .filter((line) => line.trim())
    .slice(-LAST_LINES)
    .map((line) => clip(line.trim(), LINE_CHARS));
}

function clip(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most / 2)} … ${text.slice(-most / 2)}` : text;
}
