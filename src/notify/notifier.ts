import type { Announcement } from './announcements.ts';

/** A service that takes announcements by HTTP POST. `deliver` does the sending and the retries. */
export interface Notifier {
  name: string;
  /** The service's word for one message, such as "card". */
  noun: string;
  /** The notifier is used when this is set. */
  url: NotifierSecret;
  /** Always optional for the user. */
  signingKey?: NotifierSecret;
  /** Called again for each try, so a signature's timestamp is always fresh. The body is JSON. */
  request(
    announcement: Announcement,
    signingKey?: string,
  ): { body: string; headers?: Record<string, string>; redirect?: 'manual' };
  /** Why the service did not take the message, or null if it did. Never quote the reply: it can contain the URL. */
  rejectionIn(response: Response): Promise<Rejection | null>;
}

export interface NotifierSecret {
  /** The environment variable that the CLI reads, and the name of the repository's secret. */
  variable: string;
  /** The action's input, and the reusable workflow's secret. */
  input: string;
  description: string;
}

export interface Rejection {
  reason: string;
  /** Worth another try. HTTP 429 and 5xx always are. */
  isTemporary?: boolean;
  /** How long the service asked us to wait. */
  retryAfterMs?: number;
}

/** A notifier with the values that the user gave for its secrets. */
export interface Destination {
  notifier: Notifier;
  url: string;
  signingKey?: string;
}

export function secretsOf({ url, signingKey }: Notifier): NotifierSecret[] {
  return signingKey ? [url, signingKey] : [url];
}
