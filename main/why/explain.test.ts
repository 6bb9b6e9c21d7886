import { expect, test } from 'vitest';
import { blankBoard } from '../../shared/board/board';
import { labPuzzle } from '../../shared/board/puzzle';
import { type WhyScene, TOPICS } from '../../shared/why/scene';
import { square } from '../engine/lights/testing/figures';
import { seededRandom } from '../engine/random';
import { explain } from './explain';

const random = seededRandom(1);

test('elimination: the matrix of a row of three, first and last', () => {
  const scenes = explain('elimination', labPuzzle([[0, 1, 0]]), random);
  const rowsOf = (scene: WhyScene) => scene.table!.rows.map(({ entries }) => entries);
  expect(rowsOf(scenes[0])).toEqual(['1101', '1110', '0111']);
  expect(rowsOf(scenes.at(-1)!)).toEqual(['1001', '0100', '0011']);
});

test('the largest board is explained, or refused with the limit', () => {
  const puzzle = { ...blankBoard(square(50)), wrap: true };
  for (const topic of TOPICS.filter((topic) => topic !== 'elimination')) {
    expect(explain(topic, puzzle, random).length).toBeGreaterThan(5);
  }
  expect(explain('elimination', puzzle, random)).toMatchObject([{ text: expect.stringContaining('up to 16 lights') }]);
});
