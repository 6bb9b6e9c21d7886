import type { Course } from '../../../shared/course/course';
import type { Chapter, Step } from '../../../shared/lesson/step';
import { DEFAULT_COURSE } from '../default-course';
import { STARTER } from './starter';
import { EXERCISE_STEPS, OPENING_STEPS } from './steps';

const sameTask = DEFAULT_COURSE.exercises.find(({ id }) => id === 'part-2');

const exercises: Course['exercises'] = [
  {
    id: 'warm-up',
    title: 'Warm-up',
    text: 'Write `allOnes(L)`. In `evolve`, read a move with `user = int(input())`, and let `mutate` flip that light. Stop at a win, not at generation 5, and return the number of moves.',
    trial: 'evolve([0, 1, 0, 0])',
    checks: ['allOnes', 'count'],
    examples: [
      { call: 'allOnes([1, 1, 1])', result: 'returns `True`' },
      { call: 'allOnes([0, 0, 2, 2])', result: 'returns `False`' },
      { call: 'evolve([1, 1, 1])', result: 'returns `0`' },
      { call: 'evolve([0])', result: 'after you type 0, returns `1`' },
    ],
    hints: [
      'Do one thing at a time, and try it in the shell: first `allOnes`, then the move, and then the end of the game.',
      'In `allOnes`, a single element that is not 1 settles the answer. When can you be sure that there is none?',
      '`mutate` is called for every index, and must be given `user`. It returns a value for the lights that stay, too.',
      '`curgen` already counts the moves. For it to reach the shell, every call of `evolve` must pass it back.',
    ],
  },
  {
    id: 'part-1',
    title: 'Part 1',
    text: 'Make `mutate` flip the lights on either side of light `user` as well. A light at an end of the row has only one neighbour.',
    trial: 'evolve([0, 0, 0, 0, 0, 0])',
    checks: ['game1d'],
    examples: [
      { call: '[mutate(i, [0, 0, 1, 0, 0], 2) for i in range(5)]', result: 'returns `[0, 1, 0, 1, 0]`' },
      { call: '[mutate(i, [0, 0, 0, 0], 0) for i in range(4)]', result: 'returns `[1, 1, 0, 0]`' },
    ],
    hints: [
      'Only `mutate` has to change. It still decides one light: light `i`.',
      'Say that `user` is 2. For which values of `i` should the light flip? How is each of them related to `user`?',
      'If you join tests with `or`, each must be a whole comparison. Then try a move at each end of the row.',
    ],
  },
  {
    id: 'part-2',
    title: 'Part 2',
    text: 'Write `randBL(N)`, which returns a list of N lights. Each is 0 or 1, by a fair coin of its own.',
    trial: 'evolve(randBL(9))',
    checks: ['randBL'],
    examples: sameTask?.examples,
    hints: sameTask?.hints,
  },
  {
    id: 'part-4',
    title: 'Part 3',
    text: 'Extra credit. Copy `evolve` as `evolveComputer`, and let the copy choose each move at random until every light is on.',
    trial: 'evolveComputer([0, 0, 0, 0])',
    checks: ['autoplay1d'],
    examples: [
      { call: 'evolveComputer([1, 1])', result: 'returns `0`' },
      { call: 'evolveComputer([0, 0])', result: 'returns `1`' },
    ],
    hints: [
      'Only the line that reads the move is different. Check which function the copy calls at its end.',
      'Every index of the row should be as likely as any other, and nothing else possible. What does `range` give for this row?',
    ],
  },
];

const OTHER_LABS_CODE = /\b(setNewElement|runGenerations|sqinput|evolve|show\()/;

/** A step about the game itself serves both labs. One about the default course's code would mislead. */
const servesBoth = ({ notes, ...step }: Step): boolean =>
  step.link?.screen !== 'code' && !OTHER_LABS_CODE.test(JSON.stringify(step));

function rowChapter(chapter: Chapter): Chapter[] {
  const exercise = exercises.find(({ id }) => id === chapter.exercise);
  if (!exercise) return chapter.exercise ? [] : [chapter];
  const steps = chapter.steps.filter(servesBoth);
  if (chapter.id === 'warm-up') steps.splice(1, 0, ...OPENING_STEPS);
  const ending = steps.findLastIndex(({ importance }) => importance !== 'optional') + 1;
  return [
    {
      ...chapter,
      name: exercise.title,
      steps: steps.toSpliced(ending, 0, ...[EXERCISE_STEPS[chapter.id] ?? []].flat()),
    },
  ];
}

/** The form of the lab in which `evolve` is the game, `mutate` the rule, moves are typed, and there is no grid. */
export const MUTATE_COURSE: Course = {
  ...DEFAULT_COURSE,
  title: 'Lights On, with mutate',
  lab: 'mutate',
  starter: STARTER,
  exercises,
  checks: DEFAULT_COURSE.checks.filter(({ id }) => exercises.some(({ checks }) => checks.includes(id))),
  unscoredChecks: [],
  chapters: DEFAULT_COURSE.chapters.flatMap(rowChapter),
};
