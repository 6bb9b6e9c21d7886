import type { Step } from '../../../shared/lesson/step';

/** They follow the first step of the warm-up. */
export const OPENING_STEPS: Step[] = [
  {
    id: 'mutate-rule',
    importance: 'essential',
    title: 'One light at a time',
    text: ['The row is a list, `oldL`, with `1` for on and `0` for off. `mutate` says what index `i` holds **next**.'],
    board: [2, 0, 1],
    rule: 'add-one',
    code: ['def mutate(i, oldL, user=0):', '    return oldL[i] + 1'],
    question: {
      kind: 'choice',
      ask: 'With this rule, what comes after `[2, 0, 1]`?',
      options: [
        { label: '`[1, 2, 3]`', reply: 'That is `i + 1`. `oldL[i]` is the value that is kept at index `i`.' },
        { label: '`[3, 1, 2]`', right: true },
        { label: '`[3, 0, 1]`', reply: 'That is only `i = 0`. `mutate` is called for every index.' },
      ],
      because: 'Each new list is a **generation**. Click the board to run another.',
      shows: { presses: [0] },
    },
    notes: { ask: 'What is oldL[i] when i is 0?', watch: 'Mixing up an index and the value at it.', minutes: 1.5 },
  },
  {
    id: 'mutate-evolve',
    importance: 'essential',
    title: 'evolve is the whole game',
    text: [],
    board: [2, 0, 1],
    rule: 'add-one',
    code: [
      'def evolve(oldL, curgen=0):',
      '    print(oldL, curgen)',
      '    newL = [mutate(i, oldL) for i in range(len(oldL))]',
      '    evolve(newL, curgen + 1)',
    ],
    frames: [
      { say: 'It prints the list that it was given. This is generation 0.', line: 1 },
      { say: 'It asks `mutate` about each index, and gathers the answers in a new list.', line: 2 },
      { say: 'It calls itself with the new list, and a count that is one higher.', line: 3, presses: [0] },
      { say: 'Nothing here says stop. You will make it stop when every light is on.', presses: [0, 0] },
    ],
    notes: {
      ask: 'Before each stage: which line runs next?',
      watch: 'Expecting oldL to change as i moves along. It never does.',
      minutes: 2,
    },
  },
];

/** The step that leads to each exercise, by the id of its chapter. */
export const EXERCISE_STEPS: Partial<Record<string, Step>> = {
  'warm-up': {
    id: 'mutate-warm-up-exercise',
    importance: 'essential',
    title: 'Your turn: a game that ends',
    text: [
      'Write `allOnes(L)`. Make `evolve` stop at a win, and return the number of moves.',
      'Then read a move with `user = int(input())`, pass it on to `mutate`, and flip just that light, as this board does.',
    ],
    board: [0, 1, 0, 1, 0],
    rule: 'one-light',
    tally: 'presses',
    link: { label: 'Write the warm-up', screen: 'code', exercise: 'warm-up' },
    notes: {
      ask: 'What should evolve return for a row that is already won?',
      watch: 'Printing the count and not returning it, or leaving in the stop at generation 5.',
      minutes: 1,
    },
  },
  'part-1': {
    id: 'mutate-part-1-exercise',
    importance: 'essential',
    title: 'Your turn: the row game',
    text: [
      'Make `evolve` play like this board. Only `mutate` has to change: it knows both `i` and `user`.',
      'Test a move in the middle, and a move at **each** end.',
    ],
    board: [0, 0, 0, 0, 0, 0],
    link: { label: 'Write Part 1', screen: 'code', exercise: 'part-1' },
    notes: {
      ask: 'Say in words when light i flips.',
      watch: 'Writing oldL[1 - i] for 1 - oldL[i].',
      minutes: 0.5,
    },
  },
  'part-2': {
    id: 'mutate-part-2-exercise',
    importance: 'essential',
    title: 'Your turn: deal a row',
    text: ['Write `randBL(N)`, with a fresh toss for each light. Then play your own game: `evolve(randBL(9))`.'],
    board: [1, 0, 0, 1, 0, 1, 1, 0, 0],
    deal: 'fair',
    link: { label: 'Write Part 2', screen: 'code', exercise: 'part-2' },
    notes: {
      ask: 'How would you tell a fair randBL from an unfair one?',
      watch: 'Tossing one coin, and using it for every light.',
      minutes: 0.5,
    },
  },
  'part-4': {
    id: 'mutate-computer-exercise',
    importance: 'essential',
    title: 'Your turn: let it play',
    text: [
      'For extra credit, copy `evolve` under a new name, and let the copy draw `user` at random. Try it on short rows.',
    ],
    board: [0, 1, 0, 0],
    rule: 'computer',
    tally: 'presses',
    link: { label: 'Write Part 3', screen: 'code', exercise: 'part-4' },
    notes: {
      ask: 'Which values may user take?',
      watch: 'A copy that still calls evolve, and so asks for the second move.',
      minutes: 0.5,
    },
  },
};
