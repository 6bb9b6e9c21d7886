// A class keeps the scores that it was given until the teacher has seen what a newer checker, or another course, would
// change. Both sets of reports stay on disk, and the record says which come first, so the choice can be undone.
import { isDeepStrictEqual } from 'node:util';
import type { Course } from '../../../shared/course/course';
import { defaultRubric, type Rubric } from '../../../shared/grading/rubric';
import type { CheckingAgain } from '../../../shared/grading/view';
import { CHECKER_REVISION, courseFingerprint } from '../../checks/revision';
import type { InForce } from '../../course/in-force';
import { isChecked } from '../batch';
import type { ClassRecord } from '../class-record';
import { programsToGrade } from '../program';
import { partsOf, stampOf } from '../stamp';
import { type Findings, studentsOf } from '../students';
import type { Scoring } from './differences';

/** All of a course that a score depends on. Its words are not in it. */
function scoringOf(course: Course): object {
  const extras = course.checks.flatMap(({ id, extra }) => (extra ? id : [])).sort();
  return [course.lab, courseFingerprint(course), defaultRubric(course), extras];
}

/** The class's rubric under another course. What the teacher set for this class stays, unless the courses differ in it. */
function rubricUnder(next: Course, course: Course, rubric: Rubric): Rubric {
  const [was, now] = [defaultRubric(course), defaultRubric(next)];
  const points = Object.entries(now.points).map(([id, worth]) => [
    id,
    was.points[id] === worth ? (rubric.points[id] ?? worth) : worth,
  ]);
  const { latePenalty } = isDeepStrictEqual(was.latePenalty, now.latePenalty) ? rubric : now;
  return { points: Object.fromEntries(points) as Rubric['points'], latePenalty };
}

/** `course` is the class's own. `standing` are the findings that count, and `fresh` this checker's for the course in force. */
export function checkingAgainOf(
  course: Course,
  inForce: Course,
  record: ClassRecord,
  standing: Findings,
  fresh: Findings,
): CheckingAgain | undefined {
  const stamp = stampOf(inForce);
  const programs = programsToGrade(record);
  const outdated = programs.flatMap(({ key }) => standing.get(key)?.stamp ?? []).filter((other) => other !== stamp);
  const isSameCourse = isDeepStrictEqual(scoringOf(course), scoringOf(inForce));
  if (isSameCourse && outdated.length === 0) return undefined;
  const isOtherChecker = outdated.some((other) => partsOf(other).revision !== CHECKER_REVISION);
  if (!programs.every(({ key }) => isChecked(fresh.get(key)))) {
    return { kind: 'offered', because: isSameCourse && isOtherChecker ? 'checker' : 'course' };
  }
  return { kind: 'ready' };
}

/** The class under the course in force, with its reports first. Whoever has a new concern is to be looked at again. */
export function withNewChecks(
  { course, record, findings }: Scoring,
  inForce: Pick<InForce, 'course' | 'file'>,
  fresh: Findings,
): ClassRecord {
  const rubric = rubricUnder(inForce.course, course, record.rubric);
  const earlier = new Map(studentsOf(course, record, findings).map(({ key, concerns }) => [key, concerns]));
  const marks = { ...record.marks };
  for (const { key, concerns } of studentsOf(inForce.course, { ...record, rubric }, fresh)) {
    const hasNewConcern = concerns.some((concern) => !earlier.get(key)?.includes(concern));
    if (hasNewConcern && marks[key]?.seen) marks[key] = { ...marks[key], seen: undefined };
  }
  const stamp = stampOf(inForce.course);
  const stamps = [stamp, ...record.stamps.filter((other) => other !== stamp)];
  return { ...record, marks, course: inForce.file, rubric, stamps };
}
