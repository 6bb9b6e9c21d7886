import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Draft } from '../../../shared/course/draft';
import { dueText, momentText } from '../../../shared/course/due';
import { DEFAULT_COURSE } from '../default-course';
import { MUTATE_COURSE } from '../mutate/mutate-course';
import { courseOf, draftOf, fileOf, parseCourseFile, readCourseFile } from './course-file';
import { differences, withDifferences } from './differences';
import { DEFAULT_FILE } from './format';

const SAMPLE = join(import.meta.dirname, '../samples/lab-5-v1.lightscourse');
const parse = (fields: object) => parseCourseFile(JSON.stringify({ ...DEFAULT_FILE, ...fields }), 'a.json');
const ids = (items: { id: string }[]) => items.map(({ id }) => id);

test('the saved sample of version 1 opens whole', async () => {
  const file = await readCourseFile(SAMPLE);
  const course = courseOf(file);
  expect(course).toMatchObject({
    title: 'Lab 5: Café lights',
    handIn: { site: 'Moodle', assignment: 'Week 5' },
    latePenalty: { unit: 'percent', amount: 10 },
    screens: ['play', 'code', 'lesson', 'why'],
  });
  expect(course.starter).toMatch(/^# lab5\.py/);
  expect(course.topics).not.toContain('elimination');
  const parts = course.exercises.filter(({ practiceFor }) => !practiceFor);
  expect(ids(parts)).toEqual(['warm-up', 'counting', 'part-1', 'part-2', 'part-3']);
  expect(parts[1].checks).toEqual(['countOn']);
  expect(ids(course.checks)).toEqual(['allOnes', 'count', 'game1d', 'randBL', 'game2d', 'rectangles', 'countOn']);
  expect(ids(course.chapters)).not.toContain('part-4');
  expect(course.chapters[1].steps[0].title).toBe('Our puzzle');
  expect(courseOf(fileOf(draftOf(file)))).toEqual(course);
});

test('a ready course differs from itself in nothing, and an edit stores only what was edited', () => {
  expect(courseOf(parse({}))).toEqual(DEFAULT_COURSE);
  expect(courseOf(parse({ lab: 'mutate' }))).toEqual(MUTATE_COURSE);
  const draft: Draft = draftOf(DEFAULT_FILE);
  expect(fileOf(draft)).toEqual(DEFAULT_FILE);
  draft.checks[1].points = 1;
  expect(fileOf(draft)).toEqual({ ...DEFAULT_FILE, checks: [{ id: 'count', points: 1 }] });
});

test('a check that names no exercise gets one, so that students are told of it', () => {
  const check = { id: 'countOn', title: 'countOn counts', points: 2, cases: [{ call: 'countOn([1])', expect: '1' }] };
  const { checks, exercises } = courseOf(parse({ checks: [check] }));
  expect(checks.at(-1)).toMatchObject(check);
  expect(exercises.at(-1)).toMatchObject({ checks: ['countOn'], trial: 'countOn([1])' });
});

test('any order, additions and edits come back, and so does what the original gains later', () => {
  const original = [...'abcdef'].map((id) => ({ id, n: 0 }));
  const edited = fc
    .tuple(fc.shuffledSubarray([...'abcdefxy'], { minLength: 8 }), fc.array(fc.nat(1), { minLength: 8 }))
    .map(([order, numbers]) => order.map((id, at) => ({ id, n: numbers[at] })));
  fc.assert(
    fc.property(edited, fc.nat(6), (items, at) => {
      const changes = differences(original, items);
      expect(withDifferences(original, changes, expect.fail)).toEqual(items);
      const later = withDifferences(original.toSpliced(at, 0, { id: 'new', n: 0 }), changes, expect.fail);
      expect(later).toContainEqual({ id: 'new', n: 0 });
      expect((later as typeof items).filter(({ id }) => id !== 'new')).toEqual(items);
    }),
    { seed: 1 },
  );
});

const own = { id: 'own', title: 'Own', points: 1 };
const step = (fields: object) => ({
  chapters: [
    {
      id: 'part-1',
      steps: [{ id: 's', title: 'S', text: [], board: [0, 0], notes: { ask: '', watch: '', minutes: 1 }, ...fields }],
    },
  ],
});
const number = { kind: 'number', ask: '?', because: '', answer: 2, wrong: [], otherwise: '' };

test.each([
  [{ version: 2 }, 'a newer version'],
  [{ format: 'other' }, '"format" must be'],
  [{ filename: 'a.py' }, '"filename" is not a field that belongs there: write "fileName"'],
  [{ fileName: '../a.py' }, '"fileName" must be a plain name'],
  [{ title: 5 }, '"title" must be text'],
  [{ title: 'x'.repeat(81) }, '"title" is past the limit of 80'],
  [{ title: '\u001b[2J' }, 'control character'],
  [{ due: '2027-02-31' }, '"due" must be a date'],
  [{ checks: [own] }, '"checks > own > cases" is missing'],
  [{ checks: [{ ...own, id: 'constructor' }] }, 'a word that Lights On uses itself'],
  [
    { checks: [{ ...own, cases: [{ call: 'f()', expect: 'f()' }] }] },
    '"checks > own > cases > 1 > expect" must be a Python value',
  ],
  [{ checks: [{ id: 'count', points: -1 }] }, '"checks > count > points" must be a number from 0 to 1000'],
  [{ checks: [{ id: 'count' }, { id: 'count' }] }, 'is there twice'],
  [{ screens: [{ id: 'play', hidden: true }] }, 'cannot be hidden'],
  [step({ board: [[0], [0, 1]] }), '"chapters > part-1 > steps > s > board" must be a row'],
  [step({ marks: [{ at: [2], as: 'point' }] }), 'names the light 2, which is not on its board'],
  [step({ question: number, answerFrom: 'fewest-presses' }), 'has another answer than its board gives'],
  [step({ board: [1, 0], question: number, answerFrom: 'fewest-presses' }), 'is a dead end'],
])('%j is refused with its place and cause', (fields, message) => {
  expect(() => parse(fields)).toThrow(message);
});

test.each(['2027-03-05T23:59', '2027-03-05 23:59'])('a due date may be written %s', (due) => {
  expect(dueText(courseOf(parse({ due })).due!)).toBe('Friday 5 March 2027, 23:59');
  expect(momentText(new Date(2027, 2, 5, 23, 59).getTime())).toBe('Friday 5 March 2027, 23:59');
});

test('an empty file is refused in plain words', () => {
  expect(() => parseCourseFile('', 'a.json')).toThrow('a.json cannot be used as a course: it is empty.');
});

test('broken JSON is refused with its line', () => {
  expect(() => parseCourseFile('{\n"title": "a"\n"b": 1}', 'a.json')).toThrow(/a\.json .* has a mistake .* line 3/);
});
