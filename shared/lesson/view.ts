import type { Cell } from '../board/board';
import type { Mark } from '../board/mark';
import type { StudentAnswer } from './action';
import type { Rows } from './rows';
import type { Figure, Frame, Link, Notes, Question } from './step';

/** One moment of the lesson, ready to draw. It holds no answer that has not been revealed. */
export interface StepView {
  readonly id: string;
  readonly title: string;
  readonly chapter: string;
  /** Which of the chapter's steps this is, and which of the step's beats, each counted from 0. */
  readonly place: { step: number; steps: number; beat: number; beats: number; first: boolean; last: boolean };
  readonly isOptional: boolean;
  /** Whether Next deals a row, and does not move on. */
  readonly nextDeals: boolean;
  readonly text: readonly string[];
  readonly board: BoardView;
  readonly code?: readonly string[];
  readonly figure?: Figure;
  readonly frame?: Pick<Frame, 'say' | 'asks' | 'line' | 'calls' | 'building'>;
  readonly question?: QuestionView;
  readonly link?: Link;
}

export interface BoardView {
  readonly rows: Rows;
  /** The row as it was before the last change, to draw above it. */
  readonly before?: Rows;
  /** How many values to draw, if not all. */
  readonly built?: number;
  /** Boards to show one after another on the way to `rows`. */
  readonly replay?: readonly ReplayedBoard[];
  readonly marks: readonly Mark[];
  /** Set while a click chooses a light, and does not press it. */
  readonly picked?: readonly Cell[];
  /** The lights that the last click changed. */
  readonly flipped?: readonly Cell[];
  /** A tally, or what the last click did. */
  readonly caption: string;
  /** What Python raised at the last click. */
  readonly error?: string;
  /** The board code of a puzzle, as it is set. */
  readonly code?: string;
  /** Whether the board follows the game's own rule, so that Play can take it. */
  readonly playable: boolean;
  readonly dealable: boolean;
  /** Whether a reset would change anything. */
  readonly touched: boolean;
}

export type ReplayedBoard = Pick<BoardView, 'rows' | 'caption'>;

export interface QuestionView {
  readonly kind: Question['kind'];
  readonly ask: string;
  readonly options: readonly { label: string; state: 'open' | 'chosen' | 'right' | 'wrong' }[];
  /** Whether a pick needs a button to say that it is complete. */
  readonly several: boolean;
  readonly verdict: FeedbackView;
}

export type FeedbackView =
  | { readonly kind: 'open' }
  | { readonly kind: 'wrong'; readonly reply: string }
  /** Answered rightly, or revealed. `answer` is set where neither the board nor an option shows it. */
  | { readonly kind: 'right' | 'shown'; readonly because: string; readonly answer?: string };

export interface ChapterOutline {
  readonly name: string;
  readonly title: string;
  readonly done: boolean;
  readonly steps: readonly { id: string; title: string; done: boolean }[];
}

export interface StudentLessonView {
  readonly step: StepView;
  readonly outline: readonly ChapterOutline[];
}

/** What a student sees who follows the teacher. */
export interface FollowingView {
  /** Left out while the teacher is at a step that the student's course lacks. */
  readonly step?: StepView;
  /** Their answer in words, and the reply to a wrong one once revealed. A change is other lights, not yet sent. */
  readonly given?: { readonly text: string; readonly reply?: string; readonly isChanged?: true };
  /** The teacher has moved on, and the student is left to finish their answer. */
  readonly isBehind: boolean;
  /** The class folder cannot be reached, so an answer waits. */
  readonly isAway: boolean;
}

/** What an opened class has said to a step. */
export interface ClassAnswers {
  /** Whether the class's course has the step, so that students can follow it. */
  readonly isShared: boolean;
  readonly isAway: boolean;
  readonly students: number;
  readonly answers: readonly StudentAnswer[];
  readonly hands: number;
}

export interface AnswerBar {
  readonly label: string;
  readonly count: number;
  readonly isRight: boolean;
}

export interface ClassView extends Omit<ClassAnswers, 'answers'> {
  readonly answered: number;
  readonly bars: readonly AnswerBar[];
}

/** What the room sees. */
export interface RoomView {
  readonly step: StepView;
  /** What is drawn over the step, if anything. */
  readonly cover?: Cover;
  /** There while the cover is `live`. */
  readonly scratch?: ScratchView;
}

export type Cover = 'answers' | 'blank' | 'code' | 'keys' | 'live';

/** The file of live coding. */
export interface ScratchView {
  readonly text: string;
  /** The text before anything was typed. */
  readonly opening: string;
  /** A line to have ready at the prompt. It may be empty. */
  readonly trial: string;
}

/** What only the teacher sees. */
export interface NotesView extends RoomView {
  readonly notes: Notes;
  readonly answer?: { readonly text: string; readonly because: string; readonly wrong: readonly WrongAnswer[] };
  /** How to win the board as it stands now. */
  readonly solution?: string;
  /** For the teacher's copy of the board: the lights that the step is about, or else the solution. */
  readonly marks: readonly Mark[];
  /** What the next press of the clicker shows, and the step after this one. */
  readonly next: { readonly beat?: string; readonly step?: string };
  /** This step's minutes, and how many the timer should show at its end. */
  readonly plan: { readonly minutes: number; readonly to: number };
  readonly timer: Timer;
}

export interface WrongAnswer {
  readonly text: string;
  readonly reply: string;
}

/** `startedAt` is a `Date.now()`, moved on by the length of any pauses. */
export type Timer = { readonly kind: 'running'; startedAt: number } | { readonly kind: 'paused'; elapsedMs: number };
