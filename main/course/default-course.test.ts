import * as v from 'valibot';
import { expect, test } from 'vitest';
import { MISTAKES } from '../../shared/checks/mistakes';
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

test('each mistake has one step, but for those with many causes', () => {
  const taught = DEFAULT_COURSE.chapters.flatMap(({ steps }) => steps).flatMap(({ teaches }) => teaches ?? []);
  const { steps } = courseView(DEFAULT_COURSE);
  expect(Object.keys(steps)).toEqual(taught);
  expect(Object.keys(MISTAKES).filter((mistake) => !(mistake in steps))).toEqual(['stops-early', 'endless', 'crash']);
  expect(steps['click-ignored']?.id).toBe('a-click');
});
