import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import type { FolderTrouble } from '../../../shared/ipc/classroom';
import { type FolderState, stateOfFolder } from './class-file';
import { type Disk, DiskError } from './disk';
import { Inbox } from './inbox';
import { messageName, parseMessageName } from './layout';
import { type Message, nextOrder } from './messages';

const POLL_MS = 700;

interface Post {
  topic: string;
  address: string;
  make(order: number): Promise<Uint8Array>;
  isSent?: boolean;
}

/**
 * One side's traffic with a class folder, in rounds. A round makes sure that the folder is still this class's, sends
 * what waits, and polls what is followed. Of one topic and address only the latest message matters, so a post takes the
 * place of the one before. Nothing here throws for a folder that is away: see `state`.
 */
export class Exchange extends EventEmitter<{ change: [] }> {
  #state: FolderState | undefined;
  readonly #posts = new Map<string, Post>();
  readonly #tasks = new Set<() => Promise<void>>();
  readonly #inTurn = pLimit(1);
  #order = 0;
  #polling: AbortController | undefined;

  constructor(
    readonly disk: Disk,
    readonly folder: string,
    private readonly classId: string,
    /** The folder within that this side writes to, and the one that it reads. */
    private readonly boxes: { out: string; in: string },
  ) {
    super();
    this.setMaxListeners(0);
  }

  /** As the last round found it. `change` tells of another. */
  get state(): FolderState {
    return this.#state ?? { kind: 'away', why: 'it has not answered yet' };
  }

  /** What to tell a person, which is nothing until a round has ended. */
  get trouble(): FolderTrouble | undefined {
    return this.#state?.kind === 'present' ? undefined : this.#state;
  }

  /** Makes a round now, and one after each short pause, until `stop`. */
  start(): void {
    if (this.#polling) return;
    const { signal } = (this.#polling = new AbortController());
    void (async (): Promise<void> => {
      while (!signal.aborted) {
        await this.round().catch(console.error);
        await pause(POLL_MS, undefined, { ref: false });
      }
    })();
  }

  stop(): void {
    this.#polling?.abort();
    this.#polling = undefined;
  }

  /** Resolves after a round that began no earlier than this call. */
  round(): Promise<FolderState> {
    return this.#inTurn(async () => {
      const state = await this.#work();
      const isNew = !isDeepStrictEqual(state, this.#state);
      this.#state = state;
      if (isNew) this.emit('change');
      return state;
    });
  }

  /** Makes a round soon, if rounds are being made. */
  hurry(): void {
    if (this.#polling && this.#inTurn.pendingCount === 0) this.round().catch(console.error);
  }

  /** Adds work to every round that finds the folder. Gives the function that takes it out again. */
  everyRound(task: () => Promise<void>): () => void {
    this.#tasks.add(task);
    return () => void this.#tasks.delete(task);
  }

  post(topic: string, address: string, make: Post['make']): void {
    this.#posts.set(`${topic} ${address}`, { topic, address, make });
    this.hurry();
  }

  /** Tells `listener` of each address's latest message, and of none twice. Gives the function that stops that. */
  follow<M extends Message<unknown>>(
    topic: string,
    isWanted: (address: string) => boolean,
    open: (bytes: Uint8Array, address: string) => Promise<M | undefined>,
    listener: (message: M) => void,
  ): () => void {
    const inbox = new Inbox(
      this.disk,
      join(this.folder, this.boxes.in),
      (name) => {
        const claim = parseMessageName(name);
        return claim?.topic === topic && isWanted(claim.address);
      },
      async (bytes, name) => {
        const address = parseMessageName(name)?.address ?? '';
        const message = await open(bytes, address);
        return message && { address, message };
      },
    );
    const told = new Map<string, Set<number>>();
    const stop = this.everyRound(async () => {
      await inbox.poll();
      // The latest of those that are there, not of all that were seen: a writer may move to a machine with a slower clock.
      const inOrder = inbox.items.sort((a, b) => a.message.order - b.message.order);
      for (const [address, message] of new Map(inOrder.map((item) => [item.address, item.message]))) {
        const orders = told.get(address) ?? new Set();
        if (orders.has(message.order)) continue;
        told.set(address, orders.add(message.order));
        listener(message);
      }
    });
    this.hurry();
    return stop;
  }

  async #work(): Promise<FolderState> {
    let state = await stateOfFolder(this.disk, this.folder, this.classId);
    if (state.kind !== 'present') return state;
    // A full disk stops what is sent, and not what is read.
    for (const task of [() => this.#send(), ...this.#tasks]) {
      await task().catch((error: unknown) => {
        if (!(error instanceof DiskError)) throw error;
        state = { kind: 'away', why: error.message };
      });
    }
    return state;
  }

  /** Sends what is new, and again what somebody has deleted. */
  async #send(): Promise<void> {
    if (this.#posts.size === 0) return;
    const box = join(this.folder, this.boxes.out);
    const names = await this.disk.list(box);
    for (const post of [...this.#posts.values()]) {
      const earlier = names.filter((name) => name.startsWith(`${post.topic}.${post.address}.`));
      // Another in its place is a later one, from the same writer on another machine.
      if (post.isSent && earlier.length > 0) continue;
      const order = (this.#order = nextOrder(this.#order));
      const path = join(box, messageName(post.topic, post.address, order));
      // With no later round to send it again, it has to be on the disk itself.
      await this.disk.add(path, await post.make(order), this.#polling === undefined);
      post.isSent = true;
      for (const name of earlier) await this.disk.remove(join(box, name)).catch(() => undefined);
    }
  }
}
