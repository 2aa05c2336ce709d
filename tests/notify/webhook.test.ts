import { createHmac } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { resultAnnouncement } from '../../src/notify/announcements.ts';
import { deliver } from '../../src/notify/deliver.ts';
import { destinationsFrom } from '../../src/notify/notifiers.ts';
import { merge, writeJob } from '../support/experiments.ts';
import { serve } from '../support/loopback.ts';

async function send(secret, ...replies) {
  const requests = [];
  const server = await serve((request) => {
    requests.push(request);
    return replies.shift() ?? { status: 204 };
  });
  onTestFinished(server.close);
  const env = { FLOTILLA_WEBHOOK_URL: server.url, FLOTILLA_WEBHOOK_SECRET: secret };
  const announcement = resultAnnouncement(merge([writeJob({ a: [1, 4] })]).report, []);
  const warnings = await deliver(
    destinationsFrom(({ variable }) => env[variable]),
    announcement,
    async () => {},
  );
  return { requests, warnings };
}

test('the headline arrives as JSON, with a signature of its bytes', async () => {
  const [{ body, headers }] = (await send('key')).requests;
  expect(JSON.parse(body)).toMatchObject({
    schemaVersion: 1,
    event: 'result',
    succeeded: true,
    cells: [{ mean: 0.25 }],
  });
  expect(headers['x-flotilla-signature-256']).toBe(`sha256=${createHmac('sha256', 'key').update(body).digest('hex')}`);
});

test('without a secret there is no signature, and a busy server is tried again', async () => {
  const { requests, warnings } = await send('', { status: 503 });
  expect([requests.length, warnings, requests[1].headers['x-flotilla-signature-256']]).toEqual([2, [], undefined]);
});

test('a redirect is not taken for a delivery', async () => {
  const { warnings } = await send('key', { status: 302, headers: { location: '/sign-in' } });
  expect(warnings).toEqual(['Webhook did not get the event: it answered HTTP 302.']);
});

test('a URL with a login is refused by name, and not quoted', async () => {
  const env = { FLOTILLA_WEBHOOK_URL: 'http://me:secret@127.0.0.1:9/' };
  const announcement = resultAnnouncement(merge([writeJob({ a: [1, 4] })]).report, []);
  expect(
    await deliver(
      destinationsFrom(({ variable }) => env[variable]),
      announcement,
    ),
  ).toEqual(['Webhook did not get the event: FLOTILLA_WEBHOOK_URL has a login before its host. Take that out.']);
});
