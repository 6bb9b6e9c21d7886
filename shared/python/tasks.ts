import type { ExerciseName } from '../checks/exercises';

export interface Task {
  title: string;
  /** Code is between backticks. */
  text: string;
  /** A line to try it with in the shell. */
  trial: string;
}

export const TASKS: Record<ExerciseName, Task> = {
  'warm-up': {
    title: 'Warm-up',
    text: 'Write `allOnes(L)`. Read a click with `sqinput()` and flip that light. Make `runGenerations` stop at a win and return the number of moves.',
    trial: 'runGenerations([0, 1, 0, 0])',
  },
  'part-1': {
    title: 'Part 1',
    text: 'Make a click flip the lights on either side as well as its own. A light at an end of the row has only one neighbour.',
    trial: 'runGenerations([0, 0, 0, 0, 0, 0])',
  },
  'part-2': {
    title: 'Part 2',
    text: 'Write `randBL(N)`, which returns a list of N lights. Each is 0 or 1, by a fair coin of its own.',
    trial: 'runGenerations(randBL(9))',
  },
  'part-3': {
    title: 'Part 3',
    text: 'Write `runGenerations2d(L)` for a list of rows. `x, y = sqinput2()` reads a click, which flips that light and the four beside it.',
    trial: 'runGenerations2d([[0, 1, 0], [1, 1, 0], [0, 0, 1]])',
  },
  'part-4': {
    title: 'Part 4',
    text: 'Extra credit. Write `evolveComputer(L)` and `evolveComputer2d(L)`, which return the board after one press at random. Then let them play a whole game.',
    trial: 'evolveComputer([0, 0, 0, 0, 0, 0])',
  },
};
