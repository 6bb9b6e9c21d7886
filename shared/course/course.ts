import * as v from 'valibot';
import type { Mistake } from '../checks/mistakes';
import { ChapterSchema } from '../lesson/step';
import { CasesSchema } from './case';
import { LabSchema } from './lab';

const UnscoredCheckSchema = v.object({
  /** Reports, rubrics and scripts know a check by this, so it never changes. */
  id: v.string(),
  title: v.string(),
  /** Without these, the id must be that of one of the lab's own checks: see docs/checks.md. */
  cases: v.optional(CasesSchema),
});
export type UnscoredCheck = v.InferOutput<typeof UnscoredCheckSchema>;

const CheckSchema = v.object({
  ...UnscoredCheckSchema.entries,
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
  /** The ids of the checks that it takes, scored or not. */
  checks: v.array(v.string()),
  /** A call for the shell, and words that follow it: "returns `True`". */
  examples: v.optional(v.array(v.object({ call: v.string(), result: v.string() }))),
  /** Given one at a time. Each says more than the last, and none is the answer. Code is between backticks. */
  hints: v.optional(v.array(v.string())),
  /** The start of a function that the starter lacks, which the student can have added to the file. */
  stub: v.optional(v.string()),
  /** Makes it a short exercise, listed under the exercise with this id, which it prepares for. */
  practiceFor: v.optional(v.string()),
});
export type Exercise = v.InferOutput<typeof ExerciseSchema>;

/** All that differs from one school's lab to the next. Whatever needs any of it is handed the course. */
export const CourseSchema = v.object({
  title: v.string(),
  /** The form of the lab that it teaches. In a class, a file that follows another is a concern. */
  lab: LabSchema,
  /** Of the one file that students write. */
  fileName: v.string(),
  starter: v.string(),
  exercises: v.array(ExerciseSchema),
  checks: v.array(CheckSchema),
  /** They earn no points, and only say whether an exercise is done. Ids are unique across both lists. */
  unscoredChecks: v.array(UnscoredCheckSchema),
  /** A chapter's place here is the number key that jumps to it. */
  chapters: v.array(ChapterSchema),
});
export type Course = v.InferOutput<typeof CourseSchema>;

/** As much of a course as the screens need, outside the lesson. */
export interface CourseView extends Omit<Course, 'starter' | 'chapters'> {
  /** The step that teaches each mistake, where one does. */
  steps: Partial<Record<Mistake, { id: string; title: string }>>;
}
