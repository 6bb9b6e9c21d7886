import pLimit from 'p-limit';
import { SOCKET_TIME_LIMIT_SECONDS, type SocketExchange, type SocketView } from '../../../shared/machines/socket';
import { throttled } from '../../jobs/throttle';
import type { Request } from './request-splitter';
import { type Service, startService } from './service';

const LOG_LENGTH = 100;
const LOGGED_CHARACTERS = 300;

const clipped = (text: string): string =>
  text.length > LOGGED_CHARACTERS ? `${text.slice(0, LOGGED_CHARACTERS)}…` : text;

/** The socket as the window has it: off until it is switched on, with a log of the latest requests. */
export class SocketSwitch {
  #service: Service | undefined;
  #log: SocketExchange[] = [];
  readonly #inTurn = pLimit(1);
  readonly #showSoon = throttled(() => this.onChange());

  constructor(private readonly onChange: () => void) {}

  get view(): SocketView {
    return { port: this.#service?.port, log: this.#log.toReversed() };
  }

  on(port: number): Promise<void> {
    return this.#switch(async () => {
      const onExchange = this.#record.bind(this);
      this.#service = await startService({ port, timeLimitMs: SOCKET_TIME_LIMIT_SECONDS * 1000, onExchange });
      this.#log = [];
    });
  }

  off(): Promise<void> {
    return this.#switch(() => undefined);
  }

  /** Off, and with nothing left for the next student to see. */
  reset(): Promise<void> {
    return this.#switch(() => void (this.#log = []));
  }

  /** Closes the socket and then does `next`, one change at a time, so that a double click cannot leave a port open. */
  #switch(next: () => void | Promise<void>): Promise<void> {
    return this.#inTurn(async () => {
      await this.#service?.close();
      this.#service = undefined;
      await next();
    }).finally(this.onChange);
  }

  #record(client: number, request: Request, reply: string): void {
    const number = (this.#log.at(-1)?.number ?? 0) + 1;
    const text = request.kind === 'text' ? clipped(request.text.trim()) : '(too long to keep)';
    if (this.#log.push({ number, client, request: text, reply: clipped(reply) }) > LOG_LENGTH) this.#log.shift();
    this.#showSoon();
  }
}
