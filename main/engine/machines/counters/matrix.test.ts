import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reachableMachines } from '../../../../shared/machines/testing/arbitrary';
import { Effort } from '../effort';
import { Bounds } from './bounds';
import { findLattice } from './lattice';
import { Matrix, Overflow } from './matrix';
import { Rounds } from './rounds';
import { WideMatrix } from './wide-matrix';

test('pivots in doubles equal those in BigInt, right up to an overflow', () => {
  const entries = fc
    .integer({ min: 2, max: 17 })
    .chain((bits) =>
      fc.array(fc.noBias(fc.integer({ min: -(2 ** bits), max: 2 ** bits })), { minLength: 56, maxLength: 56 }),
    );
  let largest = 0;
  let overflows = 0;
  fc.assert(
    fc.property(entries, (values) => {
      const [narrow, wide] = [new Matrix(), new WideMatrix()].map((matrix) => {
        matrix.clear(7, 8);
        values.forEach((value, index) => matrix.set(index >> 3, index & 7, value));
        return matrix;
      });
      try {
        for (let row = 1; row < 7 && wide.at(row, row) !== 0; row++) {
          for (const matrix of [narrow, wide]) {
            matrix.movePoint(matrix, row, row, 3);
            matrix.turnDirections(matrix, row, row);
          }
          expect(`${narrow.cells}`).toBe(`${wide.cells}`);
          expect(narrow.floor(0)).toBe(wide.floor(0));
          largest = Math.max(largest, ...narrow.cells);
        }
      } catch (error) {
        if (!(error instanceof Overflow)) throw error;
        overflows++;
      }
    }),
    { numRuns: 300 },
  );
  expect(largest).toBeGreaterThan(2 ** 45);
  expect(overflows).toBeGreaterThan(50);
});

test('ratios that round to the same double are still told apart', () => {
  const matrix = new Matrix();
  const large = 2 ** 40;
  matrix.clear(3, 2);
  [large + 1, large, large + 2, large + 1].forEach((value, index) => matrix.set(1 + (index >> 1), index & 1, value));
  expect([matrix.precedes(2, 1, 1), matrix.precedes(1, 2, 1)]).toEqual([true, false]);
});

test('the whole search gives the same count in either arithmetic', () => {
  fc.assert(
    fc.property(reachableMachines({ counters: [2, 12], buttons: [2, 18], presses: 1000 }), (machine) => {
      const [narrow, wide] = [Matrix, WideMatrix].map((Kind) => {
        const matrices: Matrix[] = [];
        const [lattice, effort] = [new Kind(), new Effort(() => true)];
        findLattice(lattice, machine, effort);
        const workspace = (depth: number) => (matrices[depth] ??= new Kind());
        return new Rounds(machine, workspace, new Bounds(machine), effort).run(lattice);
      });
      expect(wide).toMatchObject({ kind: 'fewest', count: narrow.kind === 'fewest' && narrow.count });
    }),
  );
});
