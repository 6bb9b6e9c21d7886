import type { Happening, SandboxMessage } from '../../shared/python/sandbox-messages';
import type { Snapshot } from '../../shared/python/snapshot';

/** What a worker needs to become an interpreter. */
export interface Boot {
  wasm: WebAssembly.Module;
  snapshot: Snapshot;
  standardLibrary: ArrayBuffer;
  shared: SharedArrayBuffer;
}

export type FromWorker = Exclude<SandboxMessage, { kind: 'happenings' }> | Happening;

// A busy worker reads no messages, so the page reaches it through shared memory: these words, and then an answer.
const WAKE = 0;
const INTERRUPT = 1;
const ANSWER_LENGTH = 2;
const UNSENT = 3;
const HEADER_BYTES = 16;
const ANSWER_BYTES = 1 << 20;

/** How much a program may say between two of the page's deliveries, before it has to wait. */
const MOST_UNSENT = 100_000;
const COST_OF_A_MESSAGE = 50;

// Kept here because the worker deletes it from its global scope.
const { Atomics } = globalThis;

/** The shared memory between the page and one worker. */
export class WorkerLink {
  private readonly words: Int32Array;
  private readonly answerBytes: Uint8Array;

  constructor(readonly shared: SharedArrayBuffer = new SharedArrayBuffer(HEADER_BYTES + ANSWER_BYTES)) {
    this.words = new Int32Array(shared, 0, HEADER_BYTES / 4);
    this.answerBytes = new Uint8Array(shared, HEADER_BYTES);
  }

  // The page's side.

  interrupt(): void {
    this.signal(INTERRUPT, 1);
  }

  answer(text: string): void {
    const bytes = new TextEncoder().encode(text).subarray(0, ANSWER_BYTES);
    this.answerBytes.set(bytes);
    this.signal(ANSWER_LENGTH, bytes.length);
  }

  delivered(): void {
    this.signal(UNSENT, 0);
  }

  /** An interrupt or an answer that came too late for the last call must not reach the next. */
  forgetPending(): void {
    this.signal(INTERRUPT, 0);
    this.signal(ANSWER_LENGTH, 0);
  }

  private signal(word: number, value: number): void {
    Atomics.store(this.words, word, value);
    Atomics.add(this.words, WAKE, 1);
    Atomics.notify(this.words, WAKE);
  }

  // The worker's side.

  takeInterrupt(): boolean {
    return this.words[INTERRUPT] === 1 && Atomics.exchange(this.words, INTERRUPT, 0) === 1;
  }

  /** Blocks until there is an answer, or gives nothing if an interrupt comes first. */
  awaitAnswer(): string | undefined {
    this.waitUntil(() => this.words[ANSWER_LENGTH] > 0 || this.words[INTERRUPT] === 1);
    if (this.takeInterrupt()) return undefined;
    return new TextDecoder().decode(this.answerBytes.slice(0, Atomics.exchange(this.words, ANSWER_LENGTH, 0)));
  }

  /** False if it was interrupted. */
  sleep(milliseconds: number): boolean {
    this.waitUntil(() => this.words[INTERRUPT] === 1, milliseconds);
    return !this.takeInterrupt();
  }

  /** Holds a flood back to the pace at which the page passes it on. */
  awaitRoomFor(characters: number): void {
    this.waitUntil(() => this.words[UNSENT] < MOST_UNSENT);
    Atomics.add(this.words, UNSENT, characters + COST_OF_A_MESSAGE);
  }

  private waitUntil(isOver: () => boolean, milliseconds = Infinity): void {
    const deadline = performance.now() + milliseconds;
    for (;;) {
      const seen = Atomics.load(this.words, WAKE);
      const left = deadline - performance.now();
      if (isOver() || !(left > 0)) return;
      Atomics.wait(this.words, WAKE, seen, left);
    }
  }
}
