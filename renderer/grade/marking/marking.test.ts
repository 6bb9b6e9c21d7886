import { expect, test } from 'vitest';
import type { Report } from '../../../shared/checks/report';
import type { Check } from '../../../shared/course/course';
import { endOfCode, faultLine } from './fault-line';
import { evenShare } from './parts';

const CHECKS = [2, 3, 4].map((points, at) => ({ id: 'abc'[at], points })) as Check[];
const SOURCE = 'def f(L):\n    pass\ndef g(L):\n    pass\n';
const fail = (fields: object) => ({ status: 'fail', message: '', ...fields });

test.each([
  ['the one that cost most', { a: fail({ line: 2 }), b: fail({ origin: { line: 2 } }), c: fail({ line: 4 }) }, [], 2],
  ['the one in a concern', { a: fail({ replay: { call: 'g([])' } }) }, ['Line 4 has a syntax error.'], 4],
  ['the start of a function that answers wrongly', { a: fail({ replay: { call: 'g([])' } }) }, [], 3],
  ['none if nothing points to one', { a: fail({ replay: { call: 'h([])' } }) }, [], undefined],
])('the line that went wrong is %s', (_, checks, concerns, line) => {
  expect(faultLine({ checks, concerns, unscored: {} } as unknown as Report, CHECKS, SOURCE)).toBe(line);
});

test.each([
  'if x|',
  'if x|  # why',
  'if x == "#"|  ',
  "if x == 'a\\'#'| # it's",
  'print("open #|',
  '  # only a comment|',
])('the cursor goes after the code in %s', (marked) =>
  expect(endOfCode(`\r\n${marked.replace('|', '')}\r\n`, 2)).toBe(marked.indexOf('|')),
);

test('even shares cover everyone once, and differ by one at most', () => {
  for (let count = 0; count < 25; count++) {
    for (let of = 2; of < 8; of++) {
      const students = [...Array(count).keys()];
      const shares = Array.from({ length: of }, (_, at) => evenShare(students, at + 1, of));
      expect(shares.flat()).toEqual(students);
      for (const { length } of shares) expect(Math.abs(length - count / of)).toBeLessThan(1);
    }
  }
});
