import { setTimeout as sleep } from 'node:timers/promises';
import type { Announcement } from './announcements.ts';
import type { Destination, Rejection } from './notifier.ts';

const PAUSES_MS = [1000, 5000, 20_000];
const LONGEST_PAUSE_MS = 60_000;
const REQUEST_MS = 15_000;

/** Sends to every destination at once. Returns a warning for each that failed; no warning contains a secret. */
export async function deliver(
  destinations: Destination[],
  announcement: Announcement,
  pause: (ms: number) => Promise<unknown> = sleep,
): Promise<string[]> {
  const warnings = destinations.map(async (destination) => {
    let rejection = await post(destination, announcement);
    for (const ms of PAUSES_MS) {
      if (!rejection?.isTemporary) break;
      await pause(Math.min(Math.max(ms, rejection.retryAfterMs ?? 0), LONGEST_PAUSE_MS));
      rejection = await post(destination, announcement);
    }
    const { name, noun } = destination.notifier;
    return rejection ? [`${name} did not get the ${noun}: ${rejection.reason}.`] : [];
  });
  return (await Promise.all(warnings)).flat();
}

async function post({ notifier, url, signingKey }: Destination, announcement: Announcement): Promise<Rejection | null> {
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) return { reason: `${notifier.url.variable} is not a URL` };
  const { username, password } = new URL(url);
  if (username || password) return { reason: `${notifier.url.variable} has a login before its host. Take that out` };
  const { body, headers, redirect } = notifier.request(announcement, signingKey);
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body,
    redirect,
    signal: AbortSignal.timeout(REQUEST_MS),
  }).catch(() => null);
  // The error from fetch is not quoted, because it can contain the URL, which is a secret.
  if (!response) return { reason: 'the webhook did not answer', isTemporary: true };

  const rejection = await notifier.rejectionIn(response);
  const isBusy = response.status === 429 || response.status >= 500;
  const retryAfterMs = Number(response.headers.get('retry-after')) * 1000 || 0;
  return rejection && { ...rejection, retryAfterMs, isTemporary: rejection.isTemporary || isBusy };
}
