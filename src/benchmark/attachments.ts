import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, resolve, sep } from 'node:path';
import { MEBIBYTE } from '../files.ts';
import { CONFIG_NAMES } from './config.ts';
import { sha256 } from './digest.ts';

const MOST_BYTES = 1024 * MEBIBYTE;

/** Where each attachment's bytes are, by their digest: a path, or the bytes of a data URL. */
export type Blobs = Map<string, string | Buffer>;

/** Returns a function that turns a row's reference into a name under /inputs, and adds its bytes to `blobs`. */
export function attachmentReader(questionFile: string, blobs: Blobs) {
  const digests = new Map<string, string>();

  return (reference: string, index: number): { name: string; sha256: string } => {
    const [header, subtype] = /^data:[\w.+-]+\/(\w+)[^,]*;base64,/.exec(reference) ?? [];
    if (header) {
      const bytes = Buffer.from(reference.slice(header.length), 'base64');
      const digest = sha256(bytes);
      blobs.set(digest, bytes);
      return { name: `attachment-${index + 1}.${subtype}`, sha256: digest };
    }
    const relativePath = reference.replaceAll('\\', '/');
    const path = locate(relativePath, questionFile);
    const digest = digests.get(path) ?? sha256(readFileSync(path));
    digests.set(path, digest);
    blobs.set(digest, path);
    return { name: basename(relativePath), sha256: digest };
  };
}

/**
 * Finds an attachment, which must be inside the question file's folder. Rows often come from third parties and
 * attachments are sent to a model, so a row must not be able to name any file on this machine.
 */
function locate(reference: string, questionFile: string): string {
  const folder = realpathSync(dirname(questionFile));
  const refuse = (problem: string) => new Error(`attachment "${reference.slice(0, 200)}" ${problem}`);
  if (!existsSync(resolve(folder, reference)))
    throw refuse("does not exist. Give its path from the question file's folder.");
  const path = realpathSync(resolve(folder, reference));
  if (!path.startsWith(folder + sep)) throw refuse("is outside the question file's folder. Copy it there.");
  if (path === realpathSync(questionFile) || CONFIG_NAMES.includes(basename(path))) {
    throw refuse('holds the ground truth, which the agent may not see. Remove it.');
  }
  const stats = statSync(path);
  if (!stats.isFile()) throw refuse('is not a file. List the files in it.');
  if (stats.size > MOST_BYTES) throw refuse('is over the limit of 1 GiB. Put it in the image instead.');
  return path;
}
