import * as v from 'valibot';
import type { Mistake } from '../checks/mistakes';
import { ChapterSchema } from '../lesson/step';

const CheckSchema = v.object({
  /** Reports, rubrics and scripts know a check by this, so it never changes. */
  id: v.string(),
  title: v.string(),
  /** Short enough to head a narrow column. */
  label: v.string(),
  points: v.number(),
  /** Its points add to a score, and not to what the score is out of. */
  extra: v.optional(v.boolean()),
});
export type Check = v.InferOutput<typeof CheckSchema>;

const ExerciseSchema = v.object({
  id: v.string(),
  title: v.string(),
  /** Code is between backticks. */
  text: v.string(),
  /** A line to try it with in the shell. */
  trial: v.string(),
  /** The ids of the checks that it takes. */
  checks: v.array(v.string()),
});
export type Exercise = v.InferOutput<typeof ExerciseSchema>;

/** All that differs from one school's lab to the next. Whatever needs any of it is handed the course. */
export const CourseSchema = v.object({
  title: v.string(),
  /** Of the one file that students write. */
  fileName: v.string(),
  starter: v.string(),
  exercises: v.array(ExerciseSchema),
  checks: v.array(CheckSchema),
  /** A chapter's place here is the number key that jumps to it. */
  chapters: v.array(ChapterSchema),
});
export type Course = v.InferOutput<typeof CourseSchema>;

/** As much of a course as the screens need, outside the lesson. */
export interface CourseView extends Omit<Course, 'starter' | 'chapters'> {
  /** The step that teaches each mistake, where one does. */
  steps: Partial<Record<Mistake, { id: string; title: string }>>;
}
