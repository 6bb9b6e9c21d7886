import * as v from 'valibot';
import { expect, test } from 'vitest';
import { CourseSchema } from '../../shared/course/course';
import { extraPoints, outOf } from '../../shared/course/scoring';
import { courseView } from './course-view';
import { DEFAULT_COURSE } from './default-course';

const { checks, unscoredChecks, exercises } = DEFAULT_COURSE;

test('the schema keeps all of the default course', () => {
  expect(v.parse(CourseSchema, DEFAULT_COURSE)).toEqual(DEFAULT_COURSE);
});

test('it is out of 35 with 5 extra, and every check belongs to one exercise', () => {
  expect([outOf(checks), extraPoints(checks)]).toEqual([35, 5]);
  expect(exercises.flatMap((exercise) => exercise.checks).sort()).toEqual(
    [...checks, ...unscoredChecks].map(({ id }) => id).sort(),
  );
});

test('no mistake has two steps, and one with many causes has none', () => {
  const taught = DEFAULT_COURSE.chapters.flatMap(({ steps }) => steps).flatMap(({ teaches }) => teaches ?? []);
  const { steps } = courseView(DEFAULT_COURSE);
  expect(Object.keys(steps)).toEqual(taught);
  expect([steps.crash, steps.endless, steps['stops-early']]).toEqual([undefined, undefined, undefined]);
  expect(steps['click-ignored']?.id).toBe('a-click');
});
