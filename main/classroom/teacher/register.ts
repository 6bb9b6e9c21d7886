// Who is in the room, and since when each has been stuck or had a hand up. Every time here is by the teacher's own
// timer. A student's machine says only how long something has lasted, and its clock is never read.
import { randomUUID } from 'node:crypto';
import type { Names } from '../../../shared/classroom/names';
import type { Obstacle } from '../../../shared/classroom/status';
import type { Sender, StudentMessage } from '../folder/messages';
import { JOINED, REPEAT_MS, ROLL_CALL, STATUS, type Status } from '../topics';
import type { OpenedClass } from './opened-class';

/** A student's app answers the roll call about twice a minute, so this allows for one answer that is lost. */
const SILENT_MS = 75_000;

/** When something began. It is settled by a message that is known to be fresh, so that hands keep their order. */
interface Start {
  since: number;
  isSettled: boolean;
}

export interface Entry {
  id: string;
  /** Counts from 1, in the order in which they were first heard of. */
  number: number;
  names: Names;
  status?: Status;
  /** Of the last status that was known to be fresh. */
  heardAt?: number;
  /** The same, or the end of the teacher's last outage. */
  silentSince?: number;
  stuck?: Obstacle & Start;
  hand?: { id: string } & Start;
  /** The names on their latest hand-in. */
  handedIn?: { names: Names; order: number };
}

/** Every profile that has been heard of in an opened class. It calls the roll, to learn which of them are here. */
export class Register {
  readonly #entries = new Map<string, Entry>();
  readonly #lowered = new Set<string>();
  #call: { id: string; at: number; hands: string } | undefined;
  #isCalling = false;
  #awaySince: number | undefined;

  constructor(
    private readonly opened: OpenedClass,
    private readonly changed: () => void,
    readonly now: () => number = () => performance.now(),
  ) {
    opened.follow(STATUS, (message, isFresh) => this.#hear(message, isFresh));
    opened.follow(JOINED, ({ from }) => {
      const entry = this.#entryOf(from);
      if (!entry.status) entry.names = from;
      changed();
    });
    opened.followHandIns(({ from, order }) => {
      const entry = this.#entryOf(from);
      if (order > (entry.handedIn?.order ?? -1)) entry.handedIn = { names: from, order };
      changed();
    });
    // After the polls, so that no answer to a call is taken for something that was lying there.
    opened.exchange.everyRound(async () => this.#callIfDue());
    opened.exchange.on('change', () => this.#noteOutage());
  }

  get entries(): Entry[] {
    return [...this.#entries.values()];
  }

  /** Those who are here with a hand up, the first to raise it first. */
  get hands(): Entry[] {
    const raised = this.entries.filter((entry) => entry.hand && this.isHere(entry));
    return raised.sort((a, b) => (a.hand?.since ?? 0) - (b.hand?.since ?? 0));
  }

  /** Nobody's silence counts while it is the teacher who cannot reach the folder. */
  isHere({ silentSince }: Entry): boolean {
    return silentSince !== undefined && (this.#awaySince ?? this.now()) - silentSince < SILENT_MS;
  }

  /** A class that is opened only to be graded is not written to, so the roll is not called until there is a reason. */
  startCalling(): void {
    if (this.#isCalling) return;
    this.#isCalling = true;
    this.opened.exchange.hurry();
  }

  lowerHand(id: string): void {
    const entry = this.#entries.get(id);
    if (!entry?.hand) return;
    this.#lowered.add(entry.hand.id);
    entry.hand = undefined;
    this.opened.exchange.hurry();
    this.changed();
  }

  #entryOf(from: Sender): Entry {
    const entry = this.#entries.get(from.id) ?? { id: from.id, number: this.#entries.size + 1, names: from };
    this.#entries.set(from.id, entry);
    return entry;
  }

  #hear({ from, data: status }: StudentMessage<Status>, isFresh: boolean): void {
    const entry = this.#entryOf(from);
    const wasHere = this.isHere(entry);
    const startOf = (forMs: number, known: Start | undefined): Start => {
      const since = this.now() - forMs;
      if (known?.isSettled && wasHere) return { since: known.since, isSettled: true };
      // What is new began after their last message, so a false claim gains half a minute at most.
      const earliest = !known && wasHere ? (entry.heardAt ?? since) : since;
      return { since: Math.max(since, earliest), isSettled: isFresh };
    };

    const { hand, stuck } = status;
    const sameHand = entry.hand?.id === hand?.id ? entry.hand : undefined;
    const isUp = hand !== undefined && !this.#lowered.has(hand.id);
    entry.hand = isUp ? { id: hand.id, ...startOf(hand.forMs, sameHand) } : undefined;
    if (entry.status?.hand && entry.status.hand.id !== hand?.id) this.#lowered.delete(entry.status.hand.id);

    if (stuck) {
      const sameCheck = entry.stuck?.check === stuck.check ? entry.stuck : undefined;
      entry.stuck = { check: stuck.check, mistake: stuck.mistake, ...startOf(stuck.forMs, sameCheck) };
    } else if (status.hasChecked || !wasHere) {
      // Otherwise their app has just been started again: it has forgotten the mistake, and they have it still.
      entry.stuck = undefined;
    }

    Object.assign(entry, { status, names: from });
    if (isFresh) {
      entry.heardAt = entry.silentSince = this.now();
      this.startCalling();
    }
    this.changed();
  }

  #callIfDue(): void {
    if (!this.#isCalling) return;
    const raised = this.hands.flatMap(({ hand }) => hand?.id ?? []);
    const hands = JSON.stringify([raised, [...this.#lowered]]);
    if (this.#call?.hands === hands && this.now() - this.#call.at < REPEAT_MS) return;
    const id = this.#call?.id ?? randomUUID();
    this.#call = { id, at: this.now(), hands };
    this.opened.post(ROLL_CALL, { id, raised, lowered: [...this.#lowered] });
    // Time has passed, and somebody may have fallen silent.
    this.changed();
  }

  #noteOutage(): void {
    if (this.opened.exchange.trouble) this.#awaySince ??= this.now();
    else if (this.#awaySince !== undefined) {
      for (const entry of this.entries) if (this.isHere(entry)) entry.silentSince = this.now();
      this.#awaySince = this.#call = undefined;
    }
    this.changed();
  }
}
