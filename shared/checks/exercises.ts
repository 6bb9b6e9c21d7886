import * as v from 'valibot';
import type { CheckName } from './names';
import type { CheckStatus } from './report';

/** The lab's five programming tasks, one for each part of the lesson. */
export const EXERCISE_NAMES = ['warm-up', 'part-1', 'part-2', 'part-3', 'part-4'] as const;
export const ExerciseNameSchema = v.picklist(EXERCISE_NAMES);
export type ExerciseName = (typeof EXERCISE_NAMES)[number];

export const EXERCISE_CHECKS: Record<ExerciseName, readonly CheckName[]> = {
  'warm-up': ['allOnes', 'count'],
  'part-1': ['game1d'],
  'part-2': ['randBL'],
  'part-3': ['game2d', 'rectangles'],
  'part-4': ['autoplay1d', 'autoplay2d'],
};

/** The latest status of each check that has been run. */
export type CheckStatuses = Partial<Record<CheckName, CheckStatus>>;

export function isExerciseDone(exercise: ExerciseName, statuses: CheckStatuses): boolean {
  return EXERCISE_CHECKS[exercise].every((check) => statuses[check] === 'pass');
}
