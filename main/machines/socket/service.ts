import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { InputError } from '../../../shared/input-error';
import { SOCKET_HOST } from '../../../shared/machines/socket';
import { causeOf, errorCode } from '../../system/cause';
import { Connection } from './connection';
import { SearchQueue, type TakeTurn } from './search-queue';
import type { Request } from './request-splitter';

/** Each client can hold one request and a little unread input, so this bounds the memory. */
const MOST_CLIENTS = 1000;

export interface ServiceOptions {
  /** 0 picks a free one. */
  port: number;
  /** For one part of one machine. */
  timeLimitMs: number;
  /** Clients are numbered from 1 as they connect. */
  onExchange?: (client: number, request: Request, reply: string) => void;
  /** For tests, in place of the threads. */
  takeTurn?: TakeTurn;
}

export interface Service {
  readonly port: number;
  /** Drops every client and stops their searches. */
  close(): Promise<void>;
}

/** Answers machines over TCP, to programs on this computer only. */
export async function startService({ port, timeLimitMs, onExchange, takeTurn }: ServiceOptions): Promise<Service> {
  const searches = new SearchQueue(timeLimitMs, takeTurn);
  const sockets = new Set<Socket>();
  let clients = 0;
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
    const client = ++clients;
    const connection = new Connection(socket, searches, onExchange?.bind(undefined, client));
    if (sockets.size >= MOST_CLIENTS) {
      socket.end(`error: The limit is ${MOST_CLIENTS} clients at once.\n`, () => socket.destroy());
      return;
    }
    sockets.add(socket.on('close', () => sockets.delete(socket)));
    void connection.serve();
  });

  try {
    await once(server.listen({ port, host: SOCKET_HOST, backlog: MOST_CLIENTS }), 'listening');
  } catch (error) {
    if (errorCode(error) === 'EADDRINUSE') {
      throw new InputError(`Port ${port} is already in use. Stop the program that has it, or choose another port.`);
    }
    throw new InputError(`Port ${port} cannot be opened, because ${causeOf(error)}.`);
  }
  // Failing to accept one client, for want of file handles, must not end the service for the rest.
  server.on('error', () => undefined);

  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      const closed = once(server.close(), 'close');
      for (const socket of sockets) socket.destroy();
      await closed;
    },
  };
}
