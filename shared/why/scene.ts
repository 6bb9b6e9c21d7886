import type { Board, Cell } from '../board/board';
import type { Mark } from '../board/mark';

export const TOPICS = ['order', 'chasing', 'elimination', 'quiet'] as const;
export type Topic = (typeof TOPICS)[number];

export const STARTS = ['all off', 'solvable', 'dead end'] as const;
export type Start = (typeof STARTS)[number];

export interface BoardFigure {
  label: string;
  board: Board;
  marks: Mark[];
  /** What the press that led here flipped, the pressed light first. */
  flipped?: Cell[];
}

export interface MatrixRow {
  /** One for each press, and last the right-hand side. */
  entries: number[];
  /** `pivot` is about to be added to each `target`, which is then `changed`. */
  role?: 'pivot' | 'target' | 'changed' | 'impossible';
}

export interface Matrix {
  /** The names of the presses. */
  columns: string[];
  rows: MatrixRow[];
  /** The one that is being cleared. */
  column?: number;
}

/** One step of an explanation. Each is whole, so that stepping back is as easy as stepping on. */
export interface WhyScene {
  heading: string;
  text: string;
  figures: BoardFigure[];
  matrix?: Matrix;
}
