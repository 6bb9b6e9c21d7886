import type { AttemptView } from '../../../shared/grading/student';
import { decodeText } from '../../system/text-encoding';
import { asChosen, attemptId, attemptsOf } from '../attempts';
import { recallFindings } from '../batch';
import { type ClassRecord, fileToGrade, pythonFilesOf } from '../class-record';
import { DamagedFile, type FileStore } from '../file-store';
import { programsToGrade } from '../program';
import { type Finding, studentsOf } from '../students';
import type { Scoring } from './differences';

/** The class with this attempt graded. To choose the latest is to choose none, so that a later one takes its place. */
export function withAttemptChosen(record: ClassRecord, key: string, id: string): ClassRecord {
  const submission = record.submissions.find((each) => each.key === key);
  const attempt = submission && attemptId(submission) === id ? undefined : id;
  if (attempt === record.marks[key]?.attempt) return record;
  return { ...record, marks: { ...record.marks, [key]: { ...record.marks[key], attempt } } };
}

/** Each of a student's attempts, with its files and what the rubric would give it. */
export async function attemptViews({ course, record }: Scoring, key: string, store: FileStore): Promise<AttemptView[]> {
  const submission = record.submissions.find((each) => each.key === key);
  if (!submission) return [];
  const counting = attemptId(asChosen(submission, record.marks[key]));

  const textOf = async (hash: string): Promise<string> => {
    try {
      return (await decodeText(await store.read(hash))).text;
    } catch (error) {
      if (error instanceof DamagedFile) return `# ${error.message}`;
      throw error;
    }
  };

  const views = attemptsOf(submission).map(async (attempt): Promise<AttemptView> => {
    const id = attemptId(attempt);
    const marks = { ...record.marks[key], attempt: id, score: undefined };
    const alone = { ...record, submissions: [submission], marks: { [key]: marks } };
    const findings = new Map<string, Finding>();
    await recallFindings(programsToGrade(alone), record.stamps, { store, findings });
    const student = studentsOf(course, alone, findings).find((each) => each.key === key);
    const graded = fileToGrade(submission, marks);
    const python = pythonFilesOf(attempt).toSorted((a, b) => Number(b === graded) - Number(a === graded));
    return {
      id,
      takenAt: attempt.takenAt,
      late: attempt.late,
      counts: id === counting,
      score: student?.assessment.kind === 'waiting' ? 'unchecked' : student?.score,
      files: await Promise.all(python.map(async ({ name, hash }) => ({ name, source: await textOf(hash) }))),
    };
  });
  return Promise.all(views);
}
