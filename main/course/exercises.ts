import type { Exercise } from '../../shared/course/course';

/** A short exercise of the warm-up. Its rule has a name of its own, so that it can stay in the file beside the game. */
function ruleExercise(
  id: string,
  name: string,
  rest: Pick<Exercise, 'title' | 'text' | 'examples' | 'hints'>,
): Exercise {
  return {
    id,
    ...rest,
    trial: `[${name}([3, 1, 4], i) for i in range(3)]`,
    checks: [name],
    stub: `def ${name}(L, i):\n    """What goes at index i of the next list."""\n`,
    practiceFor: 'warm-up',
  };
}

const BEFORE_WARM_UP: Exercise[] = [
  ruleExercise('double', 'doubleRule', {
    title: 'Double',
    text: 'A rule says what goes at index `i` of the next list. Write `doubleRule(L, i)`, so that every value doubles.',
    examples: [
      { call: 'doubleRule([3, 1, 4], 2)', result: 'returns `8`' },
      { call: '[doubleRule([3, 1, 4], i) for i in range(3)]', result: 'returns `[6, 2, 8]`' },
    ],
    hints: [
      'The rule gives back one number, and not a list. It is called once for each index.',
      '`i` says where to look. How does `setNewElement`, in the starter, get the value that is kept there?',
    ],
  }),
  ruleExercise('square', 'squareRule', {
    title: 'Square',
    text: 'Write `squareRule(L, i)`, so that every value is multiplied by itself.',
    examples: [
      { call: 'squareRule([3, 1, 4], 0)', result: 'returns `9`' },
      { call: '[squareRule([3, 1, 4], i) for i in range(3)]', result: 'returns `[9, 1, 16]`' },
    ],
    hints: [
      'Start from your `doubleRule`. Only the arithmetic is different.',
      'Try `5 ** 2` and `5 ^ 2` in the shell. Only one of them is a power.',
    ],
  }),
  ruleExercise('rotate-right', 'rightRule', {
    title: 'Rotate right',
    text: 'Write `rightRule(L, i)`, so that every value moves one place to the right, and the last comes round to the start.',
    examples: [
      { call: 'rightRule([3, 1, 4], 1)', result: 'returns `3`' },
      { call: '[rightRule([3, 1, 4], i) for i in range(3)]', result: 'returns `[4, 3, 1]`' },
    ],
    hints: [
      'A rule cannot send a value anywhere. It can only fetch one, for its own index.',
      'Write the old list above the new one. From which index did each new value come?',
      'Index 0 has nothing on its left. Try `[3, 1, 4][-1]` in the shell.',
    ],
  }),
  ruleExercise('rotate-left', 'leftRule', {
    title: 'Rotate left',
    text: 'Write `leftRule(L, i)`, so that every value moves one place to the left, and the first comes round to the end.',
    examples: [
      { call: 'leftRule([3, 1, 4], 2)', result: 'returns `3`' },
      { call: '[leftRule([3, 1, 4], i) for i in range(3)]', result: 'returns `[1, 4, 3]`' },
    ],
    hints: [
      'This time each index fetches its value from the other side.',
      'Python does not come round past the end of a list. Which `i` would ask for a place that is not there?',
      'An `if` can treat that index by itself. Or try `2 % 3` and `3 % 3` in the shell.',
    ],
  }),
  ruleExercise('random', 'randomRule', {
    title: 'Random',
    text: 'Write `randomRule(L, i)`, so that every light becomes 0 or 1 by the toss of a fair coin, whatever it was before.',
    examples: [
      { call: 'randomRule([3, 1, 4], 0)', result: 'returns `0` or `1`, each half of the time' },
      { call: '[randomRule([3, 1, 4], i) for i in range(3)]', result: 'might return `[1, 0, 0]`' },
    ],
    hints: ['A rule need not use `L` or `i` at all.', 'Try `choice(["heads", "tails"])` in the shell, a few times.'],
  }),
];

const BEFORE_PART_3: Exercise = {
  id: 'staircase',
  title: 'Staircase',
  text: 'Write `staircase(width, height)` with one list comprehension inside another. It returns a list of rows, in which the light in column `x` of row `y` is 1 if `x` is at least `y`, and otherwise 0.',
  trial: 'show(staircase(5, 3))',
  checks: ['staircase'],
  stub: 'def staircase(width, height):\n    """A list of rows, lit like stairs."""\n',
  practiceFor: 'part-3',
  examples: [
    { call: 'staircase(3, 2)', result: 'returns `[[1, 1, 1], [0, 1, 1]]`' },
    { call: 'staircase(2, 3)', result: 'returns `[[1, 1], [0, 1], [0, 0]]`' },
  ],
  hints: [
    'Start with one row. In the shell, set `y = 1`, and write a comprehension over `x` that gives `[0, 1, 1]`.',
    'A choice fits inside a comprehension. Try `["big" if n > 2 else "small" for n in range(5)]`.',
    'Your whole row, with its brackets, is one element of the outer list. The outer `for` makes one for each `y`.',
  ],
};

/** In the order in which they are met. */
export const EXERCISES: Exercise[] = [
  ...BEFORE_WARM_UP,
  {
    id: 'warm-up',
    title: 'Warm-up',
    text: 'Write `allOnes(L)`. Read a click with `sqinput()` and flip that light. Make `runGenerations` stop at a win and return the number of moves.',
    trial: 'runGenerations([0, 1, 0, 0])',
    checks: ['allOnes', 'count', 'click'],
    examples: [
      { call: 'allOnes([1, 1, 1])', result: 'returns `True`' },
      { call: 'allOnes([0, 0, 2, 2])', result: 'returns `False`' },
      { call: 'allOnes([])', result: 'returns `True`' },
      { call: 'runGenerations([1, 1, 1])', result: 'returns `0`' },
      { call: 'runGenerations([0])', result: 'after a click on light 0, returns `1`' },
    ],
    hints: [
      'Do one thing at a time, and try it in the shell: first `allOnes`, then the click, and then the end of the game.',
      'In `allOnes`, a single element that is not 1 settles the answer. When can you be sure that there is none?',
      'One move has one click, so `evolve` is the place to read it. `setNewElement` already has a parameter for it.',
      '`setNewElement` is called for every index. It must return a value for the lights that were not clicked, too.',
      '`runGenerations` should look for a win before it moves. If there is none, it makes one move, and the call to itself counts the rest.',
    ],
  },
  {
    id: 'part-1',
    title: 'Part 1',
    text: 'Make a click flip the lights on either side as well as its own. A light at an end of the row has only one neighbour.',
    trial: 'runGenerations([0, 0, 0, 0, 0, 0])',
    checks: ['game1d'],
    examples: [
      { call: 'evolve([0, 0, 1, 0, 0])', result: 'after a click on light 2, returns `[0, 1, 0, 1, 0]`' },
      { call: 'evolve([0, 0, 0, 0])', result: 'after a click on light 0, returns `[1, 1, 0, 0]`' },
      { call: 'runGenerations([0, 0, 0, 0, 0, 0])', result: 'after clicks on lights 1 and 4, returns `2`' },
    ],
    hints: [
      'Only `setNewElement` has to change. It still decides one light: light `i`.',
      'Say that `x` is 2. For which values of `i` should the light flip? How is each of them related to `x`?',
      'If you join tests with `or`, each must be a whole comparison. Then try a click at each end of the row.',
    ],
  },
  {
    id: 'part-2',
    title: 'Part 2',
    text: 'Write `randBL(N)`, which returns a list of N lights. Each is 0 or 1, by a fair coin of its own.',
    trial: 'runGenerations(randBL(9))',
    checks: ['randBL'],
    examples: [
      { call: 'randBL(5)', result: 'might return `[1, 0, 0, 1, 1]`' },
      { call: 'len(randBL(9))', result: 'returns `9`' },
      { call: 'randBL(0)', result: 'returns `[]`' },
    ],
    hints: [
      'Start with one light. Try `choice(["heads", "tails"])` in the shell, a few times.',
      'Multiplying a list repeats a value that was chosen once. The coin has to be tossed N times.',
      '`evolve` already builds a list by working something out N times.',
    ],
  },
  BEFORE_PART_3,
  {
    id: 'part-3',
    title: 'Part 3',
    text: 'Write `runGenerations2d(L)` for a list of rows. `x, y = sqinput2()` reads a click, which flips that light and the four beside it. Write `randBL2d(N)` to deal N rows of N lights.',
    trial: 'runGenerations2d([[0, 1, 0], [1, 1, 0], [0, 0, 1]])',
    checks: ['game2d', 'rectangles', 'randBL2d'],
    examples: [
      { call: 'runGenerations2d([[1, 1], [1, 1]])', result: 'returns `0`' },
      {
        call: 'runGenerations2d([[1, 0, 0], [1, 1, 0]])',
        result: 'after a click on column 2 of row 0, returns `1`',
      },
      { call: 'randBL2d(2)', result: 'might return `[[0, 1], [1, 1]]`' },
    ],
    hints: [
      'Give each function of the row game a twin for grids. Try each twin in the shell before you write the next.',
      'A grid is a list of rows. Your `allOnes` can already judge one row, and your `randBL` can deal one.',
      'The rule now needs four numbers: the column and row of this light, and those of the click. The light at a place is `L[row][column]`.',
      'On paper, mark a click and its neighbours. How far is each from the click, across and up? What is different about a diagonal?',
      'The next grid is built as in Staircase. `len(L)` counts the rows, so what counts the columns?',
    ],
  },
  {
    id: 'part-4',
    title: 'Part 4',
    text: 'Extra credit. Write `evolveComputer(L)` and `evolveComputer2d(L)`, which return the board after one press at random. Then write a game for each, in which it plays until every light is on.',
    trial: 'evolveComputer([0, 0, 0, 0, 0, 0])',
    checks: ['autoplay1d', 'autoplay2d', 'computerGame1d', 'computerGame2d'],
    examples: [
      { call: 'evolveComputer([0, 0])', result: 'returns `[1, 1]`' },
      { call: 'evolveComputer([0, 0, 0, 0])', result: 'might return `[0, 1, 1, 1]`' },
      { call: 'evolveComputer2d([[0, 0], [0, 0]])', result: 'might return `[[1, 1], [1, 0]]`' },
    ],
    hints: [
      'Copy `evolve` under the new name, and keep the old one. Only where the move comes from is different.',
      'Every index of the board should be as likely as any other, and nothing else possible. What does `range` give for this board?',
      'A grid needs two choices, each from its own range. Try the games on small boards: random play is slow, and some boards cannot be won.',
    ],
  },
];
