import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { OUTPUT_NAMES } from '../../shared/grading/outputs';
import type { Student } from '../../shared/grading/student';
import { CLAIMS_FOLDER, ownFolder } from '../system/folder-lock';
import { missingFolders, removeEmptyFolders } from '../system/write-file';
import { recallFindings, runBatch, type Batch } from './batch';
import { withIntake, withStamp, type ClassRecord } from './class-record';
import { FileStore } from './file-store';
import { gradingJobs } from './grading-jobs';
import type { Intake } from './intake/read-class';
import { programsToGrade } from './program';
import { stampOf } from './stamp';
import { studentsOf, type Finding } from './students';

/** Where a run keeps its work inside the output folder, so that the next run can carry on after a kill. */
export const WORK_FOLDER = '.lights-on-work';

export interface GradedFolder {
  record: ClassRecord;
  students: Student[];
  /** How many files the checker itself failed on. */
  faults: number;
}

type Checking = Pick<Batch, 'course' | 'checkFile' | 'onProgress' | 'signal'>;

/** Grades `source` by the settings in `blank`, from start to finish. It writes nowhere but in `out`, as its one owner. */
export async function gradeToFolder(
  source: string,
  out: string,
  blank: ClassRecord,
  checking: Checking,
): Promise<GradedFolder> {
  const newFolders = missingFolders(resolve(out));
  const release = await ownFolder(out);
  try {
    return await gradeAsOwner(source, out, blank, checking);
  } finally {
    await release();
    await removeEmptyFolders(newFolders);
  }
}

async function gradeAsOwner(
  source: string,
  out: string,
  blank: ClassRecord,
  checking: Checking,
): Promise<GradedFolder> {
  const { course } = checking;
  const store = new FileStore(resolve(out, WORK_FOLDER));
  const knownIds = blank.gradebook?.students.map(({ id }) => id);
  const record = withIntake(
    withStamp(blank, stampOf(course)),
    await readOrLeaveNoTrace(source, out, store, { fileName: course.fileName, knownIds }),
  );

  const programs = programsToGrade(record);
  const findings = new Map<string, Finding>();
  await recallFindings(programs, record.stamps, { store, findings });
  await runBatch(programs, { ...checking, store, findings });

  const students = studentsOf(course, record, findings);
  await gradingJobs.run('exportClass', { course, record, students, storeFolder: store.folder, out });
  const faults = [...findings.values()].filter(({ kind }) => kind === 'fault').length;
  // The grades are written, so a file that a scanner still holds is no failure.
  if (faults === 0) await store.delete().catch(() => undefined);
  return { record, students, faults };
}

async function readOrLeaveNoTrace(
  source: string,
  out: string,
  store: FileStore,
  names: { fileName: string; knownIds?: string[] },
): Promise<Intake> {
  const hadWork = existsSync(store.folder);
  const skip = [out, ...[WORK_FOLDER, CLAIMS_FOLDER, ...OUTPUT_NAMES].map((name) => join(out, name))];
  try {
    return await gradingJobs.run('readClass', { source, storeFolder: store.folder, skip, ...names });
  } catch (error) {
    if (!hadWork) await store.delete().catch(() => undefined);
    throw error;
  }
}
