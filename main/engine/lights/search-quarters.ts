// Colour the lights in four quarters, by whether their column and row are even. On many boards, 39x39 among them, the
// solutions differ within a quarter in far fewer ways than there are solutions: 2^16 against 2^32. So list each
// quarter's ways, lightest first, and weigh the solutions that belong to each. One that has not been met yet is at least
// as heavy in every quarter as the next way on that quarter's list. Once those four add up to the record, it is proved.
import type { Size } from '../../../shared/board/board';
import { type Bits, onesOf, sumOf, wordsFor } from './bits';
import { pivotOn } from './pivots';
import type { SearchSteps, ThreadShare } from './search';
import { Blocks } from './search-all';
import { Weigher } from './weigher';

/** A quarter's ways are all held in memory. */
const MOST_QUARTER_PATTERNS = 22;

export interface Quarter {
  cells: Bits;
  /** Their sums are the quarter's ways. */
  inside: Bits[];
  /** They leave the quarter as it is. */
  outside: Bits[];
}

/** The ways of one quarter that have one weight. */
interface Level {
  quarter: number;
  weight: number;
  /** No solution that is still unseen when this level starts is lighter. */
  floor: number;
  /** How many blocks the levels before it have. */
  blocksBefore: number;
}

/** The four quarters, if they have few enough ways to be of use. */
export function usefulQuarters(size: Size, patterns: readonly Bits[]): Quarter[] | undefined {
  const quarters: Quarter[] = [];
  for (const index of [0, 1, 2, 3]) {
    const cells = quarterCells(size, index & 1, index >> 1);
    const { pivots, rest } = pivotOn(patterns, onesOf(cells));
    if (pivots.length > MOST_QUARTER_PATTERNS || rest.length < pivots.length / 2) return undefined;
    quarters.push({ cells, inside: pivots.map(({ pattern }) => pattern), outside: rest });
  }
  return quarters;
}

export function* searchQuarters(start: Bits, quarters: readonly Quarter[], share: ThreadShare): SearchSteps {
  const weights = quarters.map((quarter) => weightsOfWays(start, quarter));
  const blocks = quarters.map(({ outside }) => new Blocks(outside, start.length));
  const levels = schedule(weights, blocks);
  const proved = (level: Level): boolean => level.floor >= share.record[0];
  let blocksSeen = 0;
  for (const level of levels) {
    const { quarter, weight } = level;
    for (let way = -1; (way = weights[quarter].indexOf(weight, way + 1)) >= 0;) {
      const wayStart = sumOf(start, quarters[quarter].inside, way);
      for (let block = 0; block < blocks[quarter].count; block++) {
        if (proved(level)) return;
        if (blocksSeen++ % share.of !== share.index) continue;
        const needed = (levels.find(proved) ?? levels[levels.length - 1]).blocksBefore;
        yield { found: blocks[quarter].lightest(wayStart, block), done: Math.min(1, blocksSeen / needed) };
      }
    }
  }
}

function quarterCells({ width, height }: Size, firstColumn: number, firstRow: number): Bits {
  const rowWords = wordsFor(width);
  const cells = new Int32Array(rowWords * height);
  for (let y = firstRow; y < height; y += 2) cells.fill(0x55555555 << firstColumn, y * rowWords, (y + 1) * rowWords);
  return cells;
}

function weightsOfWays(start: Bits, { cells, inside }: Quarter): Int32Array {
  const inQuarter = (bits: Bits): Bits => bits.map((word, index) => word & cells[index]);
  return new Weigher(inside.map(inQuarter), start.length).weights(inQuarter(start));
}

/** The order of work: always the level that raises the floor most cheaply, until some quarter has no way left. */
function schedule(weights: readonly Int32Array[], blocks: readonly Blocks[]): Level[] {
  const lists = weights.map((ways, quarter) => costsByWeight(ways, blocks[quarter].count));
  const levels: Level[] = [];
  for (let blocksBefore = 0; lists.every((list) => list.length > 0);) {
    const prices = lists.map(([next, after]) => next.blocks / (after ? after.weight - next.weight : Infinity));
    const quarter = prices.indexOf(Math.min(...prices));
    const floor = lists.reduce((sum, [next]) => sum + next.weight, 0);
    const [taken] = lists[quarter].splice(0, 1);
    levels.push({ quarter, weight: taken.weight, floor, blocksBefore });
    blocksBefore += taken.blocks;
  }
  return levels;
}

function costsByWeight(ways: Int32Array, blocksEach: number): { weight: number; blocks: number }[] {
  const counts = new Map<number, number>();
  for (const weight of ways) counts.set(weight, (counts.get(weight) ?? 0) + 1);
  return Array.from(counts, ([weight, count]) => ({ weight, blocks: count * blocksEach })).sort(
    (a, b) => a.weight - b.weight,
  );
}
