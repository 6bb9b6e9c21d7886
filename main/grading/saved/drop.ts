// A zip, a folder or some class folders that have been read: what they would do to a class, and whether they belong in it.
import type { Course } from '../../../shared/course/course';
import type { Submission } from '../../../shared/grading/submission';
import { counted } from '../../../shared/text/plural';
import type { ClassInfo } from '../../classroom/folder/class-info';
import { type Arrival, arrivalOf, attemptsOf, withOwnKeys, workOf } from '../attempts';
import { type ClassRecord, withHandIns, withIntake } from '../class-record';
import type { FileStore } from '../file-store';
import type { FolderIntake } from '../intake/class-folder';
import type { Intake } from '../intake/read-class';
import { saysNothing } from '../intake/signed-name';
import { studentsOf } from '../students';
import type { Scoring } from './differences';
import { isSame } from './patch';

export interface Drop {
  name: string;
  /** Several class folders are one drop if they are sticks of one class. */
  read: Intake | FolderIntake[];
  /** Where its files wait until it is known whose they are. */
  files: FileStore;
  takenAt: number;
}

type Graded = Pick<Scoring, 'course' | 'record'>;

/** The class with the drop in it. */
export function withDrop({ course, record }: Graded, { read, takenAt }: Drop): ClassRecord {
  if (!Array.isArray(read)) return withIntake(record, read, takenAt);
  // Taken as one, so that a later stick's work does not pass for a change since an earlier grading.
  const handIns = read.flatMap((intake) => intake.handIns);
  return read.reduce((sum, intake) => withHandIns(sum, { ...intake, handIns }, course), record);
}

/** `after`, with the score so far of each student whose file it changes, to show beside the new one. */
export function withScoresBefore({ course, record, findings }: Scoring, after: ClassRecord): ClassRecord {
  const known = new Map(record.submissions.map((submission) => [submission.key, submission]));
  const scores = new Map(studentsOf(course, record, findings).map(({ key, score }) => [key, score]));
  const submissions = after.submissions.map((submission) => {
    const isChanged = submission.history === 'changed' && arrivalOf(known.get(submission.key), submission) !== 'same';
    return isChanged
      ? { ...submission, scoreBefore: scores.get(submission.key) ?? submission.scoreBefore }
      : submission;
  });
  return { ...after, submissions };
}

/** A tag that the teacher has seen goes with the next drop, which is no reason to ask. */
export function changesNothing(graded: Graded, drop: Drop): boolean {
  const [before, after] = [graded.record, withDrop(graded, drop)].map(({ submissions, strays, handIns, folders }) => [
    submissions.map(({ history, scoreBefore, ...submission }) => submission),
    [strays, handIns, folders],
  ]);
  return isSame(before, after);
}

/** How many of the drop's students are of each kind, and how many of the class's are `missing` from it. */
type Tally = Record<Arrival | 'missing', number>;

function tallyOf({ submissions }: ClassRecord, dropped: Submission[]): Tally {
  const known = new Map(submissions.map((submission) => [submission.key, submission]));
  const tally = { new: 0, same: 0, newer: 0, older: 0 };
  for (const one of withOwnKeys(submissions, dropped)) tally[arrivalOf(known.get(one.key), one)]++;
  return { ...tally, missing: known.size - (dropped.length - tally.new) };
}

/** What the rows of a proposal leave out, because it changes no grade. */
export function notesOn(record: ClassRecord, { read }: Drop): string[] {
  if (Array.isArray(read)) return [];
  const { newer, older, missing } = tallyOf(record, read.submissions);
  return [
    newer > 0 &&
      'The work that is replaced is kept as an earlier attempt, and you can choose it on the student’s page.',
    older > 0 &&
      `For ${counted(older, 'student')} it holds older work, which is kept as an earlier attempt. The later work still counts.`,
    missing > 0 && `It has nothing from ${counted(missing, 'student')} of this class, whose work and marks stay.`,
  ].filter((note) => note !== false);
}

/** Whether a drop is likelier to be more of a class than another class, and why. */
export interface Fit {
  belongs: boolean;
  reason: string;
  /** Of several classes, the one with the most is asked about. */
  inCommon: number;
}

/** Sticks add up if they are copies of one class folder, or were each made with the same title and course. */
export const isSameFolder = (a: Pick<ClassInfo, 'id' | 'title' | 'course'>, b: ClassInfo): boolean =>
  a.id === b.id || (a.title === b.title && isSame(a.course, b.course));

export function fitOf({ course, record }: Graded, { read }: Drop, inForce: Course): Fit {
  if (Array.isArray(read)) {
    const [{ info }] = read;
    const belongs = (record.folders ?? []).some(({ classId, title }) =>
      isSameFolder({ id: classId, title, course: record.course }, info),
    );
    const reason = `This class’s work ${belongs ? 'came' : 'did not come'} from a class folder of “${info.title}”.`;
    return { belongs, reason, inCommon: Number(belongs) };
  }
  const tally = tallyOf(record, read.submissions);
  const shared = tally.same + tally.newer + tally.older;
  // The same students hand in every week, so an identical file says far more than a name.
  const inCommon = tally.same * read.submissions.length + shared;
  if (course.title !== inForce.title) {
    const reason = `This class is graded by “${course.title}”, and the course is now “${inForce.title}”.`;
    return { belongs: false, reason, inCommon };
  }
  // One student who changed sections does not make two classes one.
  const isSameStudents = shared > 0 && shared * 2 >= Math.min(record.submissions.length, read.submissions.length);
  const fit = isSameStudents ? fitByWork(record, read, shared) : fitOfOthers({ course, record }, read, shared);
  return { ...fit, inCommon };
}

function fitByWork({ submissions }: ClassRecord, intake: Intake, shared: number): Omit<Fit, 'inCommon'> {
  const seen = new Set(submissions.flatMap(attemptsOf).map((attempt) => `${attempt.key} ${workOf(attempt)}`));
  const dropped = withOwnKeys(submissions, intake.submissions);
  const known = dropped.filter((one) => seen.has(`${one.key} ${workOf(one)}`)).length;
  if (known * 4 >= shared) {
    return {
      belongs: true,
      reason: `This class already has the very same work from ${counted(known, 'student')} in it.`,
    };
  }
  // A few students' mended files, sent on by themselves, are no new assignment.
  if (shared * 2 < submissions.length) {
    return {
      belongs: true,
      reason: `It has other work from only ${shared} of this class’s ${submissions.length} students.`,
    };
  }
  const who = known === 0 ? 'all' : `${shared - known} of ${shared}`;
  return {
    belongs: false,
    reason: `It has the same students, but ${who} have different work, as in another assignment.`,
  };
}

function fitOfOthers({ course, record }: Graded, { submissions }: Intake, shared: number): Omit<Fit, 'inCommon'> {
  const isLoose = ({ origin, name, files: [{ path }] }: Submission): boolean =>
    origin === 'plain' && saysNothing(path.split('/').at(-1) ?? '', course.fileName) && !path.includes(`${name}/`);
  if ([submissions, record.submissions].every((each) => each.filter(isLoose).length * 2 > each.length)) {
    return { belongs: true, reason: 'It has more loose files like this class’s, as a second stick would.' };
  }
  const sections = new Map(record.gradebook?.students.map(({ id, section }) => [`canvas:${id}`, section]));
  const ours = new Set(record.submissions.map(({ key }) => sections.get(key)));
  const isOurs = ({ key }: Submission): boolean => sections.has(key) && ours.has(sections.get(key));
  // Where the gradebook gives no sections, a second section is as large as the first, and latecomers are few.
  if (submissions.every(isOurs) && submissions.length * 2 <= record.submissions.length) {
    return { belongs: true, reason: 'It has a few more students, whom the gradebook lists in this class’s sections.' };
  }
  const who = shared === 0 ? 'None of its students has' : `Only ${shared} of its ${submissions.length} students have`;
  return { belongs: false, reason: `${who} work in this class, so it may be another section.` };
}

/** Canvas calls every download `submissions.zip`, to which a browser adds a number. The assignment says more. */
export function titleFor(sourceName: string, { handIn, title }: Course): string {
  const stem = sourceName.replace(/\.zip$/i, '');
  return /^submissions[\s\d()-]*$/i.test(stem) ? handIn.assignment.trim() || title : stem;
}

export function unusedTitle(stem: string, taken: string[]): string {
  let title = stem;
  for (let copy = 2; taken.includes(title); copy++) title = `${stem} ${copy}`;
  return title;
}
