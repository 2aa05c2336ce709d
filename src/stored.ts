import type { z } from 'zod';
import { messageOf, UserError } from './errors.ts';
import { MEBIBYTE, readText } from './files.ts';

const MAX_BYTES = 256 * MEBIBYTE;

/** Reads a JSON file in one of our formats. `newest` is the highest `schemaVersion` that the schema knows. */
export function readStored<T>(file: string, what: string, schema: z.ZodType<T>, newest = 1): { value: T; raw: object } {
  const text = readText(file, what, MAX_BYTES);
  let raw: { schemaVersion?: unknown };
  try {
    raw = Object(JSON.parse(text));
  } catch (error) {
    throw new UserError(`${file}: the ${what} is not valid JSON: ${messageOf(error)}.`);
  }
  const parsed = schema.safeParse(raw);
  if (parsed.success) return { value: parsed.data, raw };
  if (typeof raw.schemaVersion === 'number' && raw.schemaVersion > newest) {
    throw new UserError(`${file}: the ${what} has schemaVersion ${raw.schemaVersion}. Upgrade Flotilla to read it.`);
  }
  const [issue] = parsed.error.issues;
  throw new UserError(`${file}: this is not a Flotilla ${what} (${issue?.path.join('.')}: ${issue?.message}).`);
}
