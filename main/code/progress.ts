import type { Progress } from '../../shared/classroom/status';
import type { Course, Exercise } from '../../shared/course/course';
import { mainExercises } from '../../shared/course/exercises';
import type { Code } from './section';

/** The ids of the exercises that passed at the latest check. A check that was added since then counts against none. */
export function passingExercises({ exercises }: Course, { done, statuses }: Code): string[] {
  const hasFailed = (id: string): boolean => Object.hasOwn(statuses, id) && statuses[id] !== 'pass';
  return exercises.filter(({ id, checks }) => done.includes(id) && !checks.some(hasFailed)).map(({ id }) => id);
}

export const chosenExercise = ({ exercises }: Course, { exercise }: Code): Exercise =>
  exercises.find(({ id }) => id === exercise) ?? mainExercises(exercises)[0];

export function progressIn(course: Course, code: Code): Progress {
  return { exercise: course.exercises.length > 0 ? chosenExercise(course, code).id : '', checks: code.statuses };
}
