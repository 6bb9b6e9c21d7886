import { expect, test } from 'vitest';
import { readLiteral, sameLiteral } from './literal';

function same(...texts: [string, string]) {
  const [a, b] = texts.map(readLiteral);
  if (a.kind !== 'literal' || b.kind !== 'literal') throw new Error(JSON.stringify(texts));
  return sameLiteral(a.literal, b.literal);
}

test.each<[string, string]>([
  ['2', '2.0'],
  ['True', '1'],
  ['-0x_1F', '- 31'],
  ['1_000', '1e3'],
  ['0.30000000000000004', '.3'],
  ['None', '(None)'],
  ['1, 2', '(1, 2,)'],
  ['[\n  [0, 1], # row 0\n  [],\n]', '[[0,1],[]]'],
  [`"it's"`, String.raw`'it\'s'`],
  [String.raw`'\xe9\n\u20ac\101\U0001F4A1'`, '"""é\n€A💡"""'],
  [String.raw`r'\n'`, String.raw`'\\n'`],
  ['{1, 2, 2}', '{2, 1}'],
  ['{"a": [1], (0, 1): set()}', `{(0, 1): set(), 'a': [True]}`],
])('%s equals %s', (a, b) => expect(same(a, b)).toBe(true));

test.each<[string, string]>([
  ['[1]', '(1,)'],
  ['(1)', '(1,)'],
  ['{}', 'set()'],
  ['"1"', '1'],
  ['b"a"', '"a"'],
  ['None', 'False'],
  ['9007199254740993', '9007199254740992'],
  ['1e999', '1'],
  ['0.3', '0.30001'],
  ['[1, 2]', '[2, 1]'],
  ['[1]', '[1, 1]'],
  ['{1: 2}', '{1: 3}'],
  ['{1}', '{1, 2}'],
])('%s differs from %s', (a, b) => expect(same(a, b)).toBe(false));

test.each([
  ['', 'it is empty'],
  ['[1, 2', 'it ends too soon'],
  ['true', 'it cannot be read from “true” on'],
  ['[0] * 3', 'it cannot be read from “* 3” on'],
  ['007', 'it cannot be read from “007” on'],
  ['{1: 2, 3}', 'it cannot be read from “}” on'],
  ['['.repeat(5000), 'it is nested more than 50 deep'],
])('what is no literal is refused (%#)', (text, reason) =>
  expect(readLiteral(text)).toEqual({ kind: 'unreadable', reason }),
);
