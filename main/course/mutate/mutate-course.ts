import type { Course } from '../../../shared/course/course';
import type { Chapter, Step } from '../../../shared/lesson/step';
import { DEFAULT_COURSE } from '../default-course';
import { STARTER } from './starter';
import { EXERCISE_STEPS, OPENING_STEPS } from './steps';

const exercises: Course['exercises'] = [
  {
    id: 'warm-up',
    title: 'Warm-up',
    text: 'Write `allOnes(L)`. In `evolve`, read a move with `user = int(input())`, and let `mutate` flip that light. Stop at a win, not at generation 5, and return the number of moves.',
    trial: 'evolve([0, 1, 0, 0])',
    checks: ['allOnes', 'count'],
  },
  {
    id: 'part-1',
    title: 'Part 1',
    text: 'Make `mutate` flip the lights on either side of light `user` as well. A light at an end of the row has only one neighbour.',
    trial: 'evolve([0, 0, 0, 0, 0, 0])',
    checks: ['game1d'],
  },
  {
    id: 'part-2',
    title: 'Part 2',
    text: 'Write `randBL(N)`, which returns a list of N lights. Each is 0 or 1, by a fair coin of its own.',
    trial: 'evolve(randBL(9))',
    checks: ['randBL'],
  },
  {
    id: 'part-4',
    title: 'Part 3',
    text: 'Extra credit. Copy `evolve` as `evolveComputer`, and let the copy choose each move at random until every light is on.',
    trial: 'evolveComputer([0, 0, 0, 0])',
    checks: ['autoplay1d'],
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
