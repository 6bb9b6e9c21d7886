import { createHash } from 'node:crypto';
import type { Course } from '../../shared/course/course';
import { allChecks } from '../../shared/course/scoring';
import { bareCode, maskOf } from '../python/source/mask';

/**
 * Raise this with any change that can give some file another verdict. A class that an older revision checked then
 * offers to check again. Release 1.0.0 had revision 1.
 */
export const CHECKER_REVISION = 2;

/** Of all in a course that a verdict depends on. Its words, its points and the starter's comments are not in it. */
export function courseFingerprint(course: Course): string {
  const checks = allChecks(course)
    .map(({ id, cases = [] }) => JSON.stringify([id, cases.map(({ call, expect }) => [call, expect])]))
    .sort();
  const starter = bareCode(maskOf(course.starter));
  return createHash('sha256').update(JSON.stringify({ checks, starter })).digest('hex').slice(0, 12);
}
