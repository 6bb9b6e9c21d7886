import { boardFromRows, isWon, litCells } from '../../shared/board/board';
import { type Action, EMPTY_RECORD } from '../../shared/lesson/action';
import { chapterOf, STEPS } from '../../shared/lesson/lesson';
import type { Step } from '../../shared/lesson/step';
import type { Cover, NotesView, RoomView, Timer } from '../../shared/lesson/view';
import { solve } from '../engine/lights/solve';
import type { Random } from '../engine/random';
import { beatsOf } from './beats';
import { answerText } from './judge';
import { isTheGame } from './rules';
import { cellsText } from './spots';
import type { Stage } from './stage';
import { stepView } from './step-view';
import { Walk } from './walk';

/** A teacher's run through the lesson. It is given no profile, so it cannot change one. */
export class Presentation {
  readonly #walk: Walk;
  #cover: Cover | undefined;
  #timer: Timer;

  constructor(
    start: Step,
    random: Random,
    private readonly now: () => number = Date.now,
  ) {
    this.#walk = new Walk('room', random, { ...EMPTY_RECORD, place: { step: start.id, beat: 0 } });
    this.#timer = { kind: 'running', startedAt: now() };
  }

  get room(): RoomView {
    return { step: stepView(this.#walk), cover: this.#cover };
  }

  get notes(): NotesView {
    const { stage } = this.#walk;
    const { notes, question } = stage.step;
    const from = STEPS.slice(0, STEPS.indexOf(stage.step)).reduce((sum, step) => sum + step.notes.minutes, 0);
    const next = this.#walk.peek(1);
    return {
      ...this.room,
      notes,
      answer: question && { text: answerText(stage.step) ?? '', because: question.because },
      solution: solutionOf(stage),
      next: next && announce(next),
      plan: { minutes: notes.minutes, to: from + notes.minutes },
      timer: this.#timer,
    };
  }

  /** Stepping while the screen is covered only uncovers it, so that the room never misses a beat. */
  act(action: Action): void {
    const onlyUncovers = this.#cover && (action.kind === 'next' || action.kind === 'back');
    if (onlyUncovers || this.#cover !== 'blank') this.#cover = undefined;
    if (!onlyUncovers) this.#walk.act(action);
  }

  toggleCover(cover: Cover): void {
    const drawable = cover !== 'code' || this.room.step.board.code !== undefined;
    if (drawable) this.#cover = this.#cover === cover ? undefined : cover;
  }

  toggleTimer(): void {
    const timer = this.#timer;
    this.#timer =
      timer.kind === 'running'
        ? { kind: 'paused', elapsedMs: this.now() - timer.startedAt }
        : { kind: 'running', startedAt: this.now() - timer.elapsedMs };
  }

  restartTimer(): void {
    this.#timer = { kind: 'running', startedAt: this.now() };
  }
}

function announce({ step, beat }: Stage): string {
  const shown = beatsOf(step)[beat];
  if (beat === 0) return `${chapterOf(step).name}: ${step.title}`;
  return shown.kind === 'frame' ? shown.say : 'The answer';
}

function solutionOf({ step, rows }: Stage): NotesView['solution'] {
  if (!isTheGame(step.rule)) return undefined;
  const board = boardFromRows(rows);
  if (isWon(board)) return { text: 'This board is won.', marks: [] };
  const verdict = solve(board);
  if (verdict.kind === 'dead end') {
    return {
      text: 'A dead end: an odd number of the marked lights will always be dark.',
      marks: litCells(verdict.witness).map((cell) => ({ ...cell, as: 'group' })),
    };
  }
  const presses = litCells(verdict.presses);
  return {
    text: `To win from here, press ${cellsText(board, presses)}.`,
    marks: presses.map((cell) => ({ ...cell, as: 'point' })),
  };
}
