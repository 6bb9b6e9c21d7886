import { expect, test } from 'vitest';
import { rowsOf } from '../../shared/board/board';
import { marksByRow } from './marks';
import { BLUE, numberCell, pictureOf } from './picture';

test('numbers, colours and short rows become a board and its marks', () => {
  const { board, marks } = pictureOf([
    [1, numberCell(7), numberCell(1)],
    [{ on: true, colour: 'green' }, 0],
  ]);
  expect(rowsOf(board)).toEqual([
    [1, 0, 1],
    [1, 0, 0],
  ]);
  expect(marks.map(({ cell: { x, y }, text, colour }) => [x, y, text, colour])).toEqual([
    [1, 0, '7', BLUE],
    [2, 0, '1', undefined],
    [0, 1, undefined, 'green'],
    [2, 1, undefined, 'transparent'],
  ]);
});

test('a light with several marks keeps its value, the last outline and each label once', () => {
  const cell = { x: 0, y: 0 };
  const { marks } = pictureOf(
    [[numberCell(7)]],
    [
      { cell, kind: 'press', label: 'x' },
      { cell, kind: 'witness', label: 'i' },
      { cell, kind: 'chosen', label: 'x' },
    ],
  );
  expect(marksByRow(marks)).toEqual([[{ cell, kind: 'chosen', text: '7', colour: BLUE, label: 'x, i' }]]);
});
