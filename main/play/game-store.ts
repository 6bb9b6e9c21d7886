import type { Geometry, Puzzle } from '../../shared/board/puzzle';
import { type Part, PARTS, type Speed } from '../../shared/play/parts';
import type { Setup } from '../../shared/play/setup';
import { GAMES, type SavedGames, type SavedPart, type Win } from './section';
import type { Profile } from '../profiles/profile';
import type { StoredFile } from '../storage/stored-file';
import { FIRST_SETUPS, firstGame, freshSeed } from './new-game';
import type { BoardGame } from './game';
import { loadGame, saveGame } from './saved-game';

const sizeKey = ({ width, height, wrap }: Geometry): string => `${width}x${height}${wrap ? ' wrap' : ''}`;

/** Fewer wasted presses count first, then fewer hints, then the harder board. */
function beats(win: Win, best: Win): boolean {
  const wasted = ({ presses, fewest }: Win): number => presses - fewest.count;
  return (wasted(win) - wasted(best) || win.hints - best.hints || best.presses - win.presses) < 0;
}

/** One profile's games, settings and best wins. Every change here is saved. */
export class GameStore {
  #game: BoardGame;

  constructor(private readonly file: Pick<StoredFile<SavedGames>, 'value' | 'update'>) {
    this.#game = this.#open(file.value.part);
  }

  get part(): Part {
    return this.file.value.part;
  }

  set part(part: Part) {
    this.#game = this.#open(part);
  }

  get game(): BoardGame {
    return this.#game;
  }

  set game(game: BoardGame) {
    this.#game = game;
    this.#change({ game: saveGame(game) });
  }

  get speed(): Speed {
    return this.file.value.speed;
  }

  set speed(speed: Speed) {
    this.file.update((saved) => ({ ...saved, speed }));
  }

  get setup(): Setup {
    return this.#saved.setup;
  }

  get done(): Part[] {
    return PARTS.filter((part) => this.file.value.parts[`${part}`]?.done);
  }

  get best(): Win | undefined {
    return this.#saved.best[sizeKey(this.#game.now.puzzle)];
  }

  get previous(): SavedPart['previous'] {
    return this.#saved.previous;
  }

  /** Starts another game. The one it replaces is kept, unless that would push out a game with more work in it. */
  replaceGame(game: BoardGame, setup: Setup = this.#setupFor(game)): void {
    const keep = this.#game.moves.length > 0 || !this.previous?.moves;
    this.#change({ setup, previous: keep ? this.#saved.game : this.previous });
    this.game = game;
  }

  swapWithPrevious(): void {
    const { game, previous } = this.#saved;
    if (!previous) return;
    const restored = loadGame(previous);
    this.#change({ previous: game, setup: this.#setupFor(restored) });
    this.game = restored;
  }

  markDone(): void {
    if (!this.#saved.done) this.#change({ done: true });
  }

  record(win: Win): void {
    const { best } = this;
    if (best && !beats(win, best)) return;
    this.#change({ best: { ...this.#saved.best, [sizeKey(this.#game.now.puzzle)]: win } });
  }

  get #saved(): SavedPart {
    // `#open` has made sure of it.
    return this.file.value.parts[`${this.part}`] as SavedPart;
  }

  /** So that the next new board is shaped like this game's. */
  #setupFor(game: BoardGame): Setup {
    const { width, height, wrap } = game.now.puzzle;
    return { ...this.setup, width, height, wrap };
  }

  #change(change: Partial<SavedPart>): void {
    this.file.update((saved) => ({ ...saved, parts: { ...saved.parts, [this.part]: { ...this.#saved, ...change } } }));
  }

  #open(part: Part): BoardGame {
    const found = this.file.value.parts[`${part}`];
    const saved = found ?? {
      setup: FIRST_SETUPS[part],
      game: saveGame(firstGame(part, freshSeed())),
      done: false,
      best: {},
    };
    if (!found || part !== this.part)
      this.file.update((all) => ({ ...all, part, parts: { ...all.parts, [part]: saved } }));
    return loadGame(saved.game);
  }
}

/** For other screens. Every move is stored at once, so this is the board that Play shows. */
export function puzzleInPlay(profile: Profile): Puzzle {
  return new GameStore(profile.section(GAMES)).game.now.puzzle;
}
