import { expect, test } from 'vitest';
import { seededRandom } from '../../engine/random';
import { isSurelyUnfair, isSuspicious, unevenness } from './statistics';
import { unfairnessOf } from './rand-bl.check';

test('unevenness agrees with the table of chi-square', () => {
  // With 8 degrees of freedom, 26.12 is passed once in a thousand, as 3.09 standard deviations are.
  const away = Math.sqrt((26.12 * 1000) / 2);
  expect(unevenness([1000 + away, 1000 - away, ...new Array(7).fill(1000)])).toBeCloseTo(3.09, 1);
});

test('fair rows are never called unfair, and seldom need the large sample', () => {
  const random = seededRandom(1);
  const worst = Array.from({ length: 400 }, () => {
    const rows = Array.from({ length: 300 }, () => Array.from({ length: 9 }, () => random.word() >>> 31));
    return Math.max(...Object.values(unfairnessOf(rows)));
  });
  expect(worst.filter(isSurelyUnfair)).toEqual([]);
  expect(worst.filter(isSuspicious).length).toBeLessThan(60);
});
