import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { renderCsv } from '../../src/report/exports/csv.ts';
import { renderJunit } from '../../src/report/exports/junit.ts';
import { makeScrubber, scrubFolder } from '../../src/run/scrub.ts';
import { merge } from '../support/experiments.ts';
import { scratch, write } from '../support/project.ts';
import { commandFailed, writeTrial } from '../support/results.ts';

const KEY = 'sk-live/AbC+dEf=(0123)!456789 z';
const scrubber = makeScrubber([KEY]);
const split = (code: string) => `${KEY.slice(0, 7)}${code}${KEY.slice(7)}`;
const rainbow = [...KEY].join('\x1b[0m\x1b[38;2;255;128;100m');

const DISGUISES = [
  ['with a colour inside', split('\x1b[1;31m')],
  ['as grep marks a match', split('\x1b[m\x1b[K')],
  ['as tput resets a colour', split('\x1b(B\x1b[m')],
  ['with a colour for each letter', rainbow],
  ['with a link inside', split('\x1b]8;;https://a.test\x1b\\')],
  ['with a control character inside', split('\x01')],
  ['after a code that was cut short', `\x1b[${KEY}`],
  ['in UTF-16 that was read as UTF-8', [...KEY].join('\0')],
  ["by Python's quote", 'sk-live/AbC%2BdEf%3D%280123%29%21456789%20z'],
  ["by Python's quote_plus", 'sk-live%2FAbC%2BdEf%3D%280123%29%21456789+z'],
  ['in JSON that escapes slashes', KEY.replace('/', '\\/')],
  ['with hex digits in lower case', 'sk-live%2fAbC%2bdEf%3d%280123%29%21456789%20z'],
];

test.each(DISGUISES)('a key %s is scrubbed, wherever a read ends, and in JSON', async (_, printed) => {
  const padding = '.'.repeat(4000);
  const bytes = Buffer.from(`${padding}<${printed}>${padding}`);
  const chunks = [bytes.subarray(0, 4010), bytes.subarray(4010)];
  const streamed = (await buffer(scrubber.stream(Readable.from(chunks)))).toString();
  const inJson = JSON.parse(scrubber.text(JSON.stringify(`<${printed}>`)));
  for (const text of [streamed.replaceAll('.', ''), inJson])
    expect(text.replaceAll('\0', '').replace('\x1b[', '')).toBe('<redacted-secret>');
});

test.each([KEY, 'pässwörd-密码-0123'])('a file in UTF-16 stays one without %s', async (secret) => {
  const folder = scratch();
  const text = () => Buffer.from(`\ufeffkey=${secret} \x1b[1m${split('\x1b[0m')}\r\n`, 'utf16le');
  const [little, big] = [write(join(folder, 'le'), text()), write(join(folder, 'be'), text().swap16())];
  await scrubFolder(folder, makeScrubber([KEY, secret]));
  for (const bytes of [readFileSync(little), readFileSync(big).swap16()])
    expect(stripVTControlCharacters(bytes.toString('utf16le'))).toBe('\ufeffkey=redacted-secret redacted-secret\r\n');
});

test('no export puts a disguised key together again', async () => {
  const folder = scratch();
  for (const [n, [, printed]] of DISGUISES.entries()) {
    const facts = { exception: 'NonZeroAgentExitCodeError', message: commandFailed(`key ${printed}`) };
    write(join(writeTrial(folder, `t${n}`, facts), 'verifier/test-stdout.txt'), printed);
  }
  const exported = () => {
    const merged = merge([folder]);
    return renderCsv(merged) + renderJunit(merged) + JSON.stringify(merged.ledger);
  };
  expect(exported()).toContain(KEY);
  await scrubFolder(folder, scrubber);
  expect(exported()).not.toContain('456789');
});
