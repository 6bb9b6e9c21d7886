import { Hints } from '../../shared/advice';
import { type Cell, cellAt, contains, isWon, litCells, sameCell } from '../../shared/board/board';
import type { Puzzle } from '../../shared/board/puzzle';
import { historyView, type Seek } from '../../shared/history';
import { InputError } from '../../shared/input-error';
import type { Forecast } from '../../shared/lights/forecast';
import { type Part, PARTS, type Speed, takesGrids } from '../../shared/play/parts';
import type { Setup } from '../../shared/play/setup';
import type { PlayView } from '../../shared/play/view';
import { forecast } from '../engine/lights/forecast';
import { isSolvable } from '../engine/lights/solve';
import type { Random } from '../engine/random';
import { OneAtATime } from '../jobs/one-at-a-time';
import * as advice from './advice';
import { BestSolution } from './best-solution';
import { dealDeadEnd, keepWayOut, wayOutOf } from './dead-ends';
import { afterMove, afterSeek, type BoardGame, type BoardMove, changedBy, newGame } from './game';
import type { GameStore } from './game-store';
import { hintsAfterMove, hintsFrom } from './hints';
import { dealGame, FIRST_SETUPS, freshSeed } from './new-game';
import type { Win } from './section';

/** A solution is played slowly enough to follow, but a long one is over in about this time. */
const SOLUTION_SECONDS = 12;
const SOLUTION_PACE = 2;
/** Faster play comes in batches: each batch is drawn and saved once. */
const MOST_BATCHES_A_SECOND = 10;

/** Whether a win is the one that its part asks for. */
function completes(part: Part, { width, height }: Puzzle, who: PlayView['running']): boolean {
  if (part === 4) return who === 'computer';
  return part !== 3 || (width > 1 && height > 1);
}

/** Free play for one student. */
export class PlaySession {
  readonly #fromHere = new BestSolution(() => this.#changed());
  readonly #fromStart = new BestSolution(() => this.#changed());
  readonly #hints = new Hints(() => hintsFrom(this.#fromHere.of(this.puzzle)));
  readonly #dealing = new OneAtATime();
  #proof: advice.ProofShown = 'nothing';
  #editing = false;
  #flipped: Cell[] | undefined;
  /** While the computer plays, what was foretold at its start stays up, to compare with the count. */
  #running: { who: PlayView['running']; timer: NodeJS.Timeout; foretold?: Forecast } | undefined;

  constructor(
    private readonly store: GameStore,
    private readonly random: Random,
    private readonly onChange: () => void,
  ) {}

  get puzzle(): Puzzle {
    return this.store.game.now.puzzle;
  }

  get view(): PlayView {
    const { part, done, setup, speed, game, previous } = this.store;
    const { puzzle, presses } = game.now;
    const describe = ({ kind, x, y }: BoardMove): string =>
      `${kind === 'press' ? 'pressed' : 'edited'} ${puzzle.height > 1 ? `(${x}, ${y})` : `x = ${x}`}`;
    const usual = this.#advice;
    return {
      part,
      done,
      setup,
      speed,
      puzzle,
      presses,
      seed: game.seed,
      won: this.#win !== undefined,
      editing: this.#editing,
      wayOut: this.#wayOut,
      advice: this.#editing ? { ...advice.editingAdvice(puzzle), marks: usual.marks } : usual,
      history: historyView(game, describe, presses > 0),
      flipped: this.#flipped,
      hasPrevious: previous !== undefined,
      running: this.#running?.who,
    };
  }

  show(part: Part = this.store.part): void {
    if (part !== this.store.part) return this.#changeGame(() => (this.store.part = part));
    this.#editing = false;
    this.#changed();
  }

  click(cell: Cell): void {
    // A click can cross with a new, smaller board. A won board takes no presses, so that a stray click cannot spoil it.
    if (!contains(this.puzzle, cell) || (this.#win && !this.#editing)) return;
    this.#stop();
    const wayOut = this.#wayOut;
    const rest = wayOut.filter((other) => !sameCell(cell, other));
    const isOnWayOut = rest.length < wayOut.length;
    this.#makeMoves(1, () => ({ kind: this.#editing || isOnWayOut ? 'flip' : 'press', ...cell }));
    if (isOnWayOut && rest.length > 0) keepWayOut(this.store.game.now.start, rest);
  }

  toggleEditing(): void {
    this.#editing = !this.#editing;
    this.#changed();
  }

  seek(seek: Seek): void {
    this.store.game = afterSeek(this.store.game, seek);
    this.pause();
  }

  async deal(setup: Setup, seed = freshSeed()): Promise<void> {
    if (setup.height > 1 && !takesGrids(this.store.part)) throw new InputError('Grids are played in Parts 3 and 4.');
    await this.#dealing.start(async (signal) => {
      const game = await dealGame(setup, seed, signal);
      if (!signal.aborted) this.#changeGame(() => this.store.replaceGame(game, setup));
    });
  }

  dealDeadEnd(): void {
    const game = dealDeadEnd(this.puzzle, this.random);
    const { width, height, wrap } = game.now.puzzle;
    // With this setup the game's seed gives the same row again.
    const setup: Setup = { ...this.store.setup, width, height, wrap, lights: 'random', solvableOnly: false };
    this.#changeGame(() => this.store.replaceGame(game, setup));
  }

  /** Plays a given puzzle, in Part 3 if it is a grid and the present part takes none. */
  load(puzzle: Puzzle): void {
    this.#changeGame(() => {
      if (puzzle.height > 1 && !takesGrids(this.store.part)) this.store.part = 3;
      this.store.replaceGame(newGame(puzzle));
    });
  }

  bringBackPrevious(): void {
    this.#changeGame(() => this.store.swapWithPrevious());
  }

  async goOn(): Promise<void> {
    if (this.#isSideWin && this.store.part === 3) await this.deal(FIRST_SETUPS[3]);
    else if (this.#isSideWin) this.#letComputerTry();
    else if (this.#nextPart) this.show(this.#nextPart);
    else await this.deal(this.store.setup);
  }

  hint(): void {
    if (isWon(this.puzzle)) return;
    if (!isSolvable(this.puzzle)) return this.prove();
    this.#stop();
    if (!this.#hints.next()) return this.#playSolution();
    this.store.game = { ...this.store.game, hints: this.store.game.hints + 1 };
    this.#changed();
  }

  prove(): void {
    if (this.#proof === 'nothing') this.#proof = 'witness';
    this.#changed();
  }

  showWayOut(): void {
    this.#proof = 'way out';
    this.#changed();
  }

  takeWayOut(): void {
    if (isSolvable(this.puzzle)) return;
    const wayOut = wayOutOf(this.store.game.now);
    this.#stop();
    this.hide();
    this.#makeMoves(wayOut.length, (_game, index) => ({ kind: 'flip', ...wayOut[index] }));
  }

  /** Puts away the hint or the proof. */
  hide(): void {
    this.#proof = 'nothing';
    this.#hideHints();
    this.#changed();
  }

  run(): void {
    if (this.#readyComputer()) this.#start('computer', this.store.speed, () => this.#randomPress());
  }

  step(): void {
    this.#stop();
    if (this.#readyComputer()) this.#makeMoves(1, () => this.#randomPress(), 'computer');
  }

  pause(): void {
    this.#stop();
    this.#changed();
  }

  setSpeed(speed: Speed): void {
    this.store.speed = speed;
    if (this.#running?.who === 'computer') this.run();
    this.#changed();
  }

  /** Ends all that is going on in the background. */
  close(): void {
    this.#stop();
    this.#dealing.stop();
    this.#hideHints();
    this.#fromStart.forget();
  }

  /** A board that is all on without a press was dealt or edited so, and is no win. */
  get #win(): Win | undefined {
    const { now, hints } = this.store.game;
    if (!isWon(now.puzzle) || now.presses === 0) return undefined;
    const { count, fewest } = this.#fromStart.of(now.start);
    // The win is itself a solution, and may be shorter than any that the search has found.
    return { presses: now.presses, hints, fewest: { count: Math.min(count, now.presses), proved: fewest } };
  }

  /** Part 3 asks for a grid, and Part 4 for the computer. Until that has been done, any other win leads to it. */
  get #isSideWin(): boolean {
    const { part, done } = this.store;
    return this.#win !== undefined && takesGrids(part) && !done.includes(part);
  }

  get #wayOut(): Cell[] {
    return this.#proof === 'way out' && !isSolvable(this.puzzle) ? wayOutOf(this.store.game.now) : [];
  }

  get #nextPart(): Part | undefined {
    return PARTS.find((part) => part > this.store.part && !this.store.done.includes(part));
  }

  /** In Part 4. After a win, it is the forecast for the board as it was dealt. */
  get #forecast(): Forecast | undefined {
    if (this.store.part !== 4) return undefined;
    return this.#running?.foretold ?? forecast(this.#win ? this.store.game.now.start : this.puzzle);
  }

  get #advice(): advice.PlayAdvice {
    const win = this.#win;
    const leadOn = (usual: advice.PlayAdvice): advice.PlayAdvice =>
      this.store.part === 2 && !usual.hideLabel ? advice.withLeadToDeadEnd(usual, this.puzzle) : usual;
    if (win && this.#isSideWin) return advice.sideWinAdvice(win, this.store.part);
    if (win) return leadOn(advice.winAdvice(win, this.#nextPart, this.#forecast));
    if (isWon(this.puzzle)) return advice.ALREADY_ON;
    if (!isSolvable(this.puzzle)) return advice.deadEndAdvice(this.store, this.#proof, this.#flipped);
    const hinted = this.#hints.addedTo(advice.openingAdvice(this.store, this.#forecast));
    return this.#running?.who === 'solution'
      ? { ...hinted, button: { label: 'Pause', action: 'pause' } }
      : leadOn(hinted);
  }

  #letComputerTry(): void {
    this.seek('restart');
    this.run();
  }

  #playSolution(): void {
    const pace = Math.max(SOLUTION_PACE, this.#fromHere.of(this.puzzle).count / SOLUTION_SECONDS);
    this.#start('solution', pace, ({ now }) => ({
      kind: 'press',
      ...litCells(this.#fromHere.of(now.puzzle).presses)[0],
    }));
  }

  /** Says whether the computer has a game to play. Hints would only slow it. */
  #readyComputer(): boolean {
    const isReady = this.store.part === 4 && !isWon(this.puzzle);
    if (isReady) this.#hideHints();
    return isReady;
  }

  #randomPress(): BoardMove {
    return { kind: 'press', ...cellAt(this.puzzle, this.random.below(this.puzzle.lights.length)) };
  }

  #makeMoves(count: number, moveAt: (game: BoardGame, index: number) => BoardMove, who?: PlayView['running']): void {
    let { game } = this.store;
    let flipped: Cell[] | undefined;
    for (let index = 0; index < count; index++) {
      const [before, move] = [game.now.puzzle, moveAt(game, index)];
      game = afterMove(game, move);
      flipped = changedBy(before, move);
      if (move.kind === 'flip') continue;
      this.#fromHere.follow(before, move, game.now.puzzle);
      if (isWon(game.now.puzzle)) {
        this.#stop();
        if (completes(this.store.part, game.now.puzzle, who)) this.store.markDone();
        break;
      }
    }
    this.#hints.asked = hintsAfterMove(this.#hints.asked);
    this.store.game = game;
    // The next dead end starts with its proof put away.
    if (this.#proof !== 'nothing' && isSolvable(this.puzzle)) this.#proof = 'nothing';
    this.#changed(flipped);
  }

  #start(who: PlayView['running'], movesASecond: number, nextMove: (game: BoardGame) => BoardMove): void {
    const foretold = who === 'computer' ? this.#forecast : undefined;
    const batches = Math.min(movesASecond, MOST_BATCHES_A_SECOND);
    this.#stop();
    const timer = setInterval(() => this.#makeMoves(Math.round(movesASecond / batches), nextMove, who), 1000 / batches);
    this.#running = { who, timer, foretold };
    this.#changed();
  }

  #stop(): void {
    clearInterval(this.#running?.timer);
    this.#running = undefined;
  }

  #hideHints(): void {
    if (this.#running?.who === 'solution') this.#stop();
    this.#hints.asked = 0;
    this.#fromHere.forget();
  }

  #changeGame(change: () => void): void {
    this.close();
    this.#proof = 'nothing';
    this.#editing = false;
    change();
    this.#changed();
  }

  #changed(flipped?: Cell[]): void {
    const win = this.#win;
    if (win?.fewest.proved) this.store.record(win);
    this.#flipped = flipped;
    this.onChange();
  }
}
