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
])('reads %j', (text) => {
  expect(rowsOf(parseBoard(text, 50))).toEqual([
    [0, 1, 0],
    [1, 1, 0],
  ]);
});

test.each([
  ['[[0,1],\n [1]]', 'Line 2, column 2: This row has 1 light, but the first has 2.'],
  ['[0,2,1]', 'Line 1, column 4: "2" is not a light.'],
  ['##.\n#\u001a.', 'Line 2, column 2: "U+001A" is not a light.'],
  ['[0,10]', 'Line 1, column 4: "10" is not a light.'],
  ['[0 1]', 'Line 1, column 4: Expected a comma or "]", but found "1".'],
  ['[[0,1],1]', 'Line 1, column 8: Expected a row in brackets'],
  ['[0,[1]]', 'Line 1, column 4: Expected a light, 0 or 1, but found "[".'],
  ['[0,1', 'Line 1, column 5: Expected a comma or "]", but the text ends.'],
  ['[0,1]\r\n[1,1]', 'Line 2, column 1: Expected nothing more after the list'],
  ['[]', 'Line 1, column 1: This row is empty.'],
  ['##.\n#x.', 'Line 2, column 2: "x" is not a light.'],
  ['##.\n#.', 'Line 2, column 1: This row has 2 lights, but the first has 3.'],
  ['10,1\n1,1,1', 'Line 1, column 1: "10" is not a light.'],
  ['1,,0\n1,1', 'Line 1, column 3: This cell is empty.'],
  [',1,1\n1,1,', 'Line 2, column 1: This row and the first start in different columns.'],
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
  const pieces = fc.constantFrom(...'01#.[](),; \t\n\r"=x\\', 'True', '>>>', '...', 'show(', '\u2028');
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
