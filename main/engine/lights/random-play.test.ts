import { expect, test } from 'vitest';
import { isWon } from '../../../shared/board/board';
import { seededRandom } from '../random';
import { randomSolvablePuzzle } from './deal';
import { forecast } from './forecast';
import { playGames, RandomPlayer } from './random-play';
import { isSolvable } from './solve';
import { allOff } from './testing/figures';

test.each([
  [1, 1, false],
  [5, 1, false],
  [3, 3, false],
  [3, 3, true],
  [2, 3, false],
  [4, 4, false],
])('%ix%i, wrap %s: the mean of many games is what the forecast says', (width, height, wrap) => {
  const board = randomSolvablePuzzle({ width, height, wrap }, seededRandom(3));
  const lengths: number[] = [];
  playGames(new RandomPlayer(board, seededRandom(1)), 4000, { onGame: (presses) => lengths.push(presses) });
  const mean = lengths.reduce((sum, presses) => sum + presses) / lengths.length;
  const outlook = forecast(board);
  expect(outlook.kind !== 'never' && mean / outlook.presses).toBeCloseTo(1, 1);
});

test('how often a game is paused does not change it', () => {
  const lengths = [1, 1e6].map((words) => {
    const player = new RandomPlayer(allOff(4), seededRandom(5));
    while (!player.play(words));
    expect(isWon(player.board)).toBe(true);
    return player.presses;
  });
  expect(lengths[0]).toBe(lengths[1]);
});

test('a board of more than 32 lights only ever takes real presses', () => {
  const player = new RandomPlayer({ ...allOff(6), wrap: true }, seededRandom(1));
  for (let turn = 0; turn < 20; turn++) {
    expect(player.play(10)).toBe(false);
    expect(isSolvable({ ...player.board, wrap: true })).toBe(true);
  }
});
