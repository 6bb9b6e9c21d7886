import { type Cell, litCells, type Size } from '../../../shared/board/board';
import type { Puzzle } from '../../../shared/board/puzzle';
import { LIMITS } from '../../../shared/limits';
import { seededRandom } from '../random';
import { bitAt, type Bits, boardOf, flipBit, offLights, overlapIsOdd, sumOf } from './bits';
import { LightsSystem } from './lights-system';
import { cellsHeldBy, pivotOn, shuffled } from './pivots';
import { Weigher } from './weigher';

const WITNESS_PATTERNS = 17;
const WAY_OUT_TRIES = 60;

/** Whether a person might look at every light of such a board. */
export const fitsWindow = ({ width, height }: Size): boolean => width * height <= LIMITS.windowBoardSide ** 2;

/** A witness with few lights, so that it is easy to see: the smallest of all, up to a nullity of 17. */
export function smallWitness(system: LightsSystem, off: Bits, leftover: Bits): Bits {
  const witness = system.witnessFor(leftover);
  if (!fitsWindow(system.geometry)) return witness;
  // Adding a quiet pattern with an even number of lights off leaves a witness a witness.
  const even = system
    .quietPatterns(WITNESS_PATTERNS)
    .map((pattern) => (overlapIsOdd(pattern, off) ? sumOf(pattern, [witness], 1) : pattern));
  return new Weigher(even, witness.length).lightest(witness);
}

/**
 * A few lights to change by hand so that the board can be won; none if it already can. On a board that fits the
 * window, it gives one or two wherever those will do.
 */
export function wayOut(puzzle: Puzzle): Cell[] {
  const system = new LightsSystem(puzzle);
  const off = offLights(puzzle);
  const answer = system.pressesFor(off);
  if (answer.kind === 'presses') return [];
  if (!fitsWindow(puzzle)) return litCells(boardOf(puzzle, system.stubbornLights(answer.leftover)));
  const patterns = system.quietPatterns();
  const changes = new Int32Array(off.length);
  for (const cell of oneOrTwoChanges(patterns, off) ?? severalChanges(patterns, off)) flipBit(changes, cell);
  return litCells(boardOf(puzzle, changes));
}

/** The changes must lie an odd number of times in just those patterns that have an odd number of lights off. */
function oneOrTwoChanges(patterns: readonly Bits[], off: Bits): number[] | undefined {
  const whichPatterns = (test: (pattern: Bits) => unknown): bigint =>
    BigInt(`0b${patterns.map((pattern) => (test(pattern) ? 1 : 0)).join('')}`);
  const wanted = whichPatterns((pattern) => overlapIsOdd(pattern, off));
  const cellIn = new Map<bigint, number>();
  for (const cell of cellsHeldBy(patterns).reverse()) {
    const signature = whichPatterns((pattern) => bitAt(pattern, cell));
    cellIn.set(signature, cell);
  }
  const single = cellIn.get(wanted);
  if (single !== undefined) return [single];
  for (const [signature, cell] of cellIn) {
    const partner = cellIn.get(signature ^ wanted);
    if (partner !== undefined) return [cell, partner];
  }
  return undefined;
}

/** Once each pattern has a cell of its own, changing that cell mends that pattern alone. Some choices need fewer. */
function severalChanges(patterns: readonly Bits[], off: Bits): number[] {
  const cells = cellsHeldBy(patterns);
  const random = seededRandom(0);
  const tries = Array.from({ length: WAY_OUT_TRIES }, () =>
    pivotOn(patterns, shuffled(cells, random))
      .pivots.filter(({ pattern }) => overlapIsOdd(pattern, off))
      .map(({ cell }) => cell),
  );
  return tries.reduce((best, changes) => (changes.length < best.length ? changes : best));
}
