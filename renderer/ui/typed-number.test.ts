import { expect, test } from 'vitest';
import { numberIn } from './typed-number';

test.each([
  ['28.5', 28.5],
  [' 28,5 ', 28.5],
  ['3.', 3],
  ['.5', 0.5],
  ['-0', 0],
  ['100', 100],
  ...['3o', '150', '-1', '', '.', '1e1', '0x10', '1,000.5', '2 8'].map((text) => [text, undefined]),
])('“%s” in a box for 0 to 100 is %s', (text, number) => {
  expect(numberIn(text, 0, 100)).toBe(number);
});

test('a percent sign is taken only after a number that is a percentage', () => {
  expect(['10%', '2,5 % ', '%', '1%0'].map((text) => numberIn(text, 0, 100, '%'))).toEqual([
    10,
    2.5,
    undefined,
    undefined,
  ]);
  expect(numberIn('10%', 0, 100)).toBeUndefined();
});
