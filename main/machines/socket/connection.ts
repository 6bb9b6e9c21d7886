import { once } from 'node:events';
import type { Socket } from 'node:net';
import { PassThrough } from 'node:stream';
import { setImmediate as othersHaveHadATurn } from 'node:timers/promises';
import { messageOf } from '../../../shared/input-error';
import { LIMITS } from '../../../shared/limits';
import type { Client, SearchQueue } from './search-queue';
import { replyTo } from './reply';
import { type Request, RequestSplitter } from './request-splitter';

/** How long one client's batch may keep the thread. */
const TURN_MS = 2;

/**
 * Answers one client, a request at a time and so in order. Little more is read while a request is being searched or
 * the client is behind with its reading, so TCP holds a flood back and our memory does not have to.
 */
export class Connection implements Client {
  private readonly leaving = new AbortController();
  readonly gone = this.leaving.signal;
  /** Reads ahead, so that the end of a client's sending is seen while its earlier requests are being searched. */
  private readonly input = new PassThrough({ highWaterMark: LIMITS.socketRequestBytes });
  private unsent = '';
  private turnEnds = 0;

  constructor(
    private readonly socket: Socket,
    private readonly searches: SearchQueue,
    private readonly onExchange?: (request: Request, reply: string) => void,
  ) {
    // A client that vanishes is no fault of ours, and 'close' follows every error.
    socket.on('error', () => undefined);
    socket.on('end', () => searches.plan());
    socket.on('close', () => {
      this.leaving.abort();
      this.input.destroy();
      searches.plan();
    });
  }

  get isSending(): boolean {
    return !this.socket.readableEnded;
  }

  async serve(): Promise<void> {
    const splitter = new RequestSplitter();
    try {
      // A client may close its own side and still wait for the replies.
      for await (const chunk of this.socket.pipe(this.input)) await this.answer(splitter.push(chunk as Buffer));
      await this.answer(splitter.end());
      this.socket.end();
    } catch {
      this.socket.destroy();
    }
  }

  private async answer(requests: Iterable<Request>): Promise<void> {
    this.turnEnds = performance.now() + TURN_MS;
    for (const request of requests) {
      const reply = await this.replyTo(request);
      this.unsent += `${reply}\n`;
      this.onExchange?.(request, reply);
      if (performance.now() > this.turnEnds) await this.send();
    }
    await this.send();
  }

  private async replyTo(request: Request): Promise<string> {
    try {
      return await replyTo(request, async (machine, part, soFar) => {
        await this.send();
        return this.searches.solve(machine, part, soFar, this);
      });
    } catch (error) {
      this.gone.throwIfAborted();
      return `error: The solver failed: ${messageOf(error).replace(/\s+/g, ' ')}`;
    }
  }

  private async send(): Promise<void> {
    const signal = this.gone;
    const replies = this.unsent;
    this.unsent = '';
    signal.throwIfAborted();
    if (replies !== '' && !this.socket.write(replies)) await once(this.socket, 'drain', { signal });
    await othersHaveHadATurn();
    this.turnEnds = performance.now() + TURN_MS;
  }
}
