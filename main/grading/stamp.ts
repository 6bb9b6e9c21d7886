import * as v from 'valibot';
import type { Course } from '../../shared/course/course';
import { CHECKER_REVISION, courseFingerprint } from '../checks/revision';

/** What made a report: the checker's revision, and then the course's fingerprint. It is part of a file's name. */
export const StampSchema = v.pipe(v.string(), v.regex(/^\d+(-[\da-f]+)?$/));

/** Release 1.0.0 had one course, and did not record it. */
export const FIRST_STAMP = '1';

export const stampOf = (course: Course): string => `${CHECKER_REVISION}-${courseFingerprint(course)}`;

export function partsOf(stamp: string): { revision: number; course?: string } {
  const [revision, course] = stamp.split('-');
  return { revision: Number(revision), course };
}
