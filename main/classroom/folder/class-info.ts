import * as v from 'valibot';
import { CourseFileSchema } from '../../course/file/format';
import { PublicKeysSchema } from './key-schemas';

/** What anybody may know of a class. It never changes. */
export const ClassInfoSchema = v.object({
  /** A hash of all the rest, so another key or another course is another class. */
  id: v.string(),
  title: v.string(),
  course: CourseFileSchema,
  teacher: PublicKeysSchema,
});
export type ClassInfo = v.InferOutput<typeof ClassInfoSchema>;
