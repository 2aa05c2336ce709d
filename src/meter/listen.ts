import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';

export const LOOPBACK = '127.0.0.1';

export interface Listening {
  port: number;
  /** Ends every connection too, WebSockets included. */
  close(): Promise<void>;
}

/** Starts the server on a free port of this one address. */
export async function listen(server: Server, address: string): Promise<Listening> {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket))));
  await once(server.listen(0, address), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), 'close');
    },
  };
}

/** Whether this machine has the address. The list of its interfaces leaves out a bridge that no container uses yet. */
export function canListenOn(address: string): Promise<boolean> {
  return listen(createServer(), address).then(
    ({ close }) => close().then(() => true),
    () => false,
  );
}
