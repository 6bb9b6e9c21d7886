import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../input-error';
import { rowsOf } from './board';
import { BOARD_FORMS, makeBoardText, parseBoard } from './board-text';
import { anyBoard } from './testing/arbitrary';

test.each([
  '[[0,1,0],[1,1,0]]',
  '>>> show( [ [0,1,0],\r\n...   [1,1,0], ] )\r\n>>> ',
  '# my board\nL = [[False, True, False],  # row 0\n     [True, 1.0, 0]]',
  '##.\n.#.',
  '\n  # # .\r\n\r\n  . # .  \r\n',
  '110\r010',
  '1,1,0,\n0,1,0,\n,,,\n',
  'sep=;\n"1";"1";"0"\n"0";"1";"0"',
  ',TRUE,TRUE,FALSE\n,FALSE,TRUE,FALSE',
  '1\t1\t0\n0\t1\t0',
  '1\u00a01\u00a00\n0 1 0',
  '# # 0\n0 # 0',
  '1\t\t1\t\t0\n0\t\t1\t\t0',
  'show(\n[[0,1,0],[1,1,0]])',
  '>>> print(L)\n[[0. 1. 0.]\n [1. 1. 0.]]',
  'array([[0, 1, 0],\n       [1, 1, 0]], dtype=uint8)',
  '1.000000000000000000e+00 1.0 0.000000000000000000e+00\n0 1 0',
])('reads %j', (text) => {
  expect(rowsOf(parseBoard(text, 50))).toEqual([
    [0, 1, 0],
    [1, 1, 0],
  ]);
});

test.each([
  ['1\t\t1\n\t1\t1\n1\t1\t\n', '#.#\n.##\n##.'],
  ['# #\n ##\n## \n', '#.#\n.##\n##.'],
  ['# #\n ##\n##', '#.#\n.##\n##.'],
  ['1,,1\n,,\n1,1,', '#.#\n...\n##.'],
  ['0,0;1,0\n1,0;1,0\n', '.#\n##'],
  ['0,0;1,0', '.#'],
  ['1,0\n0,0', '#.\n..'],
  ['# 10\n0 1 0\n1 1 0\n0 0 1\n', '.#.\n##.\n..#'],
  ['# puzzle 3\n.#.\n##.\n..#\n', '.#.\n##.\n..#'],
  ['# 1\n#.#', '#.#'],
  ['# 0 0\n0 # 0', '#..\n.#.'],
  ['[[0 1]]', '.#'],
  ['■□\n□□', '#.\n..'],
])('reads %j as %j', (text, picture) => {
  expect(makeBoardText(parseBoard(text, 50), 'picture')).toBe(picture);
});

test.each([
  ['[[0,1],\n [1]]', 'Line 2, column 2: This row has 1 light, but the first has 2.'],
  ['[0,2,1]', 'Line 1, column 4: "2" is not a light.'],
  ['##.\n#\u001a.', 'Line 2, column 2: "U+001A" is not a light.'],
  ['[0,10]', 'Line 1, column 4: "10" is not a light.'],
  ['[0, 1 1]', 'Line 1, column 7: Expected a comma or "]", but found "1".'],
  ['[0 1, 1]', 'Line 1, column 5: This list has commas between only some'],
  ['[[0 1 ... 1 0]\n [0 1 ... 1 1]]', 'Line 1, column 7: "..." stands for lights that were left out.'],
  ['[[0 1]\n ...\n [1 1]]', 'Line 2, column 2: "..." stands for'],
  ['array([0, 1, ..., 1])', 'Line 1, column 14: "..." stands for'],
  ['OXO\nXXO\nOOX\n', 'Line 1, column 1: O and X do not say which lights are on'],
  ['0,1;1,1', 'Line 1, column 4: This row has two kinds of separator.'],
  ['1\t\t0\n0\t1\t', 'Line 2, column 2: The number of tabs between lights changes here'],
  ['\t1\t0\n1\t0\t', 'Line 2, column 1: This row and the first start in different columns.'],
  ['# #\n# #', 'Line 1, column 1: The spaces could be lights that are off, or only keep the lights apart.'],
  ['\t1\t\n\t1\t1', 'Line 1, column 1: The empty cells along an edge could be lights that are off'],
  ['# #\n\n## ', 'Line 3, column 1: The empty line above this one could be a row'],
  ['#..\n.#.\n\n###\n..#\n', 'Line 4, column 1: A second board seems to start here.'],
  ['1,0\r\n0,0\r\n\r\n1,1\r\n0,1\r\n\r\n0,0\r\n0,1', 'Line 4, column 1: A second board seems to start here.'],
  ['Ture,False\nTrue,False', 'Line 1, column 1: This line could be a title or the top row.'],
  ['top: 010\n110', 'Line 1, column 1: This line could be a title or the top row.'],
  ['# 1 0\n0 1 0', 'Line 1, column 1: This line could be a title or the top row.'],
  ['VRAI;FAUX\nFAUX;VRAI', 'Line 1, column 1: "VRAI" is not a light.'],
  ['#DIV/0!,1\n0,1', 'Line 1, column 1: "#DIV/0!" is not a light.'],
  ['one\t\t1\n1\t1\t1\n\t1\t', 'Line 1, column 1: This line could be a title or the top row.'],
  ['# 10', 'There is no board here.'],
  ['[[0,1],1]', 'Line 1, column 8: Expected a row in brackets'],
  ['[0,[1]]', 'Line 1, column 4: Expected a light, 0 or 1, but found "[".'],
  ['[0,1', 'Line 1, column 5: Expected a comma or "]", but the text ends.'],
  [
    '[0,1]\r\n[1,1]',
    'Line 2, column 1: Each row is a list of its own, which does not say whether the first is the top',
  ],
  ['[0,1] 1', 'Line 1, column 7: Expected nothing more after the list'],
  ['[]', 'Line 1, column 1: This row is empty.'],
  ['##.\n#x.', 'Line 2, column 2: "x" is not a light.'],
  ['##.\n#.', 'Line 2, column 1: This row has 2 lights, but the first has 3.'],
  ['10,1\n1,1,1', 'Line 1, column 1: "10" is not a light.'],
  ['1,,0\n1,1', 'Line 1, column 3: This cell is empty.'],
  [',1,0\n1,1,', 'Line 2, column 1: This row and the first start in different columns.'],
  [' \n', 'There is no board here.'],
  ['#'.repeat(51), 'Line 1, column 51: This row is too long: the limit here is 50x50'],
  ['#\n'.repeat(51), 'Line 51, column 1: There are too many rows: the limit here is 50x50'],
])('refuses %j', (text, message) => {
  expect(() => parseBoard(text, 50)).toThrow(message);
});

test('every form reads back as the same board', () => {
  fc.assert(
    fc.property(anyBoard(), fc.constantFrom(...BOARD_FORMS), (board, form) => {
      expect(parseBoard(makeBoardText(board, form), 50)).toEqual(board);
    }),
  );
});

test('any text gives a whole board or an InputError', () => {
  const pieces = fc.constantFrom(
    ...'01#.[](),; \t\n\r"=x\\',
    'True',
    '■',
    'Title',
    '//',
    '>>>',
    '...',
    'show(',
    '\u2028',
  );
  fc.assert(
    fc.property(fc.string({ unit: pieces, maxLength: 14 }), (text) => {
      let board;
      try {
        board = parseBoard(text, 5);
      } catch (error) {
        return error instanceof InputError;
      }
      return board.width > 0 && board.lights.length === board.width * board.height;
    }),
    { numRuns: 5000 },
  );
});

test.each(['#.\n\n.#\n\n##\n', '#.\n.#\n\n##\n'])(
  'empty lines that make no second board are passed over: %j',
  (text) => {
    expect(parseBoard(text, 50)).toEqual(parseBoard('#.\n.#\n##', 50));
  },
);
