import type { Report } from '../../shared/checks/report';
import type { Course } from '../../shared/course/course';
import { labName } from '../../shared/course/lab';
import { eachMember } from '../../shared/grading/members';
import { latePenaltyOn, type Rubric, scoredByHand, scoredChecks } from '../../shared/grading/rubric';
import { earningSteps, totalOf } from '../../shared/grading/score-steps';
import {
  gradeOf,
  markOn,
  type FileAccount,
  type Marks,
  type Assessment,
  type Student,
  type CheckSummaries,
} from '../../shared/grading/student';
import type { PythonFile } from '../../shared/grading/submission';
import { syntaxErrorLineIn } from '../checks/reporting/syntax-error-text';
import { asChosen } from './attempts';
import { fileToGrade, type ClassRecord, type RecordedSubmission } from './class-record';
import { sha256 } from './file-store';
import { excusedIn } from './gradebook/gradebook';
import { type Owner, rosterOf } from './gradebook/roster';
import { outdatedConcerns } from './marking/outdated';
import { fixedProgram, programOf } from './program';

/** As much of a report as the table needs. Only this stays in memory, and the rest waits on disk. */
export type Finding = (
  { kind: 'verdicts'; verdicts: CheckSummaries } | { kind: 'unjudged' | 'all-missing' | 'fault'; reason: string }
) &
  Partial<Pick<Report, 'lab' | 'concerns' | 'modules'> & { stamp: string }>;

/** By the key of the program. */
export type Findings = ReadonlyMap<string, Finding>;

export function findingOf({ checks, unjudged, lab, concerns, modules }: Report, stamp: string): Finding {
  const about = { lab, concerns: concerns.filter((concern) => concern !== unjudged?.message), modules, stamp };
  if (unjudged) return { kind: 'unjudged', reason: unjudged.message, ...about };
  if (Object.values(checks).every(({ status }) => status === 'missing')) {
    // What Python cannot read may well be an attempt.
    const error = concerns.find((concern) => syntaxErrorLineIn(concern) !== undefined);
    const reason = error ?? 'No part of this lab has been attempted in it.';
    return { kind: 'all-missing', reason, ...about, concerns: concerns.filter((concern) => concern !== error) };
  }
  const verdicts = Object.entries(checks).map(([id, { status, mistake }]) => [id, { status, mistake }] as const);
  return { kind: 'verdicts', verdicts: Object.fromEntries(verdicts), ...about };
}

/** The class's table by name: everyone who handed in, and everyone in the gradebook who did not. */
export function studentsOf(course: Course, record: ClassRecord, findings: Findings): Student[] {
  const submissions = record.submissions
    .filter(({ key }) => !record.marks[key]?.setAside)
    .map((submission) => asChosen(submission, record.marks[submission.key]));
  const { owners, others } = rosterOf(course, { ...record, submissions });
  const students = [...owners.map((owner) => handedIn(course, record, owner, findings)), ...others];
  const shuffled = students.map((student) => ({ student, place: sha256(student.key) }));
  shuffled.sort((a, b) => (a.place < b.place ? -1 : 1));
  const { compare } = new Intl.Collator('en', { numeric: true });
  const excused = excusedIn(record.gradebook, record.assignment);
  return shuffled
    .map(({ student }, at) => withExcuse({ ...student, alias: `Student ${at + 1}` }, excused))
    .sort((a, b) => compare(a.name, b.name) || compare(a.key, b.key));
}

function withExcuse(student: Student, excused: ReadonlySet<string>): Student {
  if (student.score === undefined || !eachMember(student).some(({ canvasId }) => excused.has(canvasId))) return student;
  const who = student.members ? 'a member of this group' : 'this student';
  const concern = `Canvas has excused ${who} from the assignment. Importing this score would undo that.`;
  return { ...student, concerns: [...student.concerns, concern] };
}

type Unaliased = Omit<Student, 'alias'>;

function handedIn(
  course: Course,
  record: ClassRecord,
  { submission, who, doubts }: Owner,
  findings: Findings,
): Unaliased {
  const { key, history } = submission;
  const marks = record.marks[key] ?? {};
  const graded = fileToGrade(submission, marks);
  const program = programOf(submission, marks);
  const finding = program && findings.get(program.key);
  const fixed = fixedProgram(program, marks);
  const found = fixed ? [finding, findings.get(fixed.key)] : [finding];
  const imported = finding?.modules?.map((name) => program?.modules.get(name)) ?? [];
  const [first] = submission.files;
  const assessment: Assessment = graded
    ? assessmentOf(found, course, record.rubric, { marks, hash: graded.hash }, who.late && !marks.latenessExcused)
    : { kind: 'set-aside', reason: first.kind === 'other' ? first.reason : '' };
  return {
    key,
    ...who,
    ...(submission.origin === 'plain' && { canBeSetAside: true }),
    file: (graded ?? first).path,
    hash: graded?.hash,
    files: accountFor(submission, graded, assessment, imported),
    assessment,
    marks,
    score: gradeOf(assessment, marks),
    fileChanged: history === 'changed',
    scoreBefore: submission.scoreBefore,
    attempts: submission.earlier && submission.earlier.length + 1,
    concerns: [
      ...outdatedConcerns({ marks, hash: graded?.hash }),
      ...concernsIn(finding, course),
      ...concernsAbout(submission, assessment, marks, doubts),
      ...(isUnmarked(course, { assessment, marks }) ? ['Some lines are still to be marked by hand.'] : []),
    ],
  };
}

/** `found` has the finding on the student's file, and then the one on its fixed copy if there is such a copy. */
function assessmentOf(
  found: (Finding | undefined)[],
  course: Course,
  rubric: Rubric,
  student: Pick<Student, 'marks' | 'hash'>,
  isPenalised: boolean,
): Assessment {
  const finding = found.at(-1);
  if (!finding || !found[0]) return { kind: 'waiting' };
  // The teacher who awards a fix has read the file, so a copy in which the checks find nothing is no silent zero.
  const isEmptyFix = found.length > 1 && finding.kind === 'all-missing';
  if (finding.kind !== 'verdicts' && !isEmptyFix) return { kind: 'set-aside', reason: finding.reason };
  // The course may have gained a check since.
  const unchecked = Object.fromEntries(course.checks.map(({ id }) => [id, { status: 'missing' as const }]));
  const [verdicts, fixed] = found.map((each) => ({ ...unchecked, ...(each?.kind === 'verdicts' && each.verdicts) }));
  const judged = { verdicts, ...(fixed && { fixed }) };
  const scoring = { checks: scoredChecks(course, rubric), handMarked: scoredByHand(course, rubric) };
  const earned = totalOf(earningSteps(scoring, judged, student));
  return { kind: 'checked', ...judged, earned, penalty: isPenalised ? latePenaltyOn(earned, rubric) : 0 };
}

/** Whether a line counts as 0 in a student's score only because nobody has marked it. */
export function isUnmarked(
  { handMarked }: Course,
  { assessment, marks }: Pick<Student, 'assessment' | 'marks'>,
): boolean {
  if (assessment.kind !== 'checked' || marks.score !== undefined) return false;
  return handMarked.some((line) => markOn(line, marks) === undefined);
}

function accountFor(
  { files }: RecordedSubmission,
  graded: PythonFile | undefined,
  assessment: Assessment,
  imported: (string | undefined)[],
): FileAccount[] {
  return files.map((file) => {
    const { path, name } = file;
    if (file.kind === 'other') return { path, name, use: 'unusable', reason: file.reason };
    if (file === graded && assessment.kind === 'set-aside')
      return { path, name, use: 'unusable', reason: assessment.reason };
    if (file === graded) return { path, name, use: 'graded', reason: '' };
    if (imported.includes(file.hash))
      return { path, name, use: 'spare', reason: 'The file that was checked imports it.' };
    const isCopy = file.hash === graded?.hash;
    return {
      path,
      name,
      use: 'spare',
      reason: isCopy ? 'It is a copy of another file.' : 'Another file was checked instead.',
    };
  });
}

function concernsIn(finding: Finding | undefined, course: Course): string[] {
  const { lab = course.lab, concerns = [] } = finding ?? {};
  const otherLab = `This file follows ${labName(lab)}, but is scored by the rubric of ${labName(course.lab)}.`;
  return finding?.kind === 'verdicts' && lab !== course.lab ? [...concerns, otherLab] : concerns;
}

function concernsAbout(
  submission: RecordedSubmission,
  assessment: Assessment,
  marks: Marks,
  doubts: string[],
): string[] {
  const isScored = marks.score !== undefined;
  const noPass =
    assessment.kind === 'checked' &&
    Object.values(assessment.fixed ?? assessment.verdicts).every(({ status }) => status !== 'pass');
  return [
    assessment.kind === 'set-aside' && !isScored && `Not graded. ${assessment.reason}`,
    noPass && !isScored && 'No check passes. Read the code before you accept a zero.',
    submission.history === 'changed' &&
      `${submission.origin === 'plain' ? 'A newer file has come' : 'The file changed in a newer zip'}.${outcomeOfChange(submission, assessment, marks)}`,
    submission.history === 'dropped' && 'The newest zip has nothing from this student, so the earlier file stands.',
    ...doubts,
    ...submission.doubts,
  ].filter((concern) => concern !== false);
}

function outcomeOfChange({ scoreBefore }: RecordedSubmission, assessment: Assessment, marks: Marks): string {
  if (marks.score !== undefined) {
    const earned = gradeOf(assessment) ?? marks.score;
    return ` The typed score of ${marks.score} still stands${earned === marks.score ? '' : `, but the work would now get ${earned}`}.`;
  }
  if (marks.attempt !== undefined) return ' The attempt that you chose still counts.';
  if (scoreBefore === undefined || assessment.kind === 'waiting') return '';
  const score = gradeOf(assessment) ?? 'none';
  return score === scoreBefore ? ` The score is still ${score}.` : ` The score went from ${scoreBefore} to ${score}.`;
}
