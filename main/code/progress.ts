import type { Course } from '../../shared/course/course';
import type { Code } from './section';

/** The ids of the exercises that passed at the latest check. A check that was added since then counts against none. */
export function passingExercises({ exercises }: Course, { done, statuses }: Code): string[] {
  const hasFailed = (id: string): boolean => Object.hasOwn(statuses, id) && statuses[id] !== 'pass';
  return exercises.filter(({ id, checks }) => done.includes(id) && !checks.some(hasFailed)).map(({ id }) => id);
}
