import type { Chapter } from '../../../shared/lesson/step';

export const PART_4: Chapter = {
  id: 'part-4',
  name: 'Part 4',
  title: 'The computer plays',
  exercise: 'part-4',
  steps: [
    {
      id: 'computer-plays',
      importance: 'essential',
      title: 'A player with no plan',
      teaches: ['wrong-range'],
      text: ['Replace the click with a random `x`, and the computer plays. Click the board to give it a turn.'],
      board: [0, 1, 0, 0, 1, 0],
      rule: 'computer',
      tally: 'presses',
      question: {
        kind: 'choice',
        ask: 'On this row, which values should `x` be drawn from?',
        options: [
          { label: '0 and 1', reply: 'Those are the values of a light. `x` is an index.' },
          { label: '0 to 5', right: true },
          { label: '0 to 6', reply: 'There is no light 6. Take care: `random.randint` includes its upper end.' },
          { label: '1 to 6', reply: 'Then light 0 is never pressed, and some boards need it.' },
        ],
        because: 'Every index, and nothing else. Work the range out from `L`, so that any length will do.',
      },
      notes: {
        ask: 'Which single line of evolve has to change?',
        watch: 'A fixed range, or a fresh x for each i when there should be one for the whole move.',
        minutes: 1,
      },
    },
    {
      id: 'how-long',
      title: 'How long does luck take?',
      text: ['You could win this row of 9 in 3 presses. The computer just guesses.'],
      board: [0, 0, 0, 0, 0, 0, 0, 0, 0],
      rule: 'computer-game',
      question: {
        kind: 'choice',
        ask: 'How many presses does it need, on average?',
        options: [
          { label: 'Dozens', reply: 'It never knows when it is close, and it wanders among 512 different rows.' },
          { label: 'Hundreds', right: true },
          { label: 'Millions', reply: 'Not that bad: there are only 512 different rows to wander among.' },
        ],
        because:
          'About 590, though games differ widely: click the board for another. A dark 5×5 grid takes about 8.8 million.',
        shows: { presses: [0] },
      },
      notes: {
        ask: 'Collect guesses, then let it run. What would one more light do? It tends to double the wait.',
        watch: 'Taking a slow run for a bug. Tell them to test on short rows, with no pause.',
        minutes: 1.5,
      },
    },
    {
      id: 'dead-end',
      importance: 'essential',
      title: 'A very small puzzle',
      text: ['Will the computer always win in the end? Try this one yourself.'],
      board: [1, 0],
      question: {
        kind: 'choice',
        ask: 'Can this row be won?',
        options: [
          { label: 'Yes', reply: 'Try each press. Can the lights ever be the same as each other?' },
          { label: 'No', right: true },
        ],
        because: 'Either press flips both lights, so they always differ. A board that cannot be won is a **dead end**.',
      },
      notes: {
        ask: 'How is "I could not win" different from "nobody can"?',
        watch: 'Offering failed tries as the reason. Ask what never changes.',
        minutes: 1,
      },
    },
    {
      id: 'pile-up',
      title: 'Why Python runs out of memory',
      text: ['When does the first call finish?'],
      board: [1, 1, 1, 1, 0],
      code: ['def runGenerations(L):', '    show(L)', '    ...  # stop here at a win', '    runGenerations(evolve(L))'],
      trace: { kind: 'pile-up', clicks: [3, 0, 2] },
      notes: {
        ask: 'What is each call waiting for? What must it remember?',
        watch: 'Thinking that a recursive call replaces its caller. A loop would keep just one list.',
        minutes: 1.5,
      },
    },
    {
      id: 'part-4-exercise',
      importance: 'essential',
      title: 'Your turn: let it play',
      text: [
        'For extra credit, write versions of `evolve` and `evolve2d` that choose their own moves. Give them new names, to keep your own game.',
        'Test on 3×3, where every board can be won. At 4×4 only 1 in 16 can.',
      ],
      board: [
        [0, 1, 0],
        [1, 1, 0],
        [0, 0, 0],
      ],
      rule: 'computer',
      tally: 'presses',
      link: { label: 'Write Part 4', screen: 'code', exercise: 'part-4' },
      notes: {
        ask: 'What are the ranges of x and y on a grid that is not square?',
        watch: 'Defining evolve again, which silently replaces the version that takes clicks.',
        minutes: 0.5,
      },
    },
  ],
};
