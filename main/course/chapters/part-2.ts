import type { Chapter } from '../../../shared/lesson/step';

export const PART_2: Chapter = {
  id: 'part-2',
  name: 'Part 2',
  title: 'Random rows',
  exercise: 'part-2',
  steps: [
    {
      id: 'a-coin-each',
      importance: 'essential',
      title: 'A coin for each light',
      text: ['`randBL(N)` will deal a random binary list: `N` lights, each set by tossing its own fair coin.'],
      board: [1, 0, 1],
      deal: 'fair',
      question: {
        kind: 'number',
        ask: 'How many different lists can `randBL(3)` return?',
        answer: 8,
        wrong: [
          { answer: 6, reply: 'You added the choices. Each choice for one light goes with every choice for the next.' },
          { answer: 9, reply: 'That is the length squared. Each extra light **doubles** the number of lists.' },
          { answer: 4, reply: 'That counts how many lights can be on. It also matters which ones they are.' },
        ],
        otherwise: 'Write them out in order, from `[0, 0, 0]` to `[1, 1, 1]`.',
        because: 'Each light doubles the count: 2 × 2 × 2 = 8. A row of 9 can be dealt in 512 ways.',
      },
      notes: {
        ask: 'How many with one light? What does another light do to that?',
        watch: 'Adding where they should multiply.',
        minutes: 1,
      },
    },
    {
      id: 'equally-likely',
      title: 'Random need not look random',
      teaches: ['unfair'],
      text: ['A coin does not know how the other coins fell.'],
      board: [0, 1, 1, 0],
      deal: 'fair',
      question: {
        kind: 'choice',
        ask: 'Which is `randBL(4)` more likely to return?',
        options: [
          { label: '`[0, 1, 1, 0]`', reply: 'Mixed rows are common because there are many. This is just one of them.' },
          { label: '`[1, 1, 1, 1]`', reply: 'A fair coin does not prefer `1`, and does not get on a streak.' },
          { label: 'They are equally likely', right: true },
        ],
        because:
          'Every row has the same chance, 1 in 16. So a fair `randBL` sometimes deals a game that is already won.',
      },
      notes: {
        ask: 'Take a vote. What must each coin do to give each list?',
        watch: 'Some "improve" randBL by shuffling a list that is half on. That is not fair coins.',
        minutes: 1,
      },
    },
    {
      id: 'one-coin',
      title: 'Short, neat and wrong',
      teaches: ['one-coin'],
      text: ['`random.choice([0, 1])` tosses a coin. This board is dealt by the code under it.'],
      board: [0, 0, 0, 0, 0, 0, 0, 0, 0],
      deal: 'one-coin',
      code: ['def randBL(N):', '    return [random.choice([0, 1])] * N'],
      question: {
        kind: 'number',
        ask: 'How many different lists can **this** `randBL(9)` return?',
        answer: 2,
        wrong: [
          { answer: 512, reply: 'A correct one could. How many times does this one call `random.choice`?' },
          { answer: 1, reply: 'It does toss a coin. Deal a few more rows.' },
          { answer: 9, reply: 'That is the length of each list. Deal a few rows and count the different ones.' },
        ],
        otherwise: 'Deal a few rows, and count the different ones.',
        because: 'All off or all on. The coin is tossed **once**, and `* N` copies the result.',
      },
      notes: {
        ask: 'Deal a few. Is each light fair? Is the row?',
        watch: 'The same bug in disguise: saving a toss in a variable, then using it for every light.',
        minutes: 1.5,
      },
    },
    {
      id: 'no-lights',
      title: 'The smallest row',
      teaches: ['wrong-length'],
      text: ['`N` can be any whole number that is not negative. This board is a `randBL(1)`.'],
      board: [0],
      question: {
        kind: 'choice',
        ask: 'What should `randBL(0)` return?',
        options: [
          { label: '`[0]`', reply: 'That list has one light, which is off. We asked for no lights.' },
          { label: '`0`', reply: 'That is a number. `randBL` always returns a list.' },
          { label: '`[]`', right: true },
        ],
        because: 'A list of length 0. If you use recursion, that is your base case. A list comprehension works too.',
      },
      notes: {
        ask: 'What is len(randBL(N)), always?',
        watch: 'A base case at length 1, which never ends when N is 0.',
        minutes: 0.5,
      },
    },
    {
      id: 'part-2-exercise',
      importance: 'essential',
      title: 'Your turn: deal a row',
      text: [
        'Write `randBL(N)`, with a fresh toss for each light. Call it several times in the shell and look at what you get.',
        'Then play your own game: `runGenerations(randBL(9))`.',
      ],
      board: [0, 1, 1, 0, 1, 0, 0, 1, 0],
      deal: 'fair',
      link: { label: 'Write Part 2', screen: 'code', exercise: 'part-2' },
      notes: {
        ask: 'How do you test a function that gives a different answer every time?',
        watch: 'Returning the strings "0" and "1", or a list of lists.',
        minutes: 0.5,
      },
    },
  ],
};
