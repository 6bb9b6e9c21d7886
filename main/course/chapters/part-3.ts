import type { Chapter } from '../../../shared/lesson/step';
import { NESTED_STEPS } from './part-3-nested';

const WIDE = [
  [1, 1, 0, 0],
  [0, 1, 0, 1],
  [0, 0, 1, 0],
];

// A grid or a set of lights reads best on one line.
// prettier-ignore
export const PART_3: Chapter = {
  id: 'part-3',
  name: 'Part 3',
  title: 'A grid',
  exercise: 'part-3',
  steps: [
    {
      id: 'list-of-rows',
      importance: 'essential',
      title: 'A grid is a list of rows',
      text: ['Give `show` a list of lists and it draws a grid. Compare the list with the picture.'],
      board: WIDE,
      question: {
        kind: 'pick',
        ask: 'Which lights make up `L[0]`?',
        answer: [[0, 0], [1, 0], [2, 0], [3, 0]],
        wrong: [
          { answer: [[0, 2], [1, 2], [2, 2], [3, 2]], reply: 'We read from the top, but `show` draws upwards. Which row matches the first inner list?' },
          { answer: [[0, 0], [0, 1], [0, 2]], reply: 'That is a column. Each inner list is a row.' },
          { answer: [[0, 0]], reply: 'That is `L[0][0]`. With one index you get a whole inner list.' },
        ],
        otherwise: '`L[0]` is the first inner list. Choose every light of that row.',
        because: 'Row 0 is at the **bottom**, and the rows go up like `y` on a graph.',
      },
      notes: {
        ask: 'Point at the first inner list. Where is it in the picture?',
        watch: 'Nearly everyone expects the top row.',
        minutes: 1,
      },
    },
    {
      id: 'find-a-light',
      importance: 'essential',
      title: 'Row first, then column',
      text: ['Read the indexes from left to right. The first chooses a row, and the second a light in that row.'],
      board: WIDE,
      question: {
        kind: 'pick',
        ask: 'Which light is `L[2][1]`?',
        answer: [[1, 2]],
        wrong: [
          { answer: [[2, 1]], reply: 'You went across first. The first index is the row, so go up first.' },
          { answer: [[1, 0]], reply: 'Right column, but you counted rows from the top. Row 0 is at the bottom.' },
          { answer: [[0, 1]], reply: 'You counted from 1. Rows and columns both start at 0.' },
        ],
        otherwise: 'Find the row with the first index, then count along it from 0.',
        because: 'The light in column `x` of row `y` is `L[y][x]`.',
      },
      notes: {
        ask: 'Cover the second index. What is left?',
        watch: 'Years of (x, y) in maths make them go across first.',
        minutes: 1,
      },
    },
    {
      id: 'click-to-index',
      importance: 'essential',
      title: 'A click comes the other way round',
      teaches: ['x-y-swapped'],
      text: ['`x, y = sqinput2()` waits for a click and gives the **column** first.'],
      board: WIDE,
      marks: [{ at: [[3, 1]], as: 'point' }],
      question: {
        kind: 'choice',
        ask: 'A click on the marked light gives `(3, 1)`. Which is that light?',
        options: [
          { label: '`L[3][1]`', reply: 'That asks for row 3, and there is none: `IndexError`.' },
          { label: '`L[1][3]`', right: true },
          { label: '`L[3, 1]`', reply: 'A list takes one index at a time, each in its own brackets.' },
        ],
        because: 'The click is `(x, y)`, but the light is `L[y][x]`.',
      },
      notes: {
        ask: 'Have the room say it aloud: click x y, list y x.',
        watch: 'This is the commonest slip in the lab. Names like row and col help.',
        minutes: 1,
      },
    },
    {
      id: 'four-neighbours',
      importance: 'essential',
      title: 'North, east, south, west',
      teaches: ['diagonals', 'whole-line'],
      text: ['In a grid, lights are neighbours when they share a side.'],
      board: [[0, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 1], [0, 0, 0, 0]],
      marks: [{ at: [[2, 1]], as: 'point' }],
      question: {
        kind: 'pick',
        ask: 'You press the marked light. Which lights flip?',
        answer: [[2, 1], [1, 1], [3, 1], [2, 0], [2, 2]],
        wrong: [
          { answer: [[1, 0], [2, 0], [3, 0], [1, 1], [2, 1], [3, 1], [1, 2], [2, 2], [3, 2]], reply: 'The diagonal ones only touch at a corner, so they stay as they are.' },
          { answer: [[0, 1], [1, 1], [2, 1], [3, 1], [2, 0], [2, 2], [2, 3]], reply: 'That is the whole row and column. A press reaches only one step.' },
          { answer: [[1, 1], [2, 1], [3, 1]], reply: 'That is the row game. Now there are neighbours above and below too.' },
          { answer: [[1, 1], [3, 1], [2, 0], [2, 2]], reply: 'Those are the neighbours. The pressed light flips too.' },
        ],
        otherwise: 'Choose the pressed light, and each light that shares a side with it.',
        because: 'A plus sign of 5 lights. The diagonals do not flip.',
        shows: { presses: [[2, 1]] },
      },
      notes: {
        ask: 'How does a diagonal light differ from a neighbour, in rows and columns?',
        watch: 'Using the row test on x and on y separately, which flips a square block.',
        minutes: 1,
      },
    },
    {
      id: 'corner',
      title: 'In a corner',
      text: ['A grid has edges on every side, and none of them wraps around.'],
      board: [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]],
      marks: [{ at: [[0, 0]], as: 'point' }],
      question: {
        kind: 'number',
        ask: 'How many lights flip when you press this corner?',
        answer: 3,
        wrong: [
          { answer: 5, reply: 'Only if it wrapped around, as `L[-1]` would. Some neighbours are missing here.' },
          { answer: 4, reply: 'That counts the diagonal, which does not share a side.' },
          { answer: 2, reply: 'Those are its neighbours. Count the pressed light too.' },
        ],
        otherwise: 'Count the pressed light, and each light that shares a side with it.',
        because: 'Itself and 2 neighbours. This corner is the best test for a stray `L[-1]`.',
        shows: { presses: [[0, 0]] },
      },
      notes: {
        ask: 'And along an edge?',
        watch: 'Negative indexes now wrap in both directions.',
        minutes: 0.5,
      },
    },
    {
      id: 'swapped',
      title: 'Find the bug by playing',
      text: ['This board runs a program with a bug. Click around, and watch where each press lands.'],
      board: [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]],
      rule: 'swapped',
      question: {
        kind: 'choice',
        ask: 'What is wrong with it?',
        options: [
          { label: 'It is upside down', reply: 'Then the bottom left corner would go wrong. Try it.' },
          { label: '`x` and `y` are swapped', right: true },
          { label: 'It wraps around', reply: 'Then the pressed light would always flip. Try the bottom right.' },
        ],
        because: 'It uses `L[x][y]`, so this click landed across the diagonal. Where `x == y` it looks fine: test elsewhere.',
        shows: { presses: [[3, 0]], marks: [{ at: [[3, 0]], as: 'point' }] },
      },
      notes: {
        ask: 'Click along the diagonal first. Does it work? Where should we click next?',
        watch: 'Trusting a test that cannot fail.',
        minutes: 1.5,
      },
    },
    {
      id: 'rectangles',
      importance: 'essential',
      title: 'Not every grid is square',
      teaches: ['squares-only'],
      text: ['Your game must work for any width and height.'],
      board: [[0, 1, 0, 0, 1], [1, 0, 0, 1, 0], [0, 0, 1, 0, 0]],
      question: {
        kind: 'number',
        ask: 'What is `len(L)` for this grid?',
        answer: 3,
        wrong: [
          { answer: 5, reply: 'That is the length of a row. What are the elements of `L` itself?' },
          { answer: 15, reply: 'That counts every light. `len` does not look inside the inner lists.' },
        ],
        otherwise: 'Count the inner lists.',
        because: '`len(L)` is the height. The width is `len(L[0])`, here 5. Mix them up and only squares will work.',
      },
      notes: {
        ask: 'What would happen here if len(L) were used for both?',
        watch: 'Most programs that get this far work on squares only.',
        minutes: 1,
      },
    },
    ...NESTED_STEPS,
    {
      id: 'win-a-grid',
      title: 'Win a grid',
      text: ['Look for plus signs, and for what is left of them at the edges.'],
      board: [[0, 0, 1, 1], [0, 1, 0, 1], [1, 0, 0, 0]],
      tally: 'presses',
      question: {
        kind: 'win',
        ask: 'Turn every light on in 2 presses.',
        solution: [[0, 0], [2, 2]],
        limit: { presses: 2, hint: 'Which press fits the dark corner at the bottom left?' },
        because: 'A corner press flips 3 lights, and an edge press flips 4.',
      },
      notes: {
        ask: 'Give out the board code. Ask for each press as (x, y), then as L[y][x].',
        watch: 'Calling out the row first.',
        minutes: 1.5,
      },
    },
    {
      id: 'part-3-exercise',
      importance: 'essential',
      title: 'Your turn: the grid game',
      text: [
        'Write `runGenerations2d(L)`. Keep your row game, and give the new helpers new names, such as `evolve2d`, `setNewElement2d`, `allOnes2d` and `randBL2d`.',
        'A nested comprehension can build each new grid. If you copy a function, check every call inside the copy.',
      ],
      board: [[0, 0, 0], [0, 0, 0], [0, 0, 0]],
      link: { label: 'Write Part 3', screen: 'code', exercise: 'part-3' },
      notes: {
        ask: 'Which of your row functions can do part of the work?',
        watch: 'A copied function that still calls the row version, often in the recursive call.',
        minutes: 0.5,
      },
    },
  ],
};
