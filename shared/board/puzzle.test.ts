import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardFromRows, rowsOf } from './board';
import { pressed } from './puzzle';
import { anyRows, naivePress } from './testing/arbitrary';

test('any run of presses agrees with the naive model', () => {
  fc.assert(
    fc.property(anyRows(), fc.array(fc.tuple(fc.nat(), fc.nat())), fc.boolean(), (rows, picks, wrap) => {
      const presses = picks.map(([x, y]) => ({ x: x % rows[0].length, y: y % rows.length }));
      const expected = presses.reduce((now, { x, y }) => naivePress(now, x, y, wrap), rows);
      expect(rowsOf(pressed({ ...boardFromRows(rows), wrap }, presses))).toEqual(expected);
    }),
    { numRuns: 500 },
  );
});

test.each([
  [[0, 0, 0, 0], false, [1, 1, 0, 0]],
  [[0, 0, 0, 0], true, [1, 1, 0, 1]],
  [[0, 0], true, [1, 1]],
  [[0], true, [1]],
])('pressing the left end of %j, wrap %s, gives %j', (row, wrap, expected) => {
  expect(rowsOf(pressed({ ...boardFromRows([row]), wrap }, [{ x: 0, y: 0 }]))).toEqual([expected]);
});
