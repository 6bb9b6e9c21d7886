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
/** How often what has been sent is looked for again, in case it has been deleted or overwritten. */
export const AUDIT_MS = 10_000;
/** No clock is as late as this, so a name that claims more is a stray. */
const HIGHEST_ORDER = 1e15;

/** `isFresh` is false for what was lying in the folder at the start, or after an outage: that may be of any age. */
export type Listener<M> = (message: M, isFresh: boolean) => void;

interface Subscription<M> {
  topic: string;
  /** The folder within to read, if not the usual one. */
  box?: string;
  isWanted(address: string): boolean;
  open(bytes: Uint8Array, address: string): Promise<M | undefined>;
  /** Whether to delete messages that a later one has replaced, which their writer may have no right to do. */
  tidies?: boolean;
}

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
  /** Of this round, by the folder within. */
  readonly #listings = new Map<string, Promise<string[]>>();
  #order = 0;
  #outages = 0;
  #auditedAt = -Infinity;
  #polling: AbortController | undefined;

  constructor(
    readonly disk: Disk,
    readonly folder: string,
    private readonly classId: string,
    /** The folder within that this side writes to, and the one that it reads. */
    private readonly boxes: { out: string; in: string },
    private readonly auditMs = AUDIT_MS,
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
    { topic, box = this.boxes.in, isWanted, open, tidies }: Subscription<M>,
    listener: Listener<M>,
  ): () => void {
    const inbox = new Inbox(
      this.disk,
      join(this.folder, box),
      (name) => {
        const claim = name.startsWith(topic) ? parseMessageName(name) : undefined;
        return claim?.topic === topic && isWanted(claim.address);
      },
      async (bytes, name) => {
        const address = parseMessageName(name)?.address ?? '';
        const message = await open(bytes, address);
        return message && { name, address, message, isTidied: false };
      },
    );
    const told = new Map<string, Set<number>>();
    let outagesAtLastPoll: number | undefined;
    const stop = this.everyRound(async () => {
      await inbox.poll(this.#list(box));
      const isFresh = outagesAtLastPoll === this.#outages;
      outagesAtLastPoll = this.#outages;
      // The latest of those that are there, not of all that were seen: a writer may move to a machine with a slower clock.
      const inOrder = inbox.items.sort((a, b) => a.message.order - b.message.order);
      const latest = new Map(inOrder.map((item) => [item.address, item]));
      for (const { address, message } of latest.values()) {
        const orders = told.get(address) ?? new Set();
        if (orders.has(message.order)) continue;
        told.set(address, orders.add(message.order));
        listener(message, isFresh);
      }
      for (const item of tidies ? inOrder : []) {
        if (item.isTidied || item.message.order === latest.get(item.address)?.message.order) continue;
        item.isTidied = true;
        await this.#remove(box, item.name);
      }
    });
    this.hurry();
    return stop;
  }

  #list(box: string): Promise<string[]> {
    const listing = this.#listings.get(box) ?? this.disk.list(join(this.folder, box));
    this.#listings.set(box, listing);
    return listing;
  }

  #remove(box: string, name: string): Promise<void> {
    return this.disk.remove(join(this.folder, box, name)).catch(() => undefined);
  }

  async #work(): Promise<FolderState> {
    let state = await stateOfFolder(this.disk, this.folder, this.classId);
    if (state.kind !== 'present') return (this.#outages++, state);
    this.#listings.clear();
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
    // A large class's listing is long, and every student would ask the share for it in every round.
    const isAudit = performance.now() - this.#auditedAt >= this.auditMs;
    const due = [...this.#posts.values()].filter(({ isSent }) => isAudit || !isSent);
    if (due.length === 0) return;
    const box = this.boxes.out;
    const names = await this.disk.list(join(this.folder, box));
    for (const post of due) {
      const earlier = names.filter((name) => name.startsWith(`${post.topic}.${post.address}.`));
      // Another in its place is a later one, from the same writer on another machine.
      if (post.isSent && earlier.length > 0) continue;
      // One that was written by a faster clock, and that cannot be deleted, must not pass for the later.
      const claimed = earlier
        .map((name) => parseMessageName(name)?.order ?? 0)
        .filter((order) => order < HIGHEST_ORDER);
      const order = (this.#order = nextOrder(claimed.reduce((a, b) => Math.max(a, b), this.#order)));
      const path = join(this.folder, box, messageName(post.topic, post.address, order));
      // With no later round to send it again, it has to be on the disk itself.
      await this.disk.add(path, await post.make(order), this.#polling === undefined);
      post.isSent = true;
      for (const name of earlier) await this.#remove(box, name);
    }
    if (isAudit) this.#auditedAt = performance.now();
  }
}
