import { createHmac } from 'node:crypto';
import type { Notifier } from './notifier.ts';
import { titleOf } from './wording.ts';

const MAX_TITLE = 1000;

/** Any server that takes JSON. It gets the headline alone, signed as GitHub signs its own webhooks. */
export const webhook: Notifier = {
  name: 'Webhook',
  noun: 'event',
  url: {
    variable: 'FLOTILLA_WEBHOOK_URL',
    input: 'webhook-url',
    description: 'URL that gets the start and the result as JSON.',
  },
  signingKey: {
    variable: 'FLOTILLA_WEBHOOK_SECRET',
    input: 'webhook-secret',
    description: 'The key with which that JSON is signed.',
  },

  request({ headline, link = null }, signingKey) {
    const text = titleOf(headline, MAX_TITLE);
    const body = JSON.stringify({ schemaVersion: 1, ...headline, text, link, sentAt: new Date().toISOString() });
    const signature = signingKey && `sha256=${createHmac('sha256', signingKey).update(body).digest('hex')}`;
    // Following a redirect can turn the POST into a GET, whose success would pass for a delivery.
    return { body, headers: signature ? { 'x-flotilla-signature-256': signature } : undefined, redirect: 'manual' };
  },

  rejectionIn: async ({ ok, status }) => (ok ? null : { reason: `it answered HTTP ${status}` }),
};
