import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { UserError } from '../errors.ts';
import type { QuestionSource } from './config.ts';
import type { Row } from './rows.ts';
import type { BenchmarkTask } from './runtime/contract.ts';

const MOST_SHOWN = 20;

/** A question as its file has it, and as it was understood. */
interface ReadQuestion {
  row: Row;
  fields: QuestionSource['fields'];
  /** The answer type that the row names. Under outside scoring, the task has none. */
  givenType: string | undefined;
  task: BenchmarkTask;
}

/** Where the file's format leaves it open what the ground truth is: the two readings, and how to write it. */
export function spellingAmbiguity(question: ReadQuestion): string | undefined {
  return question.row.delimiter ? cellAmbiguity(question) : unquotedAmbiguity(question);
}

/** JSON reads an unquoted 3.10 as 3.1, which is another text. */
function unquotedAmbiguity({ row, fields = {}, givenType, task }: ReadQuestion): string | undefined {
  const { answerType = givenType } = task;
  if (answerType !== 'exact' && answerType !== 'choice' && answerType !== 'pattern') return undefined;
  for (const field of ['ground_truth', 'choices'] as const) {
    const name = fields[field] ?? field;
    if (typeof name !== 'string' || ![row.fields[name]].flat().some((value) => typeof value === 'number')) continue;
    const { source = '' } = row;
    const tree = parseTree(source);
    const node = tree && findNodeAtLocation(tree, [name]);
    for (const { type, offset, length, value } of node?.children ?? (node ? [node] : [])) {
      const written = source.slice(offset, offset + length);
      if (type === 'number' && written !== String(value)) {
        return `${field}: ${written} without quotes is the number ${value}. To keep its spelling, write "${written}"`;
      }
    }
  }
  return undefined;
}

/** A CSV file does not say which cells are numbers, or what its commas mean. */
function cellAmbiguity({ row, givenType, task: { answerType, groundTruth } }: ReadQuestion): string | undefined {
  const cell = String(groundTruth);
  if (answerType === 'number' && row.delimiter === ';' && /^-?\d{1,3},\d{3}$/.test(cell)) {
    return `ground_truth: the comma in ${cell} may mark decimals or thousands. Write ${cell.replace(',', '.')} or ${cell.replace(',', '')}`;
  }
  const mayBeNumber =
    typeof groundTruth === 'string' && /^[-+−]?\p{Sc}?\d[\d, ']*(\.\d+)?(e[-+]?\d+)? ?[%\p{Sc}]?$/iu.test(cell);
  if (answerType !== 'exact' || givenType || !mayBeNumber) return undefined;
  return `ground_truth: ${cell} may be a number or a text. Set answer_type to "number" or "exact"`;
}

/** Throws for ambiguous ground truths. A release cannot change and must still run, so for one it gives them as warnings. */
export function requireUnambiguous(
  { ambiguities, digest }: { ambiguities: string[]; digest: string },
  releases: { digest: string }[],
): string[] {
  const more = ambiguities.length - MOST_SHOWN;
  const shown = [...ambiguities.slice(0, MOST_SHOWN), ...(more > 0 ? [`${more} more rows are ambiguous.`] : [])];
  if (shown.length === 0 || releases.some((release) => release.digest === digest)) return shown;
  throw new UserError(shown);
}
