/** Gives memory that is all zeros at first, and that other threads on the same part of the same machine are given too. */
export type ShareMemory = () => Int8Array;

const UNTAKEN = 0;
const TAKEN = 1;
const EMPTY = 2;
const NOT_EMPTY = 3;

/**
 * Lets threads share one search. Each runs the whole of it, meets the same branches in the same order, and skips those
 * that another has proved empty. So each ends with the answer that it would have found alone, and none waits for another.
 */
export class BranchTable {
  #memory: Int8Array | undefined;
  #used = 0;

  constructor(private share?: ShareMemory) {}

  /**
   * Calls `search` in order for each of `count` branches that is not known to be empty. While another thread has the
   * next one, it calls `lookAhead` for later ones, which must change nothing. Both say whether the branch is empty.
   */
  cover(count: number, search: (branch: number) => boolean, lookAhead: (branch: number) => boolean): void {
    const states = this.#reserve(count);
    const take = (branch: number): boolean => Atomics.compareExchange(states, branch, UNTAKEN, TAKEN) === UNTAKEN;
    for (let branch = 0, ahead = 0; branch < count; branch++) {
      if (!take(branch)) {
        while (Atomics.load(states, branch) === TAKEN && ++ahead < count) {
          if (take(ahead)) Atomics.store(states, ahead, lookAhead(ahead) ? EMPTY : NOT_EMPTY);
        }
      }
      if (Atomics.load(states, branch) !== EMPTY) Atomics.store(states, branch, search(branch) ? EMPTY : NOT_EMPTY);
    }
  }

  /** For a thread that has given up a search part way, and so no longer numbers the branches as the others do. */
  leave(): void {
    this.share = this.#memory = undefined;
  }

  #reserve(count: number): Int8Array {
    this.#memory ??= this.share?.();
    const states = this.#memory?.subarray(this.#used, (this.#used += count));
    return states?.length === count ? states : new Int8Array(count);
  }
}
