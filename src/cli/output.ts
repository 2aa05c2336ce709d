import { EXIT, type ExitCode, messageOf, UserError } from '../errors.ts';
import type { Section } from '../report/document.ts';
import { inert, renderTerminal } from '../report/terminal.ts';

/** Standard output gets the result and nothing else: one JSON document with `--json`, the sections without. */
export function print(json: boolean | undefined, document: object, sections: () => Section[]): void {
  const { stdout, env } = process;
  const colour = !env.NO_COLOR && (env.FORCE_COLOR ? env.FORCE_COLOR !== '0' : stdout.isTTY && env.TERM !== 'dumb');
  const columns = stdout.isTTY ? stdout.columns || undefined : undefined;
  const text = json ? inertJson(JSON.stringify(document, null, 2)) : renderTerminal(sections(), { colour, columns });
  stdout.write(`${text}\n`);
}

/** Escapes `##[`, which GitHub would read as a workflow command in a job's log. The JSON's value is unchanged. */
export function inertJson(json: string): string {
  return json.replaceAll('##[', '##\\u005b');
}

/** Progress and notes go to standard error. */
export function log(line: string): void {
  process.stderr.write(`${inert(line)}\n`);
}

export function printFailure(error: unknown, { json, isPrinted }: { json: boolean; isPrinted: boolean }): ExitCode {
  const known = error instanceof UserError ? error : undefined;
  const problems = known?.problems ?? [messageOf(error)];
  if (!isPrinted)
    log(known?.message ?? `This is a fault in Flotilla; please report it.\n${(error as Error).stack ?? error}`);
  if (json) print(true, { schemaVersion: 1, error: problems.join('\n'), problems, ...known?.details }, () => []);
  return known?.exitCode ?? EXIT.badInput;
}
