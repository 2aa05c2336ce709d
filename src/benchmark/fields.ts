import { distance } from 'fastest-levenshtein';
import { listSome, suggest, UserError } from '../errors.ts';
import { FIELDS, type QuestionSource } from './config.ts';

type Fields = Record<string, unknown>;

/**
 * Maps a question file's field names to ours. Most fields are optional and extra ones are allowed, so a misspelt name
 * would silently drop attachments or a tolerance. We therefore reject misspellings, in rows and in the mapping.
 */
export function fieldMapper(mapping: QuestionSource['fields'] = {}) {
  const sources = FIELDS.map((field) => [field, mapping[field] ?? field] as const);
  const named = Object.entries(mapping).filter((entry): entry is [string, string] => typeof entry[1] === 'string');
  const known = new Set([...FIELDS, ...named.map(([, name]) => name)]);
  const unmapped = FIELDS.filter((field) => !mapping[field]);
  const seen = new Set<string>();

  function requireWellSpelt(name: string, row: Fields): void {
    const meant = unmapped.find((field) => !(field in row) && distance(looseName(field), looseName(name)) <= 1);
    if (!meant) return;
    throw new Error(
      `"${name}" is not a field. Did you mean "${meant}"? Rename it, or map ${meant} in questions.fields: to "${name}", or to () => null.`,
    );
  }

  return {
    /** Ours, and those that the mapping names. */
    names: [...known],

    map(row: Fields, index: number): Fields {
      for (const name of Object.keys(row)) {
        if (!known.has(name) && !isEmpty(row[name])) requireWellSpelt(name, row);
        seen.add(name);
      }
      const mapped: Record<string, unknown> = {};
      for (const [field, source] of sources) {
        const value = typeof source === 'string' ? row[source] : source(row, index);
        if (!isEmpty(value)) mapped[field] = value;
        else if (field === 'task_id' || field === 'task_question') {
          const has = listSome(Object.keys(row), 12);
          throw new Error(
            `${field} is missing or empty. The row has: ${has}. Fill it in, or map it in questions.fields.`,
          );
        }
      }
      return mapped;
    },

    /** Call it after the last row. */
    requireAllFound(path: string): void {
      const problems = named
        .filter(([, name]) => !seen.has(name))
        .map(
          ([field, name]) =>
            `${path}: no row has "${name}", which questions.fields.${field} names. ${suggest(name, seen)}`,
        );
      if (problems.length > 0) throw new UserError(problems);
    },
  };
}

/** Exporters write an empty cell in any of these ways. */
function isEmpty(value: unknown): boolean {
  return value === undefined || value === null || value === '' || (Array.isArray(value) && value.length === 0);
}

/** Without letter case and separators. */
export function looseName(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}
