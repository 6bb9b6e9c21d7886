// What a class remembers of shared marking, on each side.
import * as v from 'valibot';
import { MarksSchema } from '../../../shared/grading/student';

/** By the student's key. */
const ClassMarksSchema = v.record(v.string(), MarksSchema);

/** In an assistant's copy: where it came from. */
export const AssistingSchema = v.object({
  /** Of the file that the teacher sent. */
  partId: v.string(),
  /** The teacher's class. */
  classId: v.string(),
  title: v.string(),
  assistant: v.string(),
  /** The marks as they were sent. */
  base: ClassMarksSchema,
});

/**
 * In the teacher's class, by the id of an assistant's copy: its marks as they were last merged. The next file from that
 * copy is compared with these, so nothing is merged or asked twice. Two people who were sent one file have two copies.
 */
export const MergedSchema = v.record(v.string(), v.object({ savedAt: v.number(), base: ClassMarksSchema }));
