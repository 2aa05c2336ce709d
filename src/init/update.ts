import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { z } from 'zod';
import { unique } from '../collections.ts';
import { UserError } from '../errors.ts';
import { MEBIBYTE, readText } from '../files.ts';
import { readStored } from '../stored.ts';

/** The workflows as `init` last wrote them. What a workflow has beyond its original is the user's edit. */
export const ORIGINALS_FILE = '.github/flotilla-originals.json';

export const originalsSchema = z.object({
  schemaVersion: z.literal(1),
  workflows: z.record(z.string(), z.array(z.string())).describe("Each file's lines, by its path."),
});

export interface Update {
  /** What to write, by path. */
  files: [path: string, text: string][];
  /** Why these files are written only with --force. */
  obstacles: string[];
  /** What to say if they are. */
  warnings: string[];
}

/** Long enough that no line of a workflow looks like one of git's markers. */
const MARKER_SIZE = 20;
const CONFLICT = /^<{20}.*\n([\s\S]*?)^\|{20}.*\n([\s\S]*?)^={20}\n([\s\S]*?)^>{20}.*\n/gm;
const MOST_LINES_SHOWN = 30;

/** Brings each workflow up to its new text, and keeps the user's edits. Only reads. */
export function updateWorkflows(workflows: Map<string, string>): Update {
  const originals = existsSync(ORIGINALS_FILE)
    ? readStored(ORIGINALS_FILE, 'copy of the workflows', originalsSchema).value.workflows
    : {};
  const updates = [...workflows].map(([path, text]) => updateOf(path, originals[path]?.join('\n'), text));
  const lines = Object.fromEntries([...workflows].map(([path, text]) => [path, text.split('\n')]));
  const stored = JSON.stringify({ schemaVersion: 1, workflows: { ...originals, ...lines } }, null, 2);
  return {
    files: [...updates.flatMap(({ files }) => files), [ORIGINALS_FILE, `${stored}\n`]],
    obstacles: updates.flatMap(({ obstacles }) => obstacles),
    warnings: updates.flatMap(({ warnings }) => warnings),
  };
}

/** Undefined where there is no such file. Git may have checked it out with CRLF. */
export function currentText(path: string): string | undefined {
  return existsSync(path) ? readText(path, 'file', 16 * MEBIBYTE).replaceAll('\r\n', '\n') : undefined;
}

function updateOf(path: string, original: string | undefined, next: string): Update {
  const current = currentText(path) ?? next;
  if (current === next || current === original) return { files: [[path, next]], obstacles: [], warnings: [] };
  if (original === undefined) return replacement(path, current, next);

  const clashes: string[] = [];
  const merged = mergeLines(current, original, next).replace(
    CONFLICT,
    (_, yours: string, before: string, ours: string) => {
      const both = before === '' ? joinAdditions(yours, ours) : joinEdits(yours, before, ours);
      if (both === undefined)
        clashes.push(`You have:\n${yours || '(nothing)\n'}init would write:\n${ours.trimEnd() || '(nothing)'}`);
      return both ?? yours;
    },
  );
  return {
    files: [[path, merged]],
    obstacles: clashes.map((clash) => `${path}: you edited lines that init must change. --force keeps yours. ${clash}`),
    warnings: clashes.map((clash) => `${path}: your edit is kept, so change these lines by hand. ${clash}`),
  };
}

/** Without its original, an edit cannot be told from what an earlier version wrote. */
function replacement(path: string, current: string, next: string): Update {
  const kept = new Set(next.split('\n'));
  const lost = current.split('\n').filter((line) => !kept.has(line));
  const more = lost.length > MOST_LINES_SHOWN ? [`and ${lost.length - MOST_LINES_SHOWN} more`] : [];
  const shown =
    lost.length > 0 ? [' The new one lacks these lines:', ...lost.slice(0, MOST_LINES_SHOWN), ...more].join('\n') : '';
  let copy = `${path}.orig`;
  while ((currentText(copy) ?? current) !== current) copy += '.orig';
  return {
    files: [
      [copy, current],
      [path, next],
    ],
    obstacles: [`${path}: this file exists, and differs. --force moves it to ${copy}.${shown}`],
    warnings: [`${path} was moved to ${copy}. Copy your edits from there; init keeps them from now on.${shown}`],
  };
}

/** Where both sides only added whole lines at one place, such as a secret each, all of them stay. */
function joinAdditions(yours: string, ours: string): string | undefined {
  const nameOf = (line: string) => /^\s*([\w-]+)(?:=|: \S)/.exec(line)?.[1];
  const taken = new Set(linesOf(yours).map(nameOf));
  if (linesOf(ours).some((line) => nameOf(line) === undefined)) return undefined;
  return (
    linesOf(ours)
      .filter((line) => !taken.has(nameOf(line)))
      .join('') + yours
  );
}

/** Git sees a conflict in edits to neighbouring lines. Where no line has two different edits, all of them stay. */
function joinEdits(...texts: [yours: string, before: string, ours: string]): string | undefined {
  const [yours = [], before = [], ours = []] = texts.map(linesOf);
  if (yours.length !== before.length || ours.length !== before.length) return undefined;
  const edits = before.map((line, at) => unique([yours[at], ours[at]]).filter((each) => each !== line));
  if (edits.some(({ length }) => length > 1)) return undefined;
  return edits.map(([edit], at) => edit ?? before[at]).join('');
}

function linesOf(text: string): string[] {
  return text.match(/.*\n/g) ?? [];
}

/** A three-way merge, with each conflict between markers. */
function mergeLines(...texts: [yours: string, original: string, ours: string]): string {
  const folder = mkdtempSync(join(tmpdir(), 'flotilla-'));
  try {
    const files = texts.map((text, index) => {
      writeFileSync(join(folder, `${index}`), text.endsWith('\n') ? text : `${text}\n`);
      return `${index}`;
    });
    const args = ['merge-file', '--stdout', '--diff3', `--marker-size=${MARKER_SIZE}`, ...files];
    const {
      exitCode = 128,
      stdout,
      shortMessage,
    } = execaSync('git', args, { cwd: folder, reject: false, stripFinalNewline: false });
    // Up to 127, the exit code counts the conflicts.
    if (exitCode > 127) throw new UserError(`Keeping your edits to the workflows takes git. ${shortMessage}`);
    return stdout;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
