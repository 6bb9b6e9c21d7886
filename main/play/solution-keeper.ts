import { type Board, type Cell, isOn, toggled } from '../../shared/board/board';
import type { Solved } from '../../shared/lights/solution';
import { solve } from '../engine/lights/solve';
import { findFewest } from '../solving/fewest';

const SEARCH_MS = 5000;

/** Always has a solution of one board at hand, and shortens it in the background until it is proved the shortest. */
export class SolutionKeeper {
  #known: { board: Board; solved: Solved } | undefined;
  #search: AbortController | undefined;

  constructor(private readonly onImproved: () => void) {}

  /** The board must be one that can be won. */
  solutionOf(board: Board, wrap: boolean): Solved {
    if (this.#known?.board === board) return this.#known.solved;
    const verdict = solve(board, { wrap, timeLimitMs: 0 });
    if (verdict.kind === 'dead end') throw new Error('A dead end has no solution.');
    return this.#keep(board, wrap, verdict);
  }

  /**
   * Carries the solution over a press, so that advice does not wander between equally good solutions.
   * What is left of a shortest solution is shortest too: anything shorter would have made the whole shorter.
   */
  follow(before: Board, press: Cell, board: Board, wrap: boolean): void {
    if (this.#known?.board !== before) return;
    const { solved } = this.#known;
    const advised = isOn(solved.presses, press);
    this.#keep(board, wrap, {
      ...solved,
      presses: toggled(solved.presses, [press]),
      count: solved.count + (advised ? -1 : 1),
      fewest: solved.nullity === 0 || (advised && solved.fewest),
    });
  }

  forget(): void {
    this.#search?.abort();
    this.#known = undefined;
  }

  #keep(board: Board, wrap: boolean, solved: Solved): Solved {
    this.forget();
    this.#known = { board, solved };
    if (!solved.fewest) void this.#improve(this.#known, wrap);
    return solved;
  }

  async #improve(known: { board: Board; solved: Solved }, wrap: boolean): Promise<void> {
    const { signal } = (this.#search = new AbortController());
    const found = await findFewest(known.board, { wrap, timeLimitMs: SEARCH_MS, signal }).catch((error: unknown) => {
      // The solution at hand is still a true one, and is marked as not proved.
      if (!signal.aborted) console.error(error);
    });
    if (signal.aborted || found?.kind !== 'solved') return;
    known.solved = found.count < known.solved.count ? found : { ...known.solved, fewest: found.fewest };
    this.onImproved();
  }
}
