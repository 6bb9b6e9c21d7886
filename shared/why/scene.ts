import type { Board, Cell } from '../board/board';
import type { Mark } from '../board/mark';
import type { EquationTable } from '../lights/equation-table';

export const TOPICS = ['order', 'chasing', 'elimination', 'quiet'] as const;
export type Topic = (typeof TOPICS)[number];

export interface BoardFigure {
  label: string;
  board: Board;
  marks: Mark[];
  /** What the press that led here flipped, the pressed light first. */
  flipped?: Cell[];
}

/** One step of an explanation. Each is whole, so that stepping back is as easy as stepping on. */
export interface WhyScene {
  heading: string;
  text: string;
  figures: BoardFigure[];
  table?: EquationTable;
}
