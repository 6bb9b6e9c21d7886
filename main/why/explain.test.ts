import { expect, test } from 'vitest';
import { blankBoard, type Board, boardFromRows, isWon, toggled } from '../../shared/board/board';
import { pressed } from '../../shared/board/rule';
import { type Figure, type Scene, type SceneMark, TOPICS } from '../../shared/lights/scene';
import { randomSolvableBoard } from '../engine/lights/deal';
import { nullity } from '../engine/lights/lights-system';
import { isSolvable } from '../engine/lights/solve';
import { square } from '../engine/lights/testing/figures';
import { holds, numberedBoard, smallShapes } from '../engine/lights/testing/oracle';
import { randomBoard, seededRandom } from '../engine/random';
import { explain } from './explain';

const random = seededRandom(1);
const puzzles = smallShapes(16).flatMap(({ wrap, ...size }) =>
  [randomSolvableBoard(size, random, wrap), randomBoard(size, random), numberedBoard(size, 0)].map((board) => ({
    board,
    wrap,
  })),
);
const cellsOf = ({ marks }: Figure, kind: SceneMark['kind']) =>
  marks.filter((mark) => mark.kind === kind).map(({ cell }) => cell);
const afterItsPresses = (figure: Figure, wrap: boolean) => pressed(figure.board, cellsOf(figure, 'press'), wrap);

function provesDeadEnd({ figures: [figure] }: Scene, board: Board, wrap: boolean) {
  const witness = toggled(blankBoard(board), cellsOf(figure, 'witness'));
  return [board, figure.board].every((shown) => holds(shown, { kind: 'dead end', nullity: 0, witness }, wrap));
}

test('order: the boards agree whenever the words say so', () => {
  for (const puzzle of puzzles.filter(({ board }) => board.lights.length >= 3)) {
    const scenes = explain('order', puzzle, random);
    for (const heading of ['The same board', 'Two presses cancel']) {
      const [left, right] = scenes.find((scene) => scene.heading === heading)!.figures;
      expect(left.label).not.toBe(right.label);
      expect(left.board).toEqual(right.board);
    }
    const [counts] = scenes.find(({ heading }) => heading.includes('counts'))!.figures;
    const odd = counts.marks.filter(({ text }) => Number(text) % 2 === 1).map(({ cell }) => cell);
    expect(toggled(puzzle.board, odd)).toEqual(counts.board);
  }
});

test('chasing: each step makes the presses that it rings, and it ends won or with a witness', () => {
  for (const { board, wrap } of puzzles) {
    const scenes = explain('chasing', { board, wrap }, random);
    const end = scenes.at(-1)!;
    scenes.slice(1).forEach(({ figures }, step) => {
      expect(figures.at(-1)!.board).toEqual(afterItsPresses(scenes[step].figures[0], wrap));
    });
    if (isSolvable(board, wrap))
      expect([afterItsPresses(end.figures[0], wrap), end.figures[1].board].every(isWon)).toBe(true);
    else expect(provesDeadEnd(end, board, wrap)).toBe(true);
  }
});

test('elimination: it ends won or with a witness, and frees as many presses as the nullity', () => {
  for (const { board, wrap } of puzzles) {
    const scenes = explain('elimination', { board, wrap }, random);
    const end = scenes.at(-1)!;
    expect(scenes.filter(({ heading }) => heading.endsWith('is free')).length).toBe(nullity(board, wrap));
    if (isSolvable(board, wrap)) expect(isWon(pressed(board, cellsOf(end.figures[0], 'press'), wrap))).toBe(true);
    else expect(provesDeadEnd(end, board, wrap)).toBe(true);
  }
});

test('elimination: the matrix of a row of three, first and last', () => {
  const scenes = explain('elimination', { board: boardFromRows([[0, 1, 0]]), wrap: false }, random);
  const rowsOf = (scene: Scene) => scene.matrix!.rows.map(({ entries }) => entries.join(''));
  expect(rowsOf(scenes[0])).toEqual(['1101', '1110', '0111']);
  expect(rowsOf(scenes.at(-1)!)).toEqual(['1001', '0100', '0011']);
});

test('quiet patterns: all on show are quiet, and both solutions win', () => {
  for (const { board, wrap } of puzzles.filter(({ board, wrap }) => nullity(board, wrap) > 0)) {
    const [back, gallery, end] = explain('quiet', { board, wrap }, random).slice(-3);
    expect(back.figures[1].board).toEqual(board);
    for (const figure of gallery.figures) expect(afterItsPresses(figure, wrap)).toEqual(figure.board);
    if (!isSolvable(board, wrap)) expect(provesDeadEnd(end, board, wrap)).toBe(true);
    else expect([0, 2].every((index) => isWon(afterItsPresses(end.figures[index], wrap)))).toBe(true);
  }
});

test('the largest board is explained, or refused with the limit', () => {
  const puzzle = { board: blankBoard(square(50)), wrap: true };
  for (const topic of TOPICS.filter((topic) => topic !== 'elimination')) {
    expect(explain(topic, puzzle, random).length).toBeGreaterThan(5);
  }
  expect(() => explain('elimination', puzzle, random)).toThrow('up to 16 lights');
});
