import * as v from 'valibot';

export const COURSE_EXTENSION = 'lightscourse';

/** A course file where another stored file holds one. Its other fields are checked when it is used. */
export const CourseFileSchema = v.looseObject({ format: v.literal('lights-on-course'), version: v.number() });
export type CourseFile = v.InferOutput<typeof CourseFileSchema>;

/** The default course, which differs from itself in nothing. */
export const DEFAULT_FILE: CourseFile = { format: 'lights-on-course', version: 1 };
