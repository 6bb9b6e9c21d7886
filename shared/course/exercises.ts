import type { Report } from '../checks/report';
import type { Exercise } from './course';
import { unpassed } from './scoring';

/** The exercise that a short one is listed under. Any other, and one whose own is hidden, stands by itself. */
export function mainExerciseOf(exercise: Exercise, all: readonly Exercise[]): Exercise {
  return all.find(({ id, practiceFor }) => id === exercise.practiceFor && !practiceFor) ?? exercise;
}

export const mainExercises = (all: readonly Exercise[]): Exercise[] =>
  all.filter((exercise) => mainExerciseOf(exercise, all) === exercise);

/** Whether a check is that of a short exercise which the file has not attempted, and so is not worth a line. */
export function isUntriedPractice(id: string, all: readonly Exercise[], report: Report): boolean {
  const isPractice = all.some(({ practiceFor, checks }) => practiceFor !== undefined && checks.includes(id));
  return isPractice && Object.hasOwn(report.unscored, id) && report.unscored[id].status === 'missing';
}

/** What to go on to. Nobody is sent back to a short exercise, or on to one for a part that they have done. */
export function nextExercise(current: Exercise, all: readonly Exercise[], report: Report): Exercise | undefined {
  const isOpen = (exercise: Exercise): boolean =>
    [exercise, mainExerciseOf(exercise, all)].every((each) => unpassed(each, report).length > 0);
  const place = all.findIndex(({ id }) => id === current.id);
  return all.find(
    (exercise, index) => isOpen(exercise) && (index > place || mainExerciseOf(exercise, all) === exercise),
  );
}
