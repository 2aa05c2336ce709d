import { readFileSync, statSync, symlinkSync, truncateSync } from 'node:fs';
import { join, relative } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scrubberFor } from '../../src/commands/scrubber.ts';
import { makeScrubber, scrubFolder } from '../../src/run/scrub.ts';
import { stageLogs, stageResults } from '../../src/run/stage.ts';
import { planOf, scratch, write } from '../support/project.ts';

const KEY = 'sk-or-v1-0123456789abcdef';

test('a secret is found wherever the reads happen to end, and other bytes pass unharmed', async () => {
  const scrubber = makeScrubber([KEY, `${KEY}-longer`, 'pässwörd-密码']);
  const pieces = fc.array(fc.constantFrom(KEY, `${KEY}-longer`, 'pässwörd-密码', 'sk-or', '\u00ff\0', '\n'));
  const property = fc.asyncProperty(pieces, fc.integer({ min: 1, max: 80 }), async (parts, size) => {
    const bytes = Buffer.from(parts.join(''));
    const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
      bytes.subarray(n * size, (n + 1) * size),
    );
    const expected = parts.map((part) => (part.length > 8 ? 'redacted-secret' : part)).join('');
    expect((await buffer(scrubber.stream(Readable.from(chunks)))).toString()).toBe(expected);
    expect(await scrubber.findsAny(Readable.from(chunks))).toBe(expected.includes('redacted'));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each(['with "quotes" and \\ inside', '123456789012', 'nvapi-0123456789', 'https://gw.test/v1?k=a b'])(
  'JSON stays valid without the secret %s',
  (secret) => {
    const document = {
      plain: secret,
      nested: JSON.stringify({ secret }),
      url: encodeURIComponent(secret),
      count: 123456789012,
      line: '\nvapi-0123456789',
    };
    const { plain, nested, url } = JSON.parse(makeScrubber([secret]).text(JSON.stringify(document)));
    expect([plain, JSON.parse(nested).secret, decodeURIComponent(url)].join()).not.toContain(secret);
  },
);

test('a value too short to be a secret is left alone', () => {
  expect(makeScrubber(['1', 'true', '']).text('{"reward": 1, "ok": true}')).toBe('{"reward": 1, "ok": true}');
});

test.each([
  ['https://gw.test/tenant-7/v1/', 'POST https://gw.test/tenant-7', 'POST redacted-secret'],
  ['https://me:open%40sesame@gw.test', 'auth=("me", "open@sesame")', 'auth=("me", "redacted-secret")'],
  ['first line\nsecond line', '$ first line\r\nsecond line', '$ redacted-secret'],
])('the secret %j is found as a client or a terminal passes it on', (secret, text, scrubbed) => {
  expect(makeScrubber([secret]).text(text)).toBe(scrubbed);
});

test.each(['FEISHU_BOT_WEBHOOK', 'FEISHU_BOT_SECRET', 'GITHUB_TOKEN'])(
  '%s is scrubbed, though no plan names it',
  (name) => {
    expect(scrubberFor(planOf(), { [name]: 'open-sesame' }).text('say open-sesame')).toBe('say redacted-secret');
  },
);

test("a proxy's password is a secret, and its address is not", () => {
  const https_proxy = 'http://me:open-sesame@proxy.test:3128';
  expect(scrubberFor(planOf(), { https_proxy }).text(https_proxy)).toBe('http://me:redacted-secret@proxy.test:3128');
});

describe('scrubbing in place', () => {
  test('rewrites only the files that hold a secret', async () => {
    const folder = scratch();
    const [clean, leaky] = [write(join(folder, 'clean'), 'fine'), write(join(folder, 'leaky'), KEY)];
    const { ino } = statSync(clean);
    await scrubFolder(folder, makeScrubber([KEY]));
    expect([statSync(clean).ino, readFileSync(leaky, 'utf8')]).toEqual([ino, 'redacted-secret']);
  });

  test('does not hold a shard that must end for a huge file, and still does the small ones', async () => {
    const folder = scratch();
    truncateSync(write(join(folder, 'a-disk.img'), ''), 2 ** 40);
    const log = write(join(folder, 'log'), KEY);
    await scrubFolder(folder, makeScrubber([KEY]), AbortSignal.timeout(10));
    await scrubFolder(folder, makeScrubber([KEY]), AbortSignal.abort());
    expect(readFileSync(log, 'utf8')).toBe('redacted-secret');
  });
});

describe('staging', () => {
  function job(files) {
    const jobsDir = scratch();
    write(join(jobsDir, 'flotilla-plan-abc.json'), '{}');
    write(join(jobsDir, 'job/flotilla.json'), '{}');
    for (const [name, text] of Object.entries(files)) write(join(jobsDir, 'job/trial', name), text as string);
    return { jobsDir, jobFolders: [join(jobsDir, 'job')], into: scratch(), scrubber: makeScrubber([KEY]) };
  }
  const contents = ({ into }, { files }) =>
    Object.fromEntries(files.map((file) => [relative(into, file), readFileSync(file, 'utf8')]));

  test('results takes what a merge needs, scrubbed, and no log', async () => {
    const staging = job({ 'result.json': `"${KEY}"`, 'agent/trajectory.json': '[]' });
    expect(contents(staging, await stageResults(staging))).toEqual({
      'flotilla-plan-abc.json': '{}',
      'job/flotilla.json': '{}',
      'job/trial/result.json': '"redacted-secret"',
    });
  });

  test('follows no link', async () => {
    const staging = job({ 'trial.log': 'fine' });
    const outside = scratch();
    symlinkSync(write(join(outside, 'id_rsa'), 'private'), join(staging.jobsDir, 'job/trial/result.json'));
    symlinkSync(outside, join(staging.jobsDir, 'job/trial/agent'));
    const [results, logs] = [await stageResults(staging), await stageLogs(staging)];
    expect(Object.values({ ...contents(staging, results), ...contents(staging, logs) }).sort()).toEqual([
      'fine',
      '{}',
      '{}',
    ]);
  });

  test("keeps a secret out of the files' names", async () => {
    const staging = job({ [`agent/${KEY}/${KEY}.log`]: 'x'.repeat(2000) });
    const copies = contents(staging, await stageLogs(staging, 1000));
    expect(Object.keys(copies)).toContain('job/trial/agent/redacted-secret/redacted-secret.log.cut.txt');
    expect(JSON.stringify(copies)).not.toContain(KEY);
  });

  test('goes on past a log that it cannot copy', async () => {
    const staging = job({ 'agent/a.log': 'a', 'trial.log': 'fine' });
    write(join(staging.into, 'job/trial/agent'), 'a file where the folder should go');
    const staged = await stageLogs(staging);
    expect(staged.leftOut).toEqual([join(staging.jobsDir, 'job/trial/agent/a.log')]);
    expect(contents(staging, staged)['job/trial/trial.log']).toBe('fine');
  });

  test('keeps the head and tail of a log over the cap, and no part of a secret at the cut', async () => {
    const staging = job({ 'small.log': 'whole', 'big.json': `HEAD${KEY.repeat(4000)}TAIL` });
    const copies = contents(staging, await stageLogs(staging, 1000));
    const big = copies['job/trial/big.json.cut.txt'];
    expect(copies['job/trial/small.log']).toBe('whole');
    expect(big).toMatch(/^HEAD[\s\S]*cut the middle of big.json[\s\S]*TAIL$/);
    expect(big).not.toMatch(/sk-|def|012/);
    expect(big.length).toBeLessThan(1000);
  });
});
