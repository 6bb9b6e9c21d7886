// Dealing a dead end, proving it one, and finding a way out of it.
import { blankBoard, type Cell, isWon, litCells, sameCell, toggled } from '../../shared/board/board';
import { flippedBy, type Geometry, type Puzzle } from '../../shared/board/puzzle';
import { isSolvable, solve } from '../engine/lights/solve';
import { wayOut } from '../engine/lights/witness';
import { type Random, randomBoard, seededRandom } from '../engine/random';
import { type BoardGame, newGame, type Position } from './game';
import { SHORT_SEEDS } from './new-game';

/** A shorter row has too few lights to show much. */
const SHORTEST_SHOWN = 5;

/** The row's own length if that has dead ends, or else a nearby length that has. One length in every three does. */
export function deadEndLengthNear({ width, wrap }: Geometry): number {
  const hasDeadEnds = (length: number): boolean =>
    solve({ ...blankBoard({ width: length, height: 1 }), wrap }, { timeLimitMs: 0 }).nullity > 0;
  if (hasDeadEnds(width)) return width;
  let length = Math.max(SHORTEST_SHOWN, width - 2);
  while (!hasDeadEnds(length)) length++;
  return length;
}

/** A random row that cannot be won. At least half of them are such, so few seeds are tried. */
export function dealDeadEnd(like: Geometry, random: Random): BoardGame {
  const size = { width: deadEndLengthNear(like), height: 1 };
  for (;;) {
    const seed = random.below(SHORT_SEEDS);
    const row = { ...randomBoard(size, seededRandom(seed)), wrap: like.wrap };
    if (!isSolvable(row)) return newGame(row, seed);
  }
}

// No press changes a witness or a way out, so each is worked out once for a start.
const witnesses = new WeakMap<Puzzle, Cell[]>();
const waysOut = new WeakMap<Puzzle, Cell[]>();

export function witnessOf(deadEnd: Puzzle): Cell[] {
  const known = witnesses.get(deadEnd);
  if (known) return known;
  const result = solve(deadEnd, { timeLimitMs: 0 });
  if (result.kind === 'solved') throw new Error('Only a dead end has a witness.');
  const witness = litCells(result.witness);
  witnesses.set(deadEnd, witness);
  return witness;
}

/** Lights to change by hand so that a dead end can be won, and is not won already. */
export function wayOutOf({ start, puzzle }: Position): Cell[] {
  const usual = waysOut.get(start) ?? wayOut(start);
  const cells = isWon(toggled(puzzle, usual)) ? otherWayOut(puzzle, usual) : usual;
  keepWayOut(start, cells);
  return cells;
}

/** So that the marks stay where they are, once the first of several has been changed. */
export function keepWayOut(start: Puzzle, cells: Cell[]): void {
  waysOut.set(start, cells);
}

/** For when the usual way out is just the lights that are off. */
function otherWayOut(puzzle: Puzzle, [first, ...rest]: Cell[]): Cell[] {
  const nearlyOut = toggled(puzzle, rest);
  const other = witnessOf(nearlyOut).findLast(
    (cell) => ![first, ...rest].some((used) => sameCell(cell, used)) && isSolvable(toggled(nearlyOut, [cell])),
  );
  if (other) return [other, ...rest];
  // No one light can take its place, but the others of a press can, and that press is then left to make.
  return litCells(toggled(blankBoard(puzzle), [first, ...rest, ...flippedBy(puzzle, first)]));
}
