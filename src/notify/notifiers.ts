import { feishu } from './feishu.ts';
import { type Destination, type Notifier, type NotifierSecret, secretsOf } from './notifier.ts';
import { slack } from './slack.ts';
import { webhook } from './webhook.ts';

/**
 * To add a notifier, list it here and run `npm run generate`. `--notify`, the action's inputs, the scrubber,
 * `init` and the workflows all follow this table. `--help` loads it, so keep a notifier's imports light.
 */
export const NOTIFIERS: Notifier[] = [feishu, slack, webhook];

export const NOTIFIER_SECRETS = NOTIFIERS.flatMap(secretsOf);

/** The notifiers whose URL is set. A blank value counts as not set. */
export function destinationsFrom(read: (secret: NotifierSecret) => string | undefined): Destination[] {
  return NOTIFIERS.flatMap((notifier) => {
    const [url, signingKey] = secretsOf(notifier).map((secret) => read(secret)?.trim() || undefined);
    return url ? { notifier, url, signingKey } : [];
  });
}

/** Such as "NAME_WEBHOOK and NAME_SECRET". */
export function variablesOf(notifier: Notifier): string {
  return secretsOf(notifier)
    .map(({ variable }) => variable)
    .join(' and ');
}
