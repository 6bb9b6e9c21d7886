import { type Board, cellAt, indexOf, type Size } from '../../../shared/board/board';
import { flippedBy, type Puzzle } from '../../../shared/board/puzzle';
import type { Random } from '../random';

/** A board is kept in two words. On any larger one, random play would take far longer than anyone can wait. */
const MOST_LIGHTS = 64;

/** Presses lights uniformly at random until all are on, as fast as can be. It keeps the board and a count, no more. */
export class RandomPlayer {
  /** The presses of this game so far. */
  presses = 0;
  readonly #size: Size;
  readonly #start: Int32Array;
  readonly #off: Int32Array;
  /** Three words for each value of a draw: the two that it flips, and 1 if it names a light at all. */
  readonly #draws: Int32Array;
  readonly #drawBits: number;

  constructor(
    puzzle: Puzzle,
    private readonly random: Random,
  ) {
    const cells = puzzle.lights.length;
    if (cells > MOST_LIGHTS) throw new RangeError(`Random play is for boards of up to ${MOST_LIGHTS} lights.`);
    this.#size = { width: puzzle.width, height: puzzle.height };
    this.#start = twoWords([...puzzle.lights.keys()].filter((index) => !puzzle.lights[index]));
    this.#off = this.#start.slice();
    // One random word makes several draws. A draw past the last light does nothing, which keeps the others fair.
    this.#drawBits = Math.max(1, Math.ceil(Math.log2(cells)));
    this.#draws = new Int32Array(3 << this.#drawBits);
    for (let index = 0; index < cells; index++) {
      const flips = flippedBy(puzzle, cellAt(puzzle, index)).map((cell) => indexOf(puzzle, cell));
      this.#draws.set([...twoWords(flips), 1], 3 * index);
    }
  }

  get board(): Board {
    const { width, height } = this.#size;
    const lights = new Uint8Array(width * height).map((_, index) => ~(this.#off[index >> 5] >>> index) & 1);
    return { width, height, lights };
  }

  restart(): void {
    this.#off.set(this.#start);
    this.presses = 0;
  }

  /** One press, for someone who is watching. Says whether the game is won. */
  pressOnce(): boolean {
    const draw = 3 * this.random.below(this.#size.width * this.#size.height);
    this.#off[0] ^= this.#draws[draw];
    this.#off[1] ^= this.#draws[draw + 1];
    this.presses++;
    return (this.#off[0] | this.#off[1]) === 0;
  }

  /** Plays on for at most this many random words, some five presses each. Says whether the game is won. */
  play(words: number): boolean {
    const draws = this.#draws;
    const bits = this.#drawBits;
    const mask = (1 << bits) - 1;
    let low = this.#off[0];
    let high = this.#off[1];
    let presses = 0;
    for (let left = words; left > 0 && (low | high) !== 0; left--) {
      const word = this.random.word() | 0;
      for (let shift = 32 - bits; shift >= 0 && (low | high) !== 0; shift -= bits) {
        const draw = 3 * ((word >> shift) & mask);
        low ^= draws[draw];
        high ^= draws[draw + 1];
        presses += draws[draw + 2];
      }
    }
    this.#off[0] = low;
    this.#off[1] = high;
    this.presses += presses;
    return (low | high) === 0;
  }
}

function twoWords(indexes: readonly number[]): Int32Array {
  const words = new Int32Array(2);
  for (const index of indexes) words[index >> 5] |= 1 << index;
  return words;
}

/** A fraction of a millisecond of play. */
export const WORDS_A_TURN = 20_000;

export interface Watcher {
  onGame: (presses: number) => void;
  /** Called every so many presses, however long or short the games are. */
  onPause?: () => void;
}

export function playGames(player: RandomPlayer, games: number, { onGame, onPause }: Watcher): void {
  let pressesSincePause = 0;
  for (let game = 0; game < games; game++) {
    player.restart();
    if (pressesSincePause > WORDS_A_TURN) {
      pressesSincePause = 0;
      onPause?.();
    }
    while (!player.play(WORDS_A_TURN)) onPause?.();
    pressesSincePause += player.presses;
    onGame(player.presses);
  }
}
