import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../input-error';
import { blankBoard, boardFromRows } from './board';
import { makeBoardCode, parseBoardCode } from './board-code';
import { labPuzzle, unwrapped } from './puzzle';

const boards = (side: number) =>
  fc.record({ width: fc.integer({ min: 1, max: side }), height: fc.integer({ min: 1, max: side }) }).chain((size) => {
    const length = size.width * size.height;
    return fc
      .uint8Array({ max: 1, minLength: length, maxLength: length })
      .map((lights) => unwrapped({ ...size, lights }));
  });

function typosOf(code: string) {
  const typos = new Set<string>();
  for (let at = 0; at < code.length; at++) {
    const [before, after] = [code.slice(0, at), code.slice(at + 1)];
    for (const digit of '0123456789ACDEFGHJKMNPQRTVWXY') typos.add(before + digit + after);
    typos.add(before + after);
    typos.add(before + code[at] + code[at] + after);
    typos.add(before + after.slice(0, 1) + code[at] + after.slice(1));
  }
  typos.delete(code);
  return typos;
}

describe('board codes', () => {
  test('give back the board and its wrap flag', () => {
    fc.assert(
      fc.property(boards(50), fc.boolean(), (board, wrap) => {
        expect(parseBoardCode(makeBoardCode({ ...board, wrap }))).toEqual({ ...board, wrap });
      }),
    );
  });

  test('are read at every size with every light on, the largest number of that size', () => {
    for (let width = 1; width <= 50; width++) {
      for (const height of [1, 20, 21, width]) {
        const board = { width, height, wrap: false, lights: new Uint8Array(width * height).fill(1) };
        expect(parseBoardCode(makeBoardCode(board))).toEqual(board);
      }
    }
  });

  test('never change, since they are printed on worksheets', () => {
    expect(makeBoardCode(labPuzzle([[0, 1, 1, 0, 1, 0, 0, 1, 0]]))).toMatchInlineSnapshot(`"0H7-7CY"`);
    expect(makeBoardCode({ ...blankBoard({ width: 5, height: 5 }), wrap: true })).toMatchInlineSnapshot(
      `"5T00-000-0PC"`,
    );
    expect(makeBoardCode(unwrapped(boardFromRows([Array(21).fill(1)])))).toMatchInlineSnapshot(`"Y01C-2XYK-HJ8"`);
  });

  test.each([
    [9, 1, 6],
    [3, 3, 6],
    [4, 4, 8],
    [5, 5, 10],
  ])('a %ix%i board takes %i characters', (width, height, length) => {
    expect(makeBoardCode(unwrapped(blankBoard({ width, height }))).replaceAll('-', '')).toHaveLength(length);
  });

  test('forgive case, look-alikes and spacing', () => {
    const misread: Record<string, string> = { 0: 'o', 1: 'l', 2: 'Z', 5: 's', 8: 'B', V: 'u', '-': ' – ' };
    fc.assert(
      fc.property(boards(8), (board) => {
        const typed = [...makeBoardCode(board)].map((digit) => misread[digit] ?? digit.toLowerCase()).join('');
        expect(parseBoardCode(` ${typed}\n`)).toEqual(board);
      }),
    );
  });

  test('catch a wrong, missing, doubled or swapped character', () => {
    fc.assert(
      fc.property(boards(6), (board) => {
        for (const typo of typosOf(makeBoardCode(board).replaceAll('-', ''))) {
          expect(() => parseBoardCode(typo), typo).toThrow(/typo/);
        }
      }),
      { numRuns: 25 },
    );
  });

  test('any other text is refused with a reason, or is a board', () => {
    expect(() => parseBoardCode(' - ')).toThrow(/Type the board code/);
    expect(() => parseBoardCode('0H7?7C')).toThrow(/has "\?"/);
    expect(() => parseBoardCode('0'.repeat(1e6))).toThrow(/too long/);
    expect(() => makeBoardCode(unwrapped(blankBoard({ width: 51, height: 1 })))).toThrow(/up to 50x50/);
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[0-9A-Y]{0,8}$/)), (text) => {
        try {
          const board = parseBoardCode(text);
          expect(board.lights).toHaveLength(board.width * board.height);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
      { numRuns: 3000 },
    );
  });
});
