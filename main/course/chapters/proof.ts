import type { Chapter, MarkedSpots, Step } from '../../../shared/lesson/step';

/*
 * Which rows are dead ends, found by experiment and then proved:
 *   - a sweep lights all of any row but perhaps its last light;
 *   - at lengths 2, 5, 8, ... a parity that no press changes decides that last light;
 *   - at every other length, one set of presses flips the last light alone.
 */

const group = (...at: number[]): MarkedSpots => ({ at, as: 'group' });
const point = (at: number): MarkedSpots => ({ at: [at], as: 'point' });

const STEPS: Step[] = [
  {
    id: 'a-sixth',
    importance: 'optional',
    title: 'Test the claim',
    text: [
      'The lab warns that a sixth of all lists are dead ends. Let us check. Deal some rows of 9, and watch the count.',
    ],
    board: [1, 0, 0, 1, 1, 0, 1, 0, 0],
    deal: 'fair',
    tally: 'dead-ends',
    question: {
      kind: 'choice',
      ask: 'How many rows of this length are dead ends?',
      options: [
        { label: 'None', right: true },
        { label: 'About a sixth', reply: 'That is the claim. Keep dealing: has even one turned up?' },
        { label: 'Half', reply: 'Then about every other deal would be one. Deal a few more.' },
      ],
      because: 'Dealing can only suggest it, so we tried all 512: every one can be won. Perhaps the length matters.',
    },
    notes: {
      ask: 'Deal a few. How many deals without a dead end would convince you?',
      watch: 'Trusting the printed claim over the evidence.',
      minutes: 1.5,
    },
  },
  {
    id: 'by-length',
    importance: 'optional',
    title: 'The length matters',
    text: [],
    board: [0, 1, 1, 0, 1],
    deal: 'fair',
    tally: 'dead-ends',
    figure: {
      kind: 'shares',
      caption: 'Dead ends among all rows, by length',
      bars: [
        { label: '1', count: 0, outOf: 2 },
        { label: '2', count: 2, outOf: 4 },
        { label: '3', count: 0, outOf: 8 },
        { label: '4', count: 0, outOf: 16 },
        { label: '5', count: 16, outOf: 32 },
        { label: '6', count: 0, outOf: 64 },
        { label: '7', count: 0, outOf: 128 },
        { label: '8', count: 128, outOf: 256 },
        { label: '9', count: 0, outOf: 512 },
      ],
    },
    question: {
      kind: 'number',
      ask: 'Which is the next length with dead ends?',
      answer: 11,
      wrong: [
        { answer: 10, reply: 'Count the empty lengths between one bar and the next.' },
        { answer: 12, reply: 'The gap is right, but count on from the last bar, not from the end of the chart.' },
      ],
      otherwise: 'How far is it from each bar to the next?',
      because:
        'Half the rows at lengths 2, 5, 8, 11, and none in between. A pattern is not a proof, so let us find one.',
    },
    notes: {
      ask: 'Is it a sixth at any length? Where might a sixth have come from?',
      watch: 'Being content with the pattern.',
      minutes: 1.5,
    },
  },
  {
    id: 'sweep',
    importance: 'optional',
    title: 'Sweep the dark to the right',
    text: [
      'Find the first dark light and press the light **to its right**. That mends it, and spoils nothing before it.',
    ],
    board: [0, 1, 0, 1, 1, 1, 1, 1],
    frames: [
      { say: 'Light 0 is dark, so press light 1.', marks: [point(1)] },
      { say: 'Now light 1 is the first dark one, so press light 2.', presses: [1], marks: [point(2)] },
      { say: 'The dark keeps moving right. Press light 3.', presses: [1, 2], marks: [point(3)] },
      { say: 'Carry on in the same way: 5, then 6.', presses: [1, 2, 3], marks: [point(5), point(6)] },
      { say: 'On **any** row, a sweep leaves at most the last light dark.', presses: [1, 2, 3, 5, 6] },
    ],
    notes: {
      ask: 'Have the room call each press. Why can the sweep not mend the last light?',
      watch: 'Pressing the dark light itself, which spoils the one before it.',
      minutes: 2,
    },
  },
  {
    id: 'odd-stays-odd',
    importance: 'optional',
    title: 'Something never changes',
    text: ['Take a length of 2, 5, 8, … and mark its lights: two marked, one not, and so on. Press anything you like.'],
    board: [1, 1, 1, 1, 1, 1, 1, 0],
    marks: [group(0, 1, 3, 4, 6, 7)],
    tally: 'marked-off',
    question: {
      kind: 'number',
      ask: 'How many **marked** lights does a press flip?',
      answer: 2,
      wrong: [
        { answer: 3, reply: 'A press in the middle flips that many, but are they all marked?' },
        { answer: 1, reply: 'Count the pressed light too, if it is marked.' },
      ],
      otherwise: 'Press a light, and count only the marked ones that change.',
      because:
        'Wherever you press. So an **odd** count of dark ones stays odd, and never gets to 0: this row is a dead end.',
    },
    notes: {
      ask: 'Try an end, a marked light and an unmarked one. Why does every run of three hold the same number of marks?',
      watch: 'Saying that the count never changes. It may go up or down, but it stays odd.',
      minutes: 2,
    },
  },
  {
    id: 'even-wins',
    importance: 'optional',
    title: 'And if it is even?',
    text: ['Decide without playing. Look at the count, and think where a sweep would end.'],
    board: [0, 1, 0, 1, 1, 1, 0, 1],
    marks: [group(0, 1, 3, 4, 6, 7)],
    tally: 'marked-off',
    question: {
      kind: 'choice',
      ask: 'Can this row be won?',
      options: [
        { label: 'Yes', right: true },
        { label: 'No', reply: 'There are 3 dark lights, but only the marked ones count.' },
        { label: 'We cannot tell', reply: 'A sweep leaves the last light dark, or none. Which of those is even?' },
      ],
      because: 'The count stays **even**, so a sweep cannot leave just the last light, which is marked. It must win.',
    },
    notes: {
      ask: 'What are the only ways a sweep can end?',
      watch: 'Assuming that "odd loses" already proves "even wins".',
      minutes: 1.5,
    },
  },
  {
    id: 'other-lengths',
    importance: 'optional',
    title: 'Every other length',
    text: ['At any other length the row does not end on a marked pair. Here a sweep has left the last light dark.'],
    board: [1, 1, 1, 1, 1, 1, 0],
    marks: [group(0, 1, 3, 4, 6)],
    question: {
      kind: 'choice',
      ask: 'Press every marked light once. What changes in the end?',
      options: [
        { label: 'Nothing', reply: 'Most lights are flipped twice. How many marked presses reach the last one?' },
        { label: 'The marked lights', reply: 'The lights of a pair flip each other as well, so both flip twice.' },
        { label: 'Only the last light', right: true },
      ],
      because:
        'Every light is flipped twice, except the last, which is flipped once. So these rows can **always** be won.',
      shows: { presses: [0, 1, 3, 4, 6] },
    },
    notes: {
      ask: 'Cover the last light to get a row of 6. Does it still work?',
      watch: 'Following the presses in order. Count the flips of each light instead.',
      minutes: 1.5,
    },
  },
  {
    id: 'the-truth',
    importance: 'optional',
    title: 'What is really true',
    text: [
      '**At lengths 2, 5, 8, … exactly half of the rows are dead ends. At every other length, none is.**',
      'Why half? Changing light 0 by hand swaps odd and even, so it pairs each dead end with a row that can be won.',
      'Half the rows, at a third of the lengths: a sixth is only the average.',
    ],
    board: [0, 1, 1, 1, 1],
    marks: [group(0, 1, 3, 4)],
    deal: 'fair',
    tally: 'marked-off',
    link: { label: 'Explore grids too', screen: 'why', place: 'dead-ends' },
    notes: {
      ask: 'Can randBL(9) deal a dead end? Can randBL(20)? How would you rewrite the warning?',
      watch: 'Carrying the rule over to grids, which have a pattern of their own.',
      minutes: 1.5,
    },
  },
];

/** An optional ending: no exercise needs it. */
export const PROOF: Chapter = { id: 'proof', name: 'Proof', title: 'Dead ends', steps: STEPS };
