// A student's fix, check points and comments, as the feedback and the results tell them.
import { countOf, type Note, notesOn, standingMarks } from '../../../shared/grading/file-marks';
import { type Scoring, scoreSteps, signed } from '../../../shared/grading/score-steps';
import type { Student } from '../../../shared/grading/student';
import type { FileStore } from '../file-store';
import { changeLines, linesOf } from './file-text';

/** What has to be read from the files themselves. */
export interface Quoted {
  /** Of the student's file, if a comment or a fix needs them. */
  lines: string[];
  /** What the fix changed. Empty if none counts. */
  change: string[];
}

export async function quotedFor(student: Student, store: FileStore): Promise<Quoted> {
  const { fix, notes } = standingMarks(student);
  if (!student.hash || (!fix && !notes.some(({ line }) => line))) return { lines: [], change: [] };
  const lines = await linesOf(student.hash, store);
  return { lines, change: fix ? changeLines(lines, await linesOf(fix.hash, store)) : [] };
}

/** A score that the teacher typed takes the place of every part of the sum. */
const isSummed = ({ assessment, marks }: Student): boolean =>
  assessment.kind === 'checked' && marks.score === undefined;

export function noteText({ text, line, deduction }: Note, student: Student): string {
  return `${line ? `Line ${line}: ` : ''}${text}${deduction && isSummed(student) ? ` (-${deduction})` : ''}`;
}

/** Empty unless a fix, a check's points or a deduction has a part in the score. */
export function sumLines(student: Student, scoring: Scoring): string[] {
  const standing = standingMarks(student);
  const scored = { ...standing, notes: standing.notes.filter(({ deduction }) => deduction) };
  if (!isSummed(student) || countOf(scored) === 0) return [];
  return scoreSteps(scoring, student).map((step, at) => `${step.what}: ${signed(step, at)}`);
}

export function sumSentence(student: Student, scoring: Scoring): string[] {
  const lines = sumLines(student, scoring);
  return lines.length > 0 ? [`How the score adds up. ${lines.join('; ')}.`] : [];
}

/** All that the teacher has to say, for one cell of a spreadsheet. */
export function commentCell(student: Student, scoring: Scoring): string | undefined {
  const notes = notesOn(student).map((note) => noteText(note, student));
  return [student.marks.comment, ...notes, ...sumSentence(student, scoring)].filter(Boolean).join('\n') || undefined;
}

/** The fields of `results.json`. Each is left out where there is nothing to say. */
export function markingFields(student: Student, scoring: Scoring, { change }: Quoted): object {
  const { fix, checkPoints } = standingMarks(student);
  const { assessment } = student;
  const fixed = (assessment.kind === 'checked' && assessment.fixed) || {};
  const points = scoring.checks.flatMap(({ id, points }) =>
    Object.hasOwn(checkPoints, id) ? [[id, Math.min(checkPoints[id].points, points)] as const] : [],
  );
  const notes = notesOn(student).map(({ text, line, deduction }) => ({ text, line, deduction }));
  return {
    fix: fix && {
      deduction: fix.deduction,
      change,
      checks: Object.fromEntries(Object.entries(fixed).map(([id, { status }]) => [id, status])),
    },
    checkPoints: points.length > 0 ? Object.fromEntries(points) : undefined,
    comments: notes.length > 0 ? notes : undefined,
    scoreSteps: sumLines(student, scoring).length > 0 ? scoreSteps(scoring, student) : undefined,
  };
}
