import { z } from 'zod';

/**
 * A list from a file that an agent could write. zod checks every entry before the length, and notes each fault, which
 * on millions of entries takes gigabytes. This refuses a long list unread.
 */
export function boundedList<T extends z.ZodType>(entry: T, most: number) {
  return z.custom<z.input<T>[]>((list) => Array.isArray(list) && list.length <= most).pipe(z.array(entry));
}
