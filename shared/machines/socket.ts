/** Loopback only: nothing off this computer can reach the socket. */
export const SOCKET_HOST = '127.0.0.1';
export const DEFAULT_PORT = 2510;
/** For one part of one machine. */
export const SOCKET_TIME_LIMIT_SECONDS = 30;

export interface SocketExchange {
  /** Counted from 1 since the socket was switched on. */
  number: number;
  client: number;
  request: string;
  reply: string;
}

export interface SocketView {
  /** Missing while the socket is off. */
  port?: number;
  /** The latest exchanges, newest first. */
  log: SocketExchange[];
}
