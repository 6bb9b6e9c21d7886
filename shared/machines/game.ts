import type { Advice } from '../advice';
import type { Puzzle } from '../board/puzzle';
import type { HistoryView } from '../history';
import type { MachineAnswer } from './answer';
import type { Machine, MachinePart } from './machine';

/** Presses one button so many times. In part 2, a negative number takes presses back. */
export interface MachineMove {
  button: number;
  times: number;
}

export interface MachineChoice {
  /** A machine's text is its identity. */
  text: string;
  name: string;
  starter: boolean;
  /** The parts that have been won. */
  won: MachinePart[];
}

export interface MachineGameView {
  choices: MachineChoice[];
  text: string;
  about: string;
  machine: Machine;
  part: MachinePart;
  /** For each button. In part 1 a second press undoes the first, but still counts. */
  presses: number[];
  readings: number[];
  won: boolean;
  history: HistoryView;
  advice: Advice;
  /** In part 2, whether a click takes presses back. */
  takesBack: boolean;
  /** The lights that a press reached. Set only on the view that follows it. */
  reached?: readonly number[];
  /** A part is missing while its long search runs. */
  answers: Partial<Record<MachinePart, MachineAnswer>>;
  /** The lab board that the machine was made from, after the same presses. */
  lab?: Puzzle;
}
