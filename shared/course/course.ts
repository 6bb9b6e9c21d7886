import * as v from 'valibot';
import type { Mistake } from '../checks/mistakes';
import { ChapterSchema } from '../lesson/step';
import { STUDENT_SCREENS } from '../screens';
import { WHY_TABS } from '../why/view';
import { CasesSchema } from './case';
import { LabSchema } from './lab';
import { LatePenaltySchema, PointsSchema } from './points';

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
  points: PointsSchema,
  /** Its points add to a score, and not to what the score is out of. */
  extra: v.optional(v.boolean()),
});
export type Check = v.InferOutput<typeof CheckSchema>;

/** A line of the rubric that the teacher marks, such as docstrings. Its id is no check's. */
const HandMarkedSchema = v.object({ id: v.string(), title: v.string(), points: PointsSchema });
export type HandMarked = v.InferOutput<typeof HandMarkedSchema>;

/** Each may be empty. */
const HandInSchema = v.object({
  /** Where the file is uploaded, such as Canvas. */
  site: v.string(),
  /** What the assignment is called there. */
  assignment: v.string(),
  note: v.string(),
});

export const CLASS_LENGTHS = [25, 50, 75] as const;
export const ClassLengthSchema = v.picklist(CLASS_LENGTHS);
export type ClassLength = v.InferOutput<typeof ClassLengthSchema>;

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

/**
 * All that differs from one school's lab to the next. Whatever needs any of it is handed the course. It holds only what
 * is shown: what a teacher has hidden is in their `Draft`. A field that is added here can be set in a course file.
 */
export const CourseSchema = v.object({
  title: v.string(),
  /** The form of the lab that it teaches. In a class, a file that follows another is a concern. */
  lab: LabSchema,
  /** Of the one file that students write. */
  fileName: v.string(),
  starter: v.string(),
  handIn: HandInSchema,
  /** By the school's own clock: `2027-03-05`, or `2027-03-05T23:59`. */
  due: v.optional(v.string()),
  latePenalty: LatePenaltySchema,
  handMarked: v.array(HandMarkedSchema),
  screens: v.array(v.picklist(STUDENT_SCREENS)),
  /** The tabs of Why. */
  topics: v.array(v.picklist(WHY_TABS)),
  /** How long the class is. Without this, every step is presented. */
  minutes: v.optional(ClassLengthSchema),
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
