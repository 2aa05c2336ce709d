import type { IncomingMessage, ServerResponse } from 'node:http';
import { createProxyServer } from 'httpxy';
import { messageOf } from '../errors.ts';
import { type BodyReader, readBody } from './body.ts';
import type { Seen } from './exchange.ts';
import type { Denial, Gate } from './gate.ts';
import { replyReader } from './reply.ts';
import { sentReader } from './sent.ts';
import type { Upstream } from './upstream.ts';

/** Azure, where hosted runners are, drops a connection after four silent minutes. A model may think for longer. */
const PROBE_AFTER_MS = 30_000;

/** Passes one admitted request on and its reply back, and reads a copy of each. */
export async function relay(
  request: IncomingMessage,
  response: ServerResponse,
  upstream: Upstream,
  gate: Gate,
): Promise<Seen> {
  const startedAt = Date.now();
  const path = pathOf(request);
  const asked = sentReader(path);
  const bodies: BodyReader[] = [];
  let answer: { message: IncomingMessage; reader: ReturnType<typeof replyReader> } | undefined;
  let broken: Seen['broken'];

  const copy = (message: IncomingMessage, sink: (bytes: Uint8Array) => void): void => {
    const body = readBody(message.headers['content-encoding'], sink);
    bodies.push(body);
    message.on('data', body.write);
  };
  const fail = (error: unknown): void => {
    if (!response.destroyed && !request.socket.destroyed) broken ??= { by: 'provider', message: reasonOf(error) };
    if (response.headersSent) response.destroy();
    else deny(response, { status: 502, message: 'The provider could not be reached.' });
  };

  const proxy = createProxyServer(upstream);
  proxy.on('error', fail);
  proxy.on('proxyReq', (outgoing) => {
    outgoing.setSocketKeepAlive(true, PROBE_AFTER_MS);
    // To listen before the body is piped would start it flowing, and the provider would miss its beginning.
    outgoing.once('pipe', () => copy(request, asked.write));
  });
  proxy.on('proxyRes', (message) => {
    answer = { message, reader: replyReader(message.statusCode ?? 0) };
    hideKey(message, gate);
    message.once('error', fail);
  });
  response.once('pipe', () => {
    // The body may not begin for minutes.
    response.flushHeaders();
    if (answer) copy(answer.message, answer.reader.write);
  });
  const closed = new Promise((resolve) => response.once('close', resolve));
  proxy.web(request, response).catch(fail);
  await closed;

  const endedAt = Date.now();
  if (!answer?.message.readableEnded) broken ??= { by: 'agent' };
  const decoded = await Promise.all(bodies.map((body) => body.end()));
  const [status, reply] = [answer?.message.statusCode, answer?.reader.reply() ?? {}];
  // What we could not decode may have been a whole reply.
  reply.isEmpty &&= decoded.at(-1);
  return { startedAt, endedAt, method: request.method ?? '', path, status, sent: asked.sent(), reply, broken };
}

export function deny(response: ServerResponse, denial: Denial): void {
  response.writeHead(denial.status, { 'content-type': 'application/json' }).end(denialBody(denial));
}

/** In the shape that the providers' client libraries print. */
export function denialBody({ message }: Denial): string {
  return JSON.stringify({ type: 'error', error: { type: 'meter', message: `Flotilla's meter: ${message}` } });
}

export function pathOf({ url = '' }: IncomingMessage): string {
  return url.replace(/\?.*/s, '');
}

/** Where a host has several addresses, Node's error has a code and no message. */
export function reasonOf(error: unknown): string {
  return messageOf(error) || String(Object(error).code);
}

/** A redirect repeats the query, and so a key that was sent there. */
export function hideKey({ headers }: IncomingMessage, { key, token }: Gate): void {
  if (key && headers.location)
    headers.location = headers.location.replaceAll(`key=${encodeURIComponent(key)}`, `key=${token}`);
}
