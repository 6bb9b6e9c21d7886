import type { Course } from '../../shared/course/course';
import { STUDENT_SCREENS } from '../../shared/screens';
import { WHY_TABS } from '../../shared/why/view';
import { CHAPTERS } from './chapters/all';
import starter from './starter.py?raw';

export const DEFAULT_COURSE: Course = {
  title: 'Lights On',
  lab: 'lights-on',
  fileName: 'hw3pr1.py',
  starter,
  handIn: { site: 'Canvas', assignment: '', note: '' },
  latePenalty: { unit: 'percent', amount: 0 },
  handMarked: [],
  screens: [...STUDENT_SCREENS],
  topics: [...WHY_TABS],
  exercises: [
    {
      id: 'warm-up',
      title: 'Warm-up',
      text: 'Write `allOnes(L)`. Read a click with `sqinput()` and flip that light. Make `runGenerations` stop at a win and return the number of moves.',
      trial: 'runGenerations([0, 1, 0, 0])',
      checks: ['allOnes', 'count', 'click'],
    },
    {
      id: 'part-1',
      title: 'Part 1',
      text: 'Make a click flip the lights on either side as well as its own. A light at an end of the row has only one neighbour.',
      trial: 'runGenerations([0, 0, 0, 0, 0, 0])',
      checks: ['game1d'],
    },
    {
      id: 'part-2',
      title: 'Part 2',
      text: 'Write `randBL(N)`, which returns a list of N lights. Each is 0 or 1, by a fair coin of its own.',
      trial: 'runGenerations(randBL(9))',
      checks: ['randBL'],
    },
    {
      id: 'part-3',
      title: 'Part 3',
      text: 'Write `runGenerations2d(L)` for a list of rows. `x, y = sqinput2()` reads a click, which flips that light and the four beside it. Write `randBL2d(N)` to deal N rows of N lights.',
      trial: 'runGenerations2d([[0, 1, 0], [1, 1, 0], [0, 0, 1]])',
      checks: ['game2d', 'rectangles', 'randBL2d'],
    },
    {
      id: 'part-4',
      title: 'Part 4',
      text: 'Extra credit. Write `evolveComputer(L)` and `evolveComputer2d(L)`, which return the board after one press at random. Then write a game for each, in which it plays until every light is on.',
      trial: 'evolveComputer([0, 0, 0, 0, 0, 0])',
      checks: ['autoplay1d', 'autoplay2d', 'computerGame1d', 'computerGame2d'],
    },
  ],
  checks: [
    { id: 'allOnes', title: 'allOnes spots a win', label: 'allOnes', points: 5 },
    { id: 'count', title: 'The game counts its moves', label: 'Count', points: 5 },
    { id: 'game1d', title: 'A click flips its neighbours', label: 'Row game', points: 10 },
    { id: 'randBL', title: 'randBL makes a fair row', label: 'randBL', points: 5 },
    { id: 'game2d', title: 'The game works on a square', label: 'Square grid', points: 7 },
    { id: 'rectangles', title: 'The game works on a rectangle', label: 'Any grid', points: 3 },
    { id: 'autoplay1d', title: 'The computer plays a row', label: 'Auto row', points: 2, extra: true },
    { id: 'autoplay2d', title: 'The computer plays a grid', label: 'Auto grid', points: 3, extra: true },
  ],
  unscoredChecks: [
    { id: 'click', title: 'A click flips its own light' },
    { id: 'randBL2d', title: 'randBL2d makes a fair grid' },
    { id: 'computerGame1d', title: 'The computer finishes a row' },
    { id: 'computerGame2d', title: 'The computer finishes a grid' },
  ],
  chapters: CHAPTERS,
};
