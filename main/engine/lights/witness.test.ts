import { expect, test } from 'vitest';
import { litCells, toggled } from '../../../shared/board/board';
import { randomBoard, seededRandom } from '../random';
import { onesIn } from './bits';
import { isSolvable, solve } from './solve';
import { square } from './testing/figures';
import { distances, numberedBoard, pressMasks, smallShapes } from './testing/oracle';
import { wayOut } from './witness';

test('on small boards no witness is smaller than the one given', () => {
  for (const size of smallShapes(9)) {
    const masks = pressMasks(size);
    const sets = Array.from({ length: 2 ** masks.length }, (_, set) => set);
    const neverChanging = sets.filter((set) => masks.every((mask) => onesIn(mask & set) % 2 === 0));
    for (const off of sets) {
      const result = solve(numberedBoard(size, off));
      const smallest = Math.min(...neverChanging.filter((set) => onesIn(set & off) % 2 === 1).map(onesIn));
      expect(result.kind === 'dead end' ? litCells(result.witness).length : Infinity).toBe(smallest);
    }
  }
});

test('on small boards no way out is shorter than the one given', () => {
  for (const size of smallShapes(9)) {
    const fewest = distances(size);
    const solvable = [...fewest.keys()].filter((off) => fewest[off] >= 0);
    for (const off of fewest.keys()) {
      const board = numberedBoard(size, off);
      const changes = wayOut(board);
      expect(changes.length).toBe(Math.min(...solvable.map((other) => onesIn(other ^ off))));
      expect(isSolvable(toggled(board, changes))).toBe(true);
    }
  }
});

test.each([
  [4, false],
  [19, false],
  [39, false],
  [48, true],
  [79, false],
  [96, true],
])('the way out of a square of %i, wrap %s, leads to a board that can be won', (side, wrap) => {
  for (let seed = 0; seed < 3; seed++) {
    const board = { ...randomBoard(square(side), seededRandom(seed)), wrap };
    expect(isSolvable(toggled(board, wayOut(board)))).toBe(true);
  }
});
