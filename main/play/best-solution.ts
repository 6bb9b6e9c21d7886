import { type Cell, isOn, toggled } from '../../shared/board/board';
import type { Puzzle } from '../../shared/board/puzzle';
import type { Solved } from '../../shared/lights/solution';
import { solve } from '../engine/lights/solve';
import { OneAtATime } from '../jobs/one-at-a-time';
import { findFewest } from '../solving/fewest';

const SEARCH_MS = 5000;

/** Always has a solution of one board at hand, and shortens it in the background until it is proved the shortest. */
export class BestSolution {
  readonly #search = new OneAtATime();
  #known: { puzzle: Puzzle; solved: Solved } | undefined;

  constructor(private readonly onImproved: () => void) {}

  /** The puzzle must be one that can be won. */
  of(puzzle: Puzzle): Solved {
    if (this.#known?.puzzle === puzzle) return this.#known.solved;
    const result = solve(puzzle, { timeLimitMs: 0 });
    if (result.kind === 'dead end') throw new Error('A dead end has no solution.');
    return this.#keep(puzzle, result);
  }

  /**
   * Carries the solution over a press, so that advice does not wander between equally good solutions.
   * What is left of a shortest solution is shortest too: anything shorter would have made the whole shorter.
   */
  follow(before: Puzzle, press: Cell, puzzle: Puzzle): void {
    if (this.#known?.puzzle !== before) return;
    const { solved } = this.#known;
    const advised = isOn(solved.presses, press);
    this.#keep(puzzle, {
      ...solved,
      presses: toggled(solved.presses, [press]),
      count: solved.count + (advised ? -1 : 1),
      fewest: solved.nullity === 0 || (advised && solved.fewest),
    });
  }

  forget(): void {
    this.#search.stop();
    this.#known = undefined;
  }

  #keep(puzzle: Puzzle, solved: Solved): Solved {
    this.forget();
    const known = (this.#known = { puzzle, solved });
    const improve = async (signal: AbortSignal): Promise<void> => {
      const found = await findFewest(puzzle, { timeLimitMs: SEARCH_MS, signal });
      if (signal.aborted || found.kind !== 'solved') return;
      known.solved = found.count < solved.count ? found : { ...solved, fewest: found.fewest };
      this.onImproved();
    };
    // If the search fails, the solution at hand is still a true one, and is marked as not proved.
    if (!solved.fewest) this.#search.start(improve).catch(console.error);
    return solved;
  }
}
