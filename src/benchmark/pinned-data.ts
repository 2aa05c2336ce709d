import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { messageOf, UserError } from '../errors.ts';
import { writeText } from '../files.ts';
import type { QuestionSource } from './config.ts';
import { sha256 } from './digest.ts';

const DOWNLOAD_MS = 20 * 60_000;

/** Makes sure that `path` holds the pinned bytes, and downloads them if it is absent. */
export async function ensurePinned(path: string, { sha256: pinned, url }: QuestionSource): Promise<void> {
  if (!pinned) {
    if (url)
      throw new UserError(`${path}: questions.url needs questions.sha256. Add what \`sha256sum\` prints for it.`);
    return;
  }
  const pin = pinned.toLowerCase().replace('sha256:', '');
  if (existsSync(path)) {
    const hash = createHash('sha256');
    await pipeline(createReadStream(path), hash).catch((error) => {
      throw new UserError(`${path}: cannot read the question file: ${messageOf(error)}.`);
    });
    return requirePin(path, hash.digest('hex'), pin);
  }
  if (!url) throw new UserError(`${path}: the pinned file is absent. Put it there, or give questions.url to fetch it.`);
  // Messages show only the host, because the rest of a signed URL is secret.
  const source = `${path} (from ${new URL(url).host})`;
  const bytes = await download(url, source);
  requirePin(source, sha256(bytes), pin);
  writeText(path, bytes.toString());
}

function requirePin(source: string, found: string, pin: string): void {
  if (found === pin) return;
  throw new UserError(
    `${source}: its sha256 is ${found}, but the config pins ${pin}. Restore the file, or change questions.sha256.`,
  );
}

async function download(url: string, source: string): Promise<Buffer> {
  let problem: string;
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_MS) });
    if (response.ok) return Buffer.from(await response.arrayBuffer());
    problem = `HTTP ${response.status}`;
  } catch (error) {
    problem = (error as { cause?: { code?: string } }).cause?.code ?? (error as Error).name;
  }
  throw new UserError(`${source}: the download failed (${problem}). Check questions.url, or put the file there.`);
}
