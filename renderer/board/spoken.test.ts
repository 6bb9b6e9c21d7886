import { expect, test } from 'vitest';
import { blankBoard, boardFromRows, cellAt, toggled } from '../../shared/board/board';
import { marksOn } from '../../shared/board/mark';
import { spokenChange, spokenLights, spokenMarks } from './spoken';

const row = boardFromRows([[1, 0, 0, 1]]);

test('the lights that are on are named as the lab counts them, or counted if there are many', () => {
  const grid = { width: 2, height: 2, lights: Uint8Array.of(0, 1, 1, 1) };
  const large = blankBoard({ width: 9, height: 9 });
  const twenty = Array.from({ length: 20 }, (_, index) => cellAt(large, index));
  expect(spokenLights(row)).toBe('On: lights 0, 3.');
  expect(spokenLights(grid)).toBe('On: row 0, column 1; row 1, columns 0, 1.');
  expect(spokenLights(large)).toBe('All off.');
  expect(spokenLights(toggled(large, twenty))).toBe('On: 20 lights.');
});

test('a move is told by what it flipped', () => {
  expect(spokenChange(row, boardFromRows([[0, 1, 1, 1]]))).toBe('Turned on lights 1, 2. Turned off light 0.');
  expect(spokenChange(row, boardFromRows([[1, 1, 0, 1]]), 'button')).toBe('Turned on button 1.');
  expect(spokenChange(row, row)).toBe('');
  expect(spokenChange(row, boardFromRows([[0, 1]]))).toBe('');
});

test('marks are told by kind, without those that are only a colour', () => {
  const at = (...xs: number[]) => xs.map((x) => ({ x, y: 0 }));
  const marks = [...marksOn(at(0, 2), 'wrong'), ...marksOn(at(1), 'plain'), ...marksOn(at(3), 'press')];
  expect(spokenMarks(row, marks)).toBe('wrong: lights 0, 2. marked to press: light 3.');
});
