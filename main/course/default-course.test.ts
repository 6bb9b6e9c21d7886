import * as v from 'valibot';
import { expect, test } from 'vitest';
import { MISTAKES } from '../../shared/checks/mistakes';
import { CourseSchema } from '../../shared/course/course';
import { extraPoints, outOf } from '../../shared/course/scoring';
import { courseView } from './course-view';
import { DEFAULT_COURSE } from './default-course';

const { checks, exercises } = DEFAULT_COURSE;

test('the schema keeps all of the default course', () => {
  expect(v.parse(CourseSchema, DEFAULT_COURSE)).toEqual(DEFAULT_COURSE);
});

test('it is out of 35 with 5 extra, and every check belongs to one exercise', () => {
  expect([outOf(checks), extraPoints(checks)]).toEqual([35, 5]);
  expect(exercises.flatMap((exercise) => exercise.checks)).toEqual(checks.map(({ id }) => id));
});

test('a step teaches every mistake', () => {
  expect(Object.keys(courseView(DEFAULT_COURSE).steps).sort()).toEqual(Object.keys(MISTAKES).sort());
});
