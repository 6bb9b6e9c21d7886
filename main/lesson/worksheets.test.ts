import { describe, expect, test } from 'vitest';
import { type Board, cellAt, isWon } from '../../shared/board/board';
import { parseBoardCode } from '../../shared/board/board-code';
import { pressed, type Puzzle } from '../../shared/board/puzzle';
import { MOST_VERSIONS, WORKSHEET_PARTS } from '../../shared/lesson/worksheet';
import { makeSheets } from './worksheets';
import { DEFAULT_LESSON } from './testing/default-lesson';

/** The sizes of all the sets of presses that win, by trying every set. */
function winningSizes(board: Puzzle) {
  const cells = Array.from(board.lights, (_, index) => cellAt(board, index));
  const bitsOf = ({ lights }: Board) => parseInt(lights.join(''), 2);
  let states = [{ bits: bitsOf(board), size: 0 }];
  for (const cell of cells) {
    const flips = bitsOf(board) ^ bitsOf(pressed(board, [cell]));
    states = states.concat(states.map(({ bits, size }) => ({ bits: bits ^ flips, size: size + 1 })));
  }
  return states.filter(({ bits }) => bits === 2 ** cells.length - 1).map(({ size }) => size);
}

const listIn = (answer: string) => JSON.parse(answer.split('`')[1]).flat();

describe.each(WORKSHEET_PARTS)('the worksheets of Part %i', (part) => {
  const order = { part, versions: MOST_VERSIONS, set: 7, copy: 'key' } as const;
  const keys = makeSheets(DEFAULT_LESSON, order);

  test('have a key that is right', () => {
    for (const { ask, board, answer, code, ...task } of keys.flatMap(({ tasks }) => tasks)) {
      const marks = task.marks.map(({ cell }) => cell);
      expect(parseBoardCode(code)).toEqual(board);
      if (ask.startsWith('You press')) expect(listIn(answer)).toEqual([...pressed(board, marks).lights]);
      else if (ask.startsWith('Write')) expect(listIn(answer)).toEqual([...board.lights]);
      else if (ask.startsWith('Circle `L')) expect(ask).toContain(answer.replace(/`\((\d), (\d)\)`/, 'L[$2][$1]'));
      else if (answer.startsWith('No')) expect(winningSizes(board)).toEqual([]);
      else {
        expect(isWon(pressed(board, marks))).toBe(true);
        if (answer.startsWith('Yes')) expect(winningSizes(board)).toHaveLength(2);
        else expect(`Circle the ${winningSizes(board)} lights`).toBe(ask.split(' to ')[0]);
      }
    }
  });

  test('have the boards of their key and none of its answers, however many versions are printed', () => {
    const bare = keys.slice(0, 3).map(({ tasks }) => tasks.map((task) => ({ ...task, marks: [], answer: '' })));
    expect(makeSheets(DEFAULT_LESSON, { ...order, versions: 3, copy: 'worksheet' }).map(({ tasks }) => tasks)).toEqual(
      bare,
    );
  });

  test('differ from version to version, in every set', () => {
    for (let set = 1; set <= 10; set++) {
      const places = makeSheets(DEFAULT_LESSON, { ...order, set }).flatMap(({ tasks }) =>
        tasks.map(({ code }, at) => at + code),
      );
      expect(new Set(places).size).toBe(places.length);
    }
  });
});

test('a set keeps its boards, so that a lost key can be printed again', () => {
  const firstCodes = WORKSHEET_PARTS.map(
    (part) => makeSheets(DEFAULT_LESSON, { part, versions: 2, set: 1, copy: 'key' })[1].tasks[5].code,
  );
  expect(firstCodes.join(' ')).toMatchInlineSnapshot(`"0H4-DJK 0HF-JW6 2Y39-35F 0N0R-1AJ"`);
});
