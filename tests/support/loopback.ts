import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

/**
 * Serves `handle({ method, url, headers, body })` on loopback. It answers with `{ status, headers, body }`,
 * where a body that is neither text nor bytes goes as JSON, or with 'reset' to drop the connection.
 * An error in `handle` drops it too, so that the test fails at once and no client is left waiting.
 */
export async function serve(handle) {
  const server = createServer(async (request, response) => {
    const body = await buffer(request).catch(() => null);
    if (!body) return;
    const { method, headers } = request;
    let reply = 'reset';
    try {
      reply = await handle({ method, headers, body, url: new URL(request.url, `http://${headers.host}`) });
    } finally {
      if (reply === 'reset') request.socket.resetAndDestroy();
    }
    if (reply === 'reset') return;
    const raw = reply.body === undefined || typeof reply.body === 'string' || Buffer.isBuffer(reply.body);
    response.writeHead(reply.status ?? 200, {
      ...(raw ? {} : { 'content-type': 'application/json' }),
      ...reply.headers,
    });
    response.end(raw ? reply.body : JSON.stringify(reply.body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
