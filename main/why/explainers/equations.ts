import { cellAt, indexOf } from '../../../shared/board/board';
import { flippedBy, type Puzzle } from '../../../shared/board/puzzle';

export interface Equation {
  /** 1 for each press that it adds up, and last what they must add up to. */
  entries: number[];
  /** 1 for each light whose own equation has been added into it. */
  lights: number[];
}

/** One for each light: the presses that flip it must add up to 1 if it is off, and to 0 if it is on. */
export function equationsOf(puzzle: Puzzle): Equation[] {
  const indexes = [...puzzle.lights.keys()];
  return indexes.map((light) => {
    const flippers = flippedBy(puzzle, cellAt(puzzle, light)).map((cell) => indexOf(puzzle, cell));
    return {
      entries: [...indexes.map((press) => Number(flippers.includes(press))), 1 - puzzle.lights[light]],
      lights: indexes.map((other) => Number(other === light)),
    };
  });
}

export function added(a: Equation, b: Equation): Equation {
  return {
    entries: a.entries.map((entry, index) => entry ^ b.entries[index]),
    lights: a.lights.map((light, index) => light ^ b.lights[index]),
  };
}

export const sideOf = ({ entries }: Equation): number => entries[entries.length - 1];

/** Lights and their presses are named a, b, c and so on, from row 0 up. */
export const nameOf = (index: number): string => String.fromCharCode('a'.charCodeAt(0) + index);

/** "a + b + d = 1", kept on one line if it is short. */
export function equationText(equation: Equation): string {
  const terms = equation.entries.slice(0, -1).flatMap((entry, index) => (entry ? [nameOf(index)] : []));
  return `${terms.join(terms.length > 5 ? ' + ' : '\u00a0+\u00a0') || 0}\u00a0=\u00a0${sideOf(equation)}`;
}
