import { cellAt, indexOf } from '../board/board';
import { flippedBy, type Puzzle } from '../board/puzzle';
import { InputError } from '../input-error';
import { LIMITS } from '../limits';
import { type Machine, readingsAfter } from './machine';

/**
 * A lab board as a machine: each light is also a button, wired to itself and its neighbours. A machine starts dark, so
 * its pattern is the lights that have to change. The board has no part 2; the targets are what one press of each gives.
 */
export function machineFromBoard(puzzle: Puzzle): Machine {
  const size = puzzle.lights.length;
  if (size > LIMITS.machineCounters) {
    throw new InputError(
      `That board has ${size} lights, and the limit for a machine is ${LIMITS.machineCounters}. Choose a smaller one in Play.`,
    );
  }
  const lights = Array.from(puzzle.lights, (light) => 1 - light);
  const buttons = lights.map((_, button) =>
    flippedBy(puzzle, cellAt(puzzle, button))
      .map((cell) => indexOf(puzzle, cell))
      .sort((a, b) => a - b),
  );
  const onceEach = buttons.map(() => 1);
  return { lights, buttons, targets: readingsAfter({ lights, buttons, targets: lights }, 'counters', onceEach) };
}
