import type { MarkedSpots, Step } from '../../../shared/lesson/step';

/*
 * The nested comprehension, on a hotel's room numbers and not on the game. A room's digits are its `y` and its `x`, so
 * every value shows which turn of which loop made it.
 */

const ROOMS = [
  [0, 1, 2],
  [10, 11, 12],
];

const boxed = (y: number, ...columns: number[]): MarkedSpots[] => [{ at: columns.map((x) => [x, y]), as: 'group' }];

// A grid or a set of lights reads best on one line.
// prettier-ignore
export const NESTED_STEPS: Step[] = [
  {
    id: 'row-by-row',
    importance: 'essential',
    title: 'Build a grid, a row at a time',
    text: ['A hotel numbers its rooms by floor `y` and door `x`.'],
    board: ROOMS,
    rule: 'look-up',
    code: ['def row(y):', '    return [10 * y + x', '            for x in range(3)]', 'L = [row(y) for y in range(2)]'],
    frames: [
      { say: 'The last line calls `row` once for each floor, and collects the results.', line: 3, built: 0, building: '[_, _]' },
      { say: '`row(0)` returns a whole **list**, which becomes `L[0]`.', line: 1, built: 3, building: '[[0, 1, 2], _]', marks: boxed(0, 0, 1, 2) },
      { say: 'What does `row(1)` return?', asks: true, line: 1, built: 3, building: '[[0, 1, 2], ?]', marks: boxed(1, 0, 1, 2) },
      { say: 'The next floor’s rooms. A comprehension whose elements are lists makes a **grid**.', line: 3, building: '[[0, 1, 2], [10, 11, 12]]', marks: boxed(1, 0, 1, 2) },
    ],
    notes: {
      ask: 'How many elements does L get? What kind of thing is each?',
      watch: 'Expecting one long list. A helper like row is a good way to write any grid.',
      minutes: 1,
    },
  },
  {
    id: 'nested-comprehension',
    importance: 'essential',
    title: 'A nested comprehension',
    text: ['The same grid, with the body of `row` in place of its call.'],
    board: ROOMS,
    rule: 'look-up',
    code: ['L = [[10 * y + x', '      for x in range(3)]', '     for y in range(2)]'],
    frames: [
      { say: 'Read from the outside in. The **outer** loop is written last, but starts first: `y` is 0.', line: 2, built: 0, building: '[_, _]' },
      { say: 'The **inner** loop starts a new row, with `x` at 0. The first value is `0`.', line: 1, built: 1, building: '[[0, _, _], _]', marks: boxed(0, 0) },
      { say: 'Which changes next, `x` or `y`?', asks: true, built: 1, building: '[[0, _, _], _]', marks: boxed(0, 0) },
      { say: '`x` does. The inner loop runs to its end, while `y` stays at 0.', line: 1, built: 3, building: '[[0, 1, 2], _]', marks: boxed(0, 1, 2) },
      { say: 'That row is finished. What are `y` and `x` for the next value?', asks: true, built: 3, building: '[[0, 1, 2], _]' },
      { say: '`y` moves on to 1, and `x` **starts again** at 0. That makes `10`.', line: 2, built: 4, building: '[[0, 1, 2], [10, _, _]]', marks: boxed(1, 0) },
      { say: 'The outer loop makes the **rows**. The inner loop makes the values **in** a row.', building: '[[0, 1, 2], [10, 11, 12]]', marks: boxed(1, 1, 2) },
    ],
    notes: {
      ask: 'Which closing bracket belongs to which opening one? How often does the inner loop start?',
      watch: 'Reading from left to right, and so starting with x. Or moving x and y on together.',
      minutes: 2,
    },
  },
  {
    id: 'which-loop-outside',
    title: 'Which loop goes outside?',
    text: ['The hotel again, but the loops have changed places.'],
    board: ROOMS,
    rule: 'swapped-loops',
    code: ['L = [[10 * y + x', '      for y in range(2)]', '     for x in range(3)]'],
    question: {
      kind: 'choice',
      ask: 'What does it make now?',
      options: [
        { label: 'The same grid', reply: 'The same values. But Python does not know that `y` means a row.' },
        { label: '3 rows of 2', right: true },
        { label: 'One list of 6', reply: 'The inner brackets are still there, so each element is a list.' },
      ],
      because: 'The outer loop makes the rows, whatever its name. So `y` goes **outside**.',
      shows: { presses: [[0, 0]] },
    },
    notes: {
      ask: 'How many turns does the outer loop take? Where is room 10 now?',
      watch: 'Trusting the names. In the game, this slip mirrors the board at every move.',
      minutes: 1.5,
    },
  },
  {
    id: 'grid-from-grid',
    title: 'A new grid from an old one',
    text: ['The board starts as `L`. This builds `M`, of the same height `H` and width `W`, and leaves `L` as it is.'],
    board: [[0, 1, 0, 0], [0, 0, 0, 1], [0, 0, 0, 0]],
    rule: 'rotate-up',
    code: ['H, W = len(L), len(L[0])', 'M = [[L[y - 1][x]', '      for x in range(W)]', '     for y in range(H)]'],
    question: {
      kind: 'pick',
      ask: 'Which lights are on in `M`?',
      answer: [[1, 1], [3, 2]],
      wrong: [
        { answer: [[1, 2], [3, 0]], reply: 'Each light **looks** at the row below. So where does a lit light turn up?' },
        { answer: [[2, 0], [0, 1]], reply: 'That is `L[y][x - 1]`. The first index chooses the row.' },
        { answer: [[1, 0], [3, 1]], reply: 'That is `L[y][x]`, a plain copy. Look at the first index again.' },
      ],
      otherwise: 'Take one row at a time. Which row of `L` does `M[1]` copy?',
      because: 'Each light copies the one below it, so the pattern moves **up** from the rings. The same loops serve for any rule.',
      shows: { presses: [[0, 0]], marks: [{ at: [[1, 0], [3, 1]], as: 'point' }, ...boxed(1, 1), ...boxed(2, 3)] },
    },
    notes: {
      ask: 'Which part is the rule? Which parts would stay for another rule?',
      watch: 'Using len(L) for both ranges, which works on squares only.',
      minutes: 1.5,
    },
  },
  {
    id: 'one-row-many-times',
    title: 'A tempting shortcut',
    teaches: ['shared-rows'],
    text: ['`*` looks like a quicker way to make a dark grid. The second line tests it.'],
    board: [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]],
    rule: 'shared-rows',
    code: ['L = [[0, 0, 0, 0]] * 3', 'L[0][1] = 1'],
    question: {
      kind: 'pick',
      ask: 'Which lights come on?',
      answer: [[1, 0], [1, 1], [1, 2]],
      wrong: [
        { answer: [[1, 0]], reply: 'That would be so if each row were a list of its own. How many inner lists does the first line make?' },
        { answer: [[0, 1]], reply: 'The first index is the row. And how many inner lists does the first line make?' },
      ],
      otherwise: '`*` repeats what is in a list, and copies nothing. Which rows are the same list as `L[0]`?',
      because: 'There is only **one** row, which `L` holds 3 times. A comprehension makes a new row on each turn.',
      shows: { presses: [[1, 0]] },
    },
    notes: {
      ask: 'Draw L as arrows. How many lists do they point at?',
      watch: 'The same slip in randBL2d: one random row, repeated, which draws stripes.',
      minutes: 1,
    },
  },
];
