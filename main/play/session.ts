import { cellAt, contains, isWon } from '../../shared/board/board';
import type { Puzzle } from '../../shared/board/puzzle';
import { InputError } from '../../shared/input-error';
import type { Forecast } from '../../shared/lights/forecast';
import { type Part, type Speed, takesGrids } from '../../shared/play/parts';
import type { Setup } from '../../shared/play/setup';
import type { Move, PlayView, Status } from '../../shared/play/view';
import { forecast } from '../engine/lights/forecast';
import type { Random } from '../engine/random';
import { OneAtATime } from '../jobs/one-at-a-time';
import { GameAnalysis } from './analysis';
import { dealGame } from './new-game';
import { atStep, changedBy, type BoardGame, newGame, restarted, withMove } from './game';
import { Pacer } from './pacer';
import type { GameStore } from './game-store';

/** A solution is played slowly enough to follow, but a long one is over in about this time. */
const SOLUTION_SECONDS = 12;
const SOLUTION_PACE = 2;

/** Free play for one student: takes their requests, and shows each result. */
export class PlaySession {
  readonly #coach = new GameAnalysis(() => this.show());
  readonly #pacer = new Pacer();
  readonly #dealing = new OneAtATime();
  #running: PlayView['running'];
  #forecast: Forecast | undefined;

  constructor(
    readonly book: GameStore,
    private readonly random: Random,
    private readonly onView: (view: PlayView) => void,
  ) {}

  get #status(): Status {
    return this.#coach.statusOf(this.book.game);
  }

  show(flipped?: PlayView['flipped']): void {
    const { book } = this;
    const { now, seed, moves, step } = book.game;
    const status = this.#status;
    if (status.kind === 'won' && status.result.fewest.proved) book.record(status.result);
    // While the computer plays, what was foretold at the start stays up, to compare with the count.
    if (this.#running !== 'computer') this.#forecast = book.part === 4 ? this.#forecastNow(status) : undefined;
    this.onView({
      part: book.part,
      done: book.done,
      setup: book.setup,
      puzzle: now.puzzle,
      seed,
      status,
      presses: now.presses,
      history: { step, steps: moves.length, move: moves[step - 1], canRestart: now.presses > 0 },
      flipped,
      hasPrevious: book.previous !== undefined,
      best: book.best,
      running: this.#running,
      speed: book.speed,
      forecast: this.#forecast,
    });
  }

  openPart(part: Part): void {
    if (part === this.book.part) this.show();
    else this.#changeGame(() => (this.book.part = part));
  }

  move(move: Move): void {
    // A click can cross with a new, smaller board.
    if (!contains(this.book.game.now.puzzle, move)) return;
    this.#stop();
    this.#makeMoves(1, () => move);
  }

  seek(step: number): void {
    this.#rewind(atStep(this.book.game, step));
  }

  restart(): void {
    this.#rewind(restarted(this.book.game));
  }

  async deal(setup: Setup, seed: number): Promise<void> {
    if (setup.height > 1 && !takesGrids(this.book.part)) throw new InputError('Grids are played in Parts 3 and 4.');
    await this.#dealing.start(async (signal) => {
      const game = await dealGame(setup, seed, signal);
      if (!signal.aborted) this.#changeGame(() => this.book.replaceGame(game, setup));
    });
  }

  /** Plays a given board, in Part 3 if it is a grid and the present part takes none. */
  load(puzzle: Puzzle): void {
    this.#changeGame(() => {
      if (puzzle.height > 1 && !takesGrids(this.book.part)) this.book.part = 3;
      this.book.replaceGame(newGame(puzzle));
    });
  }

  bringBackPrevious(): void {
    this.#changeGame(() => this.book.swapWithPrevious());
  }

  hint(): void {
    if (this.#status.kind === 'dead end') return this.prove();
    if (this.#running === 'computer') this.#stop();
    if (this.#status.kind === 'open' && this.#coach.hintFurther()) this.#countHint();
    this.show();
  }

  playSolution(): void {
    if (this.#status.kind !== 'open') return;
    if (this.#coach.hintFurther('solution')) this.#countHint();
    const pace = Math.max(SOLUTION_PACE, this.#coach.advice(this.book.game).length / SOLUTION_SECONDS);
    this.#run('solution', pace, (game) => ({ kind: 'press', ...this.#coach.advice(game)[0] }));
  }

  prove(): void {
    this.#coach.prove();
    this.show();
  }

  takeWayOut(): void {
    const status = this.#status;
    const cells = (status.kind === 'dead end' && status.proof?.wayOut) || [];
    this.#stop();
    this.#coach.hideHelp();
    this.#makeMoves(cells.length, (_game, index) => ({ kind: 'flip', ...cells[index] }));
  }

  hideHelp(): void {
    this.#coach.hideHelp();
    if (this.#running === 'solution') this.#stop();
    this.show();
  }

  autoplay(action: 'run' | 'pause' | 'step'): void {
    this.#stop();
    if (action === 'pause' || this.book.part !== 4 || isWon(this.book.game.now.puzzle)) return this.show();
    this.#coach.hideHints();
    const { puzzle } = this.book.game.now;
    const randomPress = (): Move => ({ kind: 'press', ...cellAt(puzzle, this.random.below(puzzle.lights.length)) });
    if (action === 'run') this.#run('computer', this.book.speed, randomPress);
    else this.#makeMoves(1, randomPress);
  }

  setSpeed(speed: Speed): void {
    this.book.speed = speed;
    if (this.#running === 'computer') this.autoplay('run');
    else this.show();
  }

  /** Ends all that is going on in the background. */
  close(): void {
    this.#stop();
    this.#dealing.stop();
    this.#coach.reset();
  }

  #makeMoves(count: number, moveAt: (game: BoardGame, index: number) => Move): void {
    let { game } = this.book;
    let flipped: PlayView['flipped'];
    for (let index = 0; index < count; index++) {
      const [before, move] = [game, moveAt(game, index)];
      game = withMove(before, move);
      flipped = changedBy(game.now.puzzle, move);
      this.#coach.noteMove(before, move, game);
      if (move.kind === 'press' && isWon(game.now.puzzle)) {
        this.#stop();
        this.book.markDone();
        break;
      }
    }
    this.book.game = game;
    this.show(flipped);
  }

  #run(who: PlayView['running'], pace: number, nextMove: (game: BoardGame) => Move): void {
    this.#running = who;
    this.#pacer.start(pace, (count) => this.#makeMoves(count, nextMove));
    this.show();
  }

  #stop(): void {
    this.#pacer.stop();
    this.#running = undefined;
  }

  #rewind(game: BoardGame): void {
    this.#stop();
    this.book.game = game;
    this.show();
  }

  #changeGame(change: () => void): void {
    this.close();
    change();
    this.show();
  }

  #countHint(): void {
    this.book.game = { ...this.book.game, hints: this.book.game.hints + 1 };
  }

  /** After a win, the forecast for the board as it was dealt. */
  #forecastNow(status: Status): Forecast {
    const { now } = this.book.game;
    return forecast(status.kind === 'won' ? now.start : now.puzzle);
  }
}
