import type { Step } from '../../../shared/lesson/step';

export const rule = (result: string): string[] => ['def setNewElement(L, i, x=0):', `    return ${result}`];

/** Practice with other rules, and the slips that they show. A short class does without it. */
export const RULE_STEPS: Step[] = [
  {
    id: 'find-the-rule',
    title: 'Change the rule, keep the rest',
    text: ['This board has a secret `setNewElement`. Click it to try it.'],
    board: [3, 1, 2],
    rule: 'square',
    question: {
      kind: 'choice',
      ask: 'It turns `[3, 1, 2]` into `[9, 1, 4]`. What does it return?',
      options: [
        { label: '`L[i] * 2`', reply: 'That doubles each value, and gives `[6, 2, 4]`.' },
        { label: '`i ** 2`', reply: 'That squares the index, not the value, and gives `[0, 1, 4]`.' },
        { label: '`L[i] ** 2`', right: true },
      ],
      because: 'It squares each value. `evolve` and `runGenerations` did not have to change at all.',
      shows: { presses: [0] },
    },
    notes: {
      ask: 'Which values does squaring leave alone? And doubling?',
      watch: 'Testing a guess on the last element only, where doubling and squaring agree.',
      minutes: 0.5,
    },
  },
  {
    id: 'rotate-right',
    title: 'Copy your neighbour',
    text: ['With this rule, each light copies the light on its left.'],
    board: [0, 0, 1, 0, 0, 0, 1],
    rule: 'rotate-right',
    code: rule('L[i - 1]'),
    question: {
      kind: 'choice',
      ask: 'What happens to the pattern?',
      options: [
        { label: 'It moves left', reply: 'Each light **looks** left. So where does a lit light turn up next?' },
        { label: 'It moves right', right: true },
        {
          label: 'An error at `i = 0`',
          reply: 'A fair guess, but Python has a meaning for `L[-1]`. Click the board.',
        },
      ],
      because: '`L[-1]` is the **last** element, so the end comes round to the start. Remember that for Part 1.',
      shows: { presses: [0] },
    },
    notes: {
      ask: 'Whom does light 0 copy?',
      watch: 'Most vote for left, because of the minus sign.',
      minutes: 1,
    },
  },
  {
    id: 'rotate-left',
    title: 'The other end is different',
    text: ['To move the pattern left, each light should copy the one on its right.'],
    board: [1, 0, 0, 1, 0],
    rule: 'past-the-end',
    code: rule('L[i + 1]'),
    question: {
      kind: 'choice',
      ask: 'What happens at the last light?',
      options: [
        {
          label: 'It copies `L[0]`',
          reply: 'That is what we want, but Python only comes round for negative indexes.',
        },
        { label: 'It turns off', reply: 'Python does not make up a value for a place that is not there.' },
        { label: 'An `IndexError`', right: true },
      ],
      because: 'There is no `L[5]`, so Python stops there and no new list is made. Always test both ends.',
      shows: { presses: [0], marks: [{ at: [4], as: 'group', label: 'i' }] },
    },
    notes: {
      ask: 'What is the largest index of this list?',
      watch: 'After L[-1], they expect both ends to wrap.',
      minutes: 1,
    },
  },
  {
    id: 'come-round',
    title: 'Come round with %',
    text: ['Here is a second try. `%` gives what is left over after dividing.'],
    board: [1, 0, 0, 1, 0],
    rule: 'rotate-left',
    code: rule('L[(i + 1) % len(L)]'),
    question: {
      kind: 'pick',
      ask: 'Which light does the last one copy now?',
      answer: [0],
      wrong: [
        { answer: [1], reply: '5 goes into 5 once, but `%` gives what is **left over**.' },
        { answer: [4], reply: 'That is `i % len(L)`. Add the 1 first.' },
      ],
      otherwise: 'At the last light, `i` is 4 and `len(L)` is 5. Work out the index.',
      because: '`(4 + 1) % 5` is `0`, so it copies light 0. Now the whole pattern moves left.',
      shows: { presses: [0], marks: [] },
    },
    notes: {
      ask: 'What does the % do to each of the other indexes?',
      watch: 'Carrying this into the game, where the ends must not come round.',
      minutes: 1,
    },
  },
  {
    id: 'leave-the-old-list',
    title: 'Leave the old list alone',
    teaches: ['changed-while-read'],
    text: ['This should move the pattern right, but it **stores** into `L`.'],
    board: [0, 1, 0, 0, 1],
    rule: 'rotate-in-place',
    code: ['def setNewElement(L, i, x=0):', '    L[i] = L[i - 1]  # the bug', '    return L[i]'],
    question: {
      kind: 'choice',
      ask: 'What comes after `[0, 1, 0, 0, 1]`?',
      options: [
        { label: '`[1, 0, 1, 0, 0]`', reply: 'That is what we want. But what is in `L[0]` when light 1 reads it?' },
        { label: '`[1, 1, 1, 1, 1]`', right: true },
        { label: '`[0, 0, 0, 0, 0]`', reply: 'Start at `i = 0`. It copies `L[-1]`, the last light.' },
      ],
      because:
        'Each call copies what the one before it stored. A rule should only **read** `L`, and return its answer.',
      shows: { presses: [0] },
    },
    notes: {
      ask: 'Write L on the board, and rub out each value as it is replaced. What does the next call see?',
      watch: 'Thinking that each call gets its own copy of L.',
      minutes: 1,
    },
  },
];
