import { isDeepStrictEqual } from 'node:util';
import { counted } from '../../../shared/text/plural';
import { workOf, type ClassRecord } from '../class-record';
import type { FolderIntake } from '../intake/class-folder';
import type { Intake } from '../intake/read-class';

/** Whether a zip is a newer one of this class. One student who changed sections does not make two classes one. */
export function isSameClass({ submissions, gradebook }: ClassRecord, intake: Intake): boolean {
  const enrolled = gradebook?.students.map(({ id }) => `canvas:${id}`) ?? [];
  const known = new Set([...submissions.map(({ key }) => key), ...enrolled]);
  const shared = intake.submissions.filter(({ key }) => known.has(key)).length;
  return shared > 0 && shared * 2 >= Math.min(known.size, intake.submissions.length);
}

/** Sticks add up if they are copies of one class folder, or were each made with the same title and course. */
export function isSameFolder({ folders = [], course }: ClassRecord, { info }: FolderIntake): boolean {
  return folders.some(
    ({ classId, title }) => classId === info.id || (title === info.title && isDeepStrictEqual(course, info.course)),
  );
}

/** Canvas calls every download `submissions.zip`. */
export function unusedTitle(sourceName: string, taken: string[]): string {
  const stem = sourceName.replace(/\.zip$/i, '');
  let title = stem;
  for (let copy = 2; taken.includes(title); copy++) title = `${stem} ${copy}`;
  return title;
}

export function newsOf(before: ClassRecord, after: ClassRecord): string {
  const earlier = new Map(before.submissions.map((submission) => [submission.key, workOf(submission)]));
  const added = after.submissions.filter(({ key }) => !earlier.has(key)).length;
  const changed = after.submissions.filter(
    (now) => earlier.has(now.key) && earlier.get(now.key) !== workOf(now),
  ).length;
  const news = `${counted(added, 'new student')} and ${counted(changed, 'changed file')}`;
  return `${after.title} has ${news}. Your scores and comments are kept.`;
}
