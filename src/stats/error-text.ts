const ERROR_CHARS = 100;
const STATED_ERROR = /(?:error|exception)\b|\b(?:fatal|panic(?:ked)?|fault|killed)\b/i;
const TRACEBACK = 'Traceback (most recent call last):';
const PATH = /(?:\w+:\/)?[\w.~-]*(?:\/[\w.@%+~-]+)+\/?/g;
const NUMBER = /\b(?:0x[\da-f]+|[\da-f]{8}(?:-[\da-f]{4,12}){4}|(?=[a-z_]*\d)\w{7,}(?<!Error))\b|\d+(?:[.,:]\d+)*/gi;

/** What differs between tasks in one error: addresses, paths, ids and numbers. */
export const PARTICULARS = new RegExp(`${PATH.source}|${NUMBER.source}`, 'i');

/** The same error reads the same in every task once its particulars are gone. */
export function withoutParticulars(error: string): string {
  return error
    .slice(0, 10 * ERROR_CHARS)
    .replace(PATH, 'PATH')
    .replace(NUMBER, 'N')
    .replace(/\s+/g, ' ')
    .slice(0, ERROR_CHARS);
}

/** An assertion that quotes a program's traceback, without the frames between its first line and the error. */
export function withoutFrames(assertion: string): string {
  if (!assertion.includes(TRACEBACK)) return assertion;
  const [first = '', ...rest] = assertion.split('\n');
  const error = rest.findLast((line) => STATED_ERROR.test(line) && !line.startsWith('assert '));
  return error ? `${first.replace(TRACEBACK, '').trim()} ${error}`.trim() : assertion;
}

/** An error in one line. A failed command's own last error says more than Harbor's wrapping of it. */
export function errorLine(detail: string): string {
  const [first = '', ...rest] = detail.split('\n').filter((line) => line.trim());
  // Older Harbors keep only the start of a command's output, so its last line is not where it ended.
  const lines = rest.filter((line) => !line.endsWith('[truncated]'));
  const stated = lines.findLast((line) => STATED_ERROR.test(line)) ?? (lines.length < rest.length ? '' : rest.at(-1));
  return (/Command failed|Traceback/.test(first) && stated) || first;
}
