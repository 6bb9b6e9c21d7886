import type { Chapter } from '../../../shared/lesson/step';

export const MACHINES: Chapter = {
  id: 'machines',
  name: 'Bonus',
  title: 'Machines',
  steps: [
    {
      id: 'any-wiring',
      importance: 'optional',
      title: 'Any wiring at all',
      text: [
        'Each light here is also a button with wires. A **machine** lists every button’s wires, and they may go anywhere.',
      ],
      board: [0, 0, 0, 0],
      code: ['(0,1) (0,1,2) (1,2,3) (2,3)'],
      liveCode: [],
      question: {
        kind: 'pick',
        ask: 'Which light is the button `(1,2,3)`?',
        answer: [2],
        wrong: [{ answer: [1], reply: 'That one reaches light 0 as well. A button sits in the middle of its lights.' }],
        otherwise: 'Choose the single light whose press flips exactly those.',
        because: 'So the lab’s row is a machine, with very tidy wiring.',
      },
      notes: {
        ask: 'What would change if a button could reach any lights?',
        watch: 'Expecting more to change: order still does not matter, and a repeated press still cancels.',
        minutes: 1,
      },
    },
    {
      id: 'breadth-first',
      importance: 'optional',
      title: 'Search, nearest first',
      text: [
        '**Breadth-first search** tries every single press, then every pair, and so on. So its first win is a shortest.',
      ],
      board: [0, 0, 0, 0],
      frames: [
        { say: 'One press makes 4 patterns. They wait in a queue: the **frontier**.', presses: [0] },
        { say: 'The goal is not among them. Pressing again from each makes 6 new patterns.', presses: [0, 1] },
        { say: 'The goal is among those, so 2 presses is the fewest.', presses: [0, 3] },
        {
          say: '**Dijkstra’s algorithm** visits the cheapest pattern first. When all presses cost the same, it gains nothing.',
          presses: [0, 3],
        },
      ],
      notes: {
        ask: 'Why can no later win be shorter?',
        watch: 'Forgetting to skip patterns already seen, so the search never ends.',
        minutes: 1.5,
      },
    },
    {
      id: 'elimination',
      importance: 'optional',
      title: 'Solve, and skip the search',
      text: [
        'Each light gives an equation, in which `1 + 1 = 0`. **Elimination** solves them, a step for each button.',
      ],
      board: [0, 0, 0, 0],
      figure: {
        kind: 'table',
        head: ['Lights', 'Patterns', 'Elimination steps'],
        rows: [
          ['4', '16', '4'],
          ['10', '1,024', '10'],
          ['30', '1,073,741,824', '30'],
        ],
      },
      question: {
        kind: 'choice',
        ask: 'What does one more light do to the patterns?',
        options: [
          {
            label: 'Adds one',
            reply: 'That is what it does to elimination. Every old pattern can have the new light on or off.',
          },
          { label: 'Doubles them', right: true },
        ],
        because: 'A search soon has too many patterns to try. Elimination needs just one more step.',
      },
      notes: {
        ask: 'Which would you run on a row of 30?',
        watch: 'Thinking that a faster computer rescues the search.',
        minutes: 1.5,
      },
    },
    {
      id: 'counters',
      importance: 'optional',
      title: 'Counters in place of lights',
      text: ['Now a press **adds one** to each light it reaches. `b0` is how often you press button 0, and so on.'],
      board: [0, 0, 0],
      rule: 'counters',
      code: ['b0 + b1      = 3', 'b0 + b1 + b2 = 7', '     b1 + b2 = 6'],
      liveCode: [],
      question: {
        kind: 'number',
        ask: 'The targets are 3, 7, 6. What must `b2` be?',
        answer: 4,
        wrong: [
          { answer: 6, reply: 'The last counter is shared with `b1`. Compare the first equation with the middle one.' },
        ],
        otherwise: 'Take the first equation away from the middle one. What is left?',
        because: 'That subtraction is elimination. It goes on to give `b1 = 2` and `b0 = 1`.',
        shows: { presses: [0, 1, 1, 2, 2, 2, 2] },
      },
      notes: {
        ask: 'Why is breadth-first search hopeless when targets are large?',
        watch: 'Still reasoning with odd and even.',
        minutes: 1.5,
      },
    },
    {
      id: 'no-half-presses',
      importance: 'optional',
      title: 'There are no half presses',
      text: [
        'This board is wired as listed, and every counter must reach 1. Half a press of each button but the first would do it.',
      ],
      board: [0, 0, 0, 0],
      rule: 'tangled-counters',
      code: ['(0) (0,1) (0,2,3) (1,2,3) {1,1,1,1}'],
      liveCode: [],
      question: {
        kind: 'number',
        ask: 'That makes 1.5 presses. How many whole presses does it take?',
        answer: 2,
        wrong: [
          {
            answer: 3,
            reply: 'Rounding each half up overshoots every counter. Try the button that the fractions ignored.',
          },
        ],
        otherwise: 'Each counter must be raised exactly once. Which buttons have no counter in common?',
        because: '`(0)` and `(1,2,3)`. Fractions are quick to solve, but they only give a lower limit.',
        shows: { presses: [0, 3] },
      },
      link: { label: 'Open Machines', screen: 'machines' },
      notes: {
        ask: 'Can rounding the fractions, up or down, ever meet these targets?',
        watch: 'Trusting a rounded answer without pressing it.',
        minutes: 1.5,
      },
    },
  ],
};
