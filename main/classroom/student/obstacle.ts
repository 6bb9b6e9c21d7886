import type { Report } from '../../../shared/checks/report';
import type { Obstacle } from '../../../shared/classroom/status';
import type { Course } from '../../../shared/course/course';
import { allChecks, resultIn } from '../../../shared/course/scoring';

/**
 * The first check that fails: of the exercise in hand, or else of any, since students write on without choosing the
 * next. What is not written yet is no obstacle. A syntax error comes before all else, because nothing runs.
 */
export function obstacleIn(report: Report, course: Course, exercise: string): Obstacle | undefined {
  const own = course.exercises.find(({ id }) => id === exercise)?.checks ?? [];
  const checks = [...own, ...allChecks(course).map(({ id }) => id)];
  if (report.concerns.some((concern) => /^Line \d+ has a syntax error/.test(concern))) {
    return { check: checks.find((id) => resultIn(report, id).status !== 'pass') ?? '', mistake: 'syntax-error' };
  }
  const check = checks.find((id) => resultIn(report, id).status === 'fail');
  return check === undefined ? undefined : { check, mistake: resultIn(report, check).mistake };
}
