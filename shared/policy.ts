import type { Course } from './course/course';
import { type Screen, TEACHER_SCREENS } from './screens';

/** What the lab's administrator allows. */
export interface Policy {
  hints: boolean;
  /** Editing a course, grading, presenting and answer keys. */
  teacherTools: boolean;
  socket: boolean;
}

/** The screens that the course shows and the policy allows, in their order. */
export function screensOf({ teacherTools }: Policy, { screens }: Pick<Course, 'screens'>): Screen[] {
  return [...screens, ...(teacherTools ? TEACHER_SCREENS : []), 'help'];
}
