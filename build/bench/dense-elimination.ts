import { blankBoard, type Board, cellAt, indexOf } from '../../shared/board/board';
import { flippedBy, type Puzzle } from '../../shared/board/puzzle';

/**
 * The textbook method, as a peer: one bit-packed equation a light, elimination below each pivot, then back
 * substitution. The board must be solvable.
 */
export function solveDensely(board: Puzzle): Board {
  const cells = board.lights.length;
  const words = (cells >> 5) + 1;
  const bit = (row: Int32Array, column: number): number => (row[column >> 5] >>> column) & 1;
  const rows = Array.from(board.lights, (light, index) => {
    const row = new Int32Array(words);
    const columns = flippedBy(board, cellAt(board, index)).map((cell) => indexOf(board, cell));
    for (const column of light ? columns : [...columns, cells]) row[column >> 5] |= 1 << column;
    return row;
  });

  const pivotColumns: number[] = [];
  for (let column = 0; column < cells; column++) {
    const top = pivotColumns.length;
    let found = top;
    while (found < cells && !bit(rows[found], column)) found++;
    if (found === cells) continue;
    const pivot = rows[found];
    [rows[top], rows[found]] = [pivot, rows[top]];
    for (let below = found + 1; below < cells; below++) {
      const row = rows[below];
      if (bit(row, column)) for (let word = column >> 5; word < words; word++) row[word] ^= pivot[word];
    }
    pivotColumns.push(column);
  }

  const presses = new Int32Array(words);
  for (let index = pivotColumns.length - 1; index >= 0; index--) {
    let sum = bit(rows[index], cells);
    for (let word = 0; word < words; word++) sum ^= rows[index][word] & presses[word];
    for (let shift = 16; shift > 0; shift >>= 1) sum ^= sum >>> shift;
    presses[pivotColumns[index] >> 5] |= (sum & 1) << pivotColumns[index];
  }
  return { ...blankBoard(board), lights: board.lights.map((_, index) => bit(presses, index)) };
}
