import { randomUUID } from 'node:crypto';
import { createWriteStream, statSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { unescape as percentDecode } from 'node:querystring';
import { pipeline } from 'node:stream/promises';
import { maxOf, unique } from '../collections.ts';
import { MEBIBYTE } from '../files.ts';
import type { Plan } from '../model/plan.ts';
import { secretNames } from '../model/secrets.ts';
import { readWithoutLinks, regularFiles, sizeOf } from '../untrusted-files.ts';

/** A shorter value is a flag or a placeholder, and replacing it everywhere would ruin the results. */
export const SHORTEST_SECRET = 8;
/** Every trial is given these, and one can hold a password. */
const PROXY = /^(HTTPS?|ALL)_PROXY$/i;
/** A file up to this size is scrubbed in a fraction of a second. */
const QUICK_BYTES = 16 * MEBIBYTE;

export interface Scrubber {
  /** The length in bytes of the longest form of any secret; 0 when there is none. */
  longest: number;
  text(text: string): string;
  /** Finds a secret across the boundaries between chunks too. */
  stream(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer>;
  findsAny(chunks: AsyncIterable<Buffer>): Promise<boolean>;
}

/** Scrubs the value of every variable that the plan declares, whatever its name, and of those in `otherNames`. */
export function planScrubber(plan: Plan, host: NodeJS.ProcessEnv, otherNames: string[]): Scrubber {
  const names = [...[plan.environment, ...plan.cells].flatMap(secretNames), ...otherNames];
  const proxies = Object.entries(host).flatMap(([name, url = '']) => (PROXY.test(name) ? [url] : []));
  return makeScrubber([...names.flatMap((name) => host[name] ?? []), ...proxies.flatMap(passwordIn)]);
}

export function makeScrubber(secrets: string[]): Scrubber {
  // Bytes are matched as Latin-1 text, which maps them one to one, so that binary files come through unharmed.
  const forms = unique(
    secrets
      .flatMap(partsOf)
      .filter((secret) => secret.length >= SHORTEST_SECRET)
      .flatMap(formsOf),
  )
    .map((form) => Buffer.from(form).toString('latin1'))
    .sort((a, b) => b.length - a.length);
  const longest = maxOf(forms, (form) => form.length);
  const pattern = new RegExp(forms.map((form) => form.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|') || '(?!)', 'g');

  return {
    longest,
    text: (text) => Buffer.from(Buffer.from(text).toString('latin1').replace(pattern, standIn), 'latin1').toString(),
    async *stream(chunks) {
      let held = '';
      for await (const chunk of chunks) {
        const text = held + chunk.toString('latin1');
        // A secret that starts beyond this point may go on in the next chunk.
        let end = Math.max(0, text.length - longest);
        for (const match of text.matchAll(pattern)) {
          if (match.index < text.length - longest) end = Math.max(end, match.index + match[0].length);
        }
        held = text.slice(end);
        yield Buffer.from(text.slice(0, end).replace(pattern, standIn), 'latin1');
      }
      yield Buffer.from(held.replace(pattern, standIn), 'latin1');
    },
    async findsAny(chunks) {
      let text = '';
      for await (const chunk of chunks) {
        text = text.slice(-longest) + chunk.toString('latin1');
        if (text.search(pattern) >= 0) return true;
      }
      return false;
    },
  };
}

/**
 * Scrubs every file below a folder in place, the small ones first. Once `signal` aborts, large ones stay as they are,
 * as does one that a container left unreadable. Staging scrubs whatever it copies.
 */
export async function scrubFolder(folder: string, scrubber: Scrubber, signal?: AbortSignal): Promise<void> {
  if (scrubber.longest === 0) return;
  const files = regularFiles(folder).map((file) => ({ file, size: sizeOf(file) }));
  for (const { file, size } of files.sort((a, b) => a.size - b.size)) {
    const read = () => readWithoutLinks(file, { signal: size > QUICK_BYTES ? signal : undefined });
    const scrubbed = join(dirname(file), `.${randomUUID()}`);
    try {
      if (!(await scrubber.findsAny(read()))) continue;
      await pipeline(read(), scrubber.stream, createWriteStream(scrubbed, { mode: statSync(file).mode }));
      await rename(scrubbed, file);
    } catch {
      await rm(scrubbed, { force: true }).catch(() => {});
    }
  }
}

/**
 * The variants of a secret that may appear in a log. Clients drop a URL's "/v1" and send its password separately, and a
 * terminal turns line ends into CRLF.
 */
function partsOf(value: string): string[] {
  const secret = value.trim().replace(/\/+$/, '');
  return [secret, secret.replace(/\/v1$/, ''), secret.replace(/\r?\n/g, '\r\n'), ...passwordIn(secret)];
}

function passwordIn(url: string): string[] {
  const password = URL.canParse(url) ? new URL(url).password : '';
  return password ? [password, percentDecode(password)] : [];
}

/** The secret as written in plain text, in JSON, in JSON inside JSON, and in a URL. */
function formsOf(secret: string): string[] {
  const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);
  const inAscii = inJson(secret).replace(/[^ -~]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return [
    secret,
    inJson(secret),
    inAscii,
    inJson(inJson(secret)),
    inJson(secret).replaceAll('/', '\\/'),
    encodeURIComponent(secret),
  ];
}

/**
 * The text that replaces a secret. It keeps JSON valid: a number stays a number, and after a backslash the leading "r"
 * forms the escape `\r`.
 */
function standIn(found: string): string {
  return /^\d+$/.test(found) ? '1'.repeat(found.length) : 'redacted-secret';
}
