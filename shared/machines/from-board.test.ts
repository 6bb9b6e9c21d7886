import { expect, test } from 'vitest';
import { solveMachine } from '../../main/engine/machines/solve';
import { blankBoard, cellAt, isWon } from '../board/board';
import { labPuzzle, pressed, unwrapped } from '../board/puzzle';
import { solutionIn } from './answer';
import { machineFromBoard } from './from-board';
import { makeMachineText } from './machine-text';

test('a row becomes a button for each light, and its dark lights the goal', () => {
  expect(makeMachineText(machineFromBoard(labPuzzle([[0, 1, 0]])))).toBe('[#.#] (0,1) (0,1,2) (1,2) {2,3,2}');
});

// The fewest presses that light a dark square: OEIS A075464.
test.each([1, 4, 5, 4, 15, 28, 33, 40].map((fewest, index) => [index + 1, fewest]))(
  'side %i takes %i',
  (side, fewest) => {
    const board = unwrapped(blankBoard({ width: side, height: side }));
    const { count, presses } = solutionIn(solveMachine(machineFromBoard(board), 'lights'))!;
    expect(count).toBe(fewest);
    expect(
      isWon(
        pressed(
          board,
          presses.flatMap((times, index) => (times ? [cellAt(board, index)] : [])),
        ),
      ),
    ).toBe(true);
  },
);

test('a board past the limit is refused', () => {
  expect(() => machineFromBoard(unwrapped(blankBoard({ width: 13, height: 5 })))).toThrow(
    'the limit for a machine is 64',
  );
});
