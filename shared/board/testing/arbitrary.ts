import fc from 'fast-check';
import { boardFromRows } from '../board';

export const anyRows = (largestSide = 7) =>
  fc.integer({ min: 1, max: largestSide }).chain((width) =>
    fc.array(fc.array(fc.constantFrom(0, 1), { minLength: width, maxLength: width }), {
      minLength: 1,
      maxLength: largestSide,
    }),
  );

export const anyBoard = (largestSide = 7) => anyRows(largestSide).map(boardFromRows);

/** The game as a beginner would write it: ask of every light how far it is from the press. */
export function naivePress(rows: number[][], x: number, y: number, wrap = false) {
  const apart = (a, b, length) => (wrap ? Math.min(Math.abs(a - b), length - Math.abs(a - b)) : Math.abs(a - b));
  return rows.map((row, j) =>
    row.map((light, i) => (apart(i, x, row.length) + apart(j, y, rows.length) <= 1 ? 1 - light : light)),
  );
}
