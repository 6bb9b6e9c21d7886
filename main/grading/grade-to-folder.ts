import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Course } from '../../shared/course/course';
import { EVERY_OUTPUT_NAME } from '../../shared/grading/outputs';
import type { Student } from '../../shared/grading/student';
import type { OpenedClass } from '../classroom/teacher/opened-class';
import { CLAIMS_FOLDER, ownFolder } from '../system/folder-lock';
import { missingFolders, removeEmptyFolders } from '../system/write-file';
import { recallFindings, runBatch, type Batch } from './batch';
import { withHandIns, withIntake, withStamp, type ClassRecord } from './class-record';
import { namesTouchedFor } from './export/replace-files';
import { FileStore } from './file-store';
import { gradingJobs } from './grading-jobs';
import { type FolderIntake, readClassFolder, refuseIfNoHandIns } from './intake/class-folder';
import { ClassLikeness } from './likeness/class-likeness';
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
  /** Whose feedback or details are missing from the export, a sentence each. */
  gaps: string[];
}

type Checking = Pick<Batch, 'course' | 'checkFile' | 'onProgress' | 'signal'>;

/** A zip or a folder of files, or class folders. */
type Source = string | OpenedClass[];

/** Grades `source` by the settings in `blank`, from start to finish. It writes nowhere but in `out`, as its one owner. */
export async function gradeToFolder(
  source: Source,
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
  source: Source,
  out: string,
  blank: ClassRecord,
  checking: Checking,
): Promise<GradedFolder> {
  const { course } = checking;
  const store = new FileStore(resolve(out, WORK_FOLDER));
  const hadWork = existsSync(store.folder);
  const record = await takeIn(source, out, store, withStamp(blank, stampOf(course)), course).catch(
    async (error: unknown) => {
      if (!hadWork) await store.delete().catch(() => undefined);
      throw error;
    },
  );

  const programs = programsToGrade(record);
  const findings = new Map<string, Finding>();
  await recallFindings(programs, record.stamps, { store, findings });
  await runBatch(programs, { ...checking, store, findings });

  const likeness = new ClassLikeness(store.folder);
  const students = await likeness.settled({ course, record, students: studentsOf(course, record, findings) });
  const gaps = await gradingJobs.run('exportClass', { course, record, students, storeFolder: store.folder, out });
  const faults = [...findings.values()].filter(({ kind }) => kind === 'fault').length;
  // The grades are written, so a file that a scanner still holds is no failure.
  if (faults === 0 && gaps.length === 0) await store.delete().catch(() => undefined);
  return { record, students, faults, gaps };
}

async function takeIn(
  source: Source,
  out: string,
  store: FileStore,
  blank: ClassRecord,
  course: Course,
): Promise<ClassRecord> {
  if (typeof source === 'string') {
    const skip = [
      out,
      ...[WORK_FOLDER, CLAIMS_FOLDER, ...EVERY_OUTPUT_NAME.flatMap(namesTouchedFor)].map((name) => join(out, name)),
    ];
    const knownIds = blank.gradebook?.students.map(({ id }) => id);
    const input = { source, storeFolder: store.folder, skip, fileName: course.fileName, knownIds };
    return withIntake(blank, await gradingJobs.run('readClass', input));
  }
  const intakes: FolderIntake[] = [];
  for (const opened of source) intakes.push(await readClassFolder(opened, (bytes) => store.keep(bytes)));
  refuseIfNoHandIns(intakes);
  // Read as one, so that a later stick's work does not pass for a change since an earlier grading.
  const handIns = intakes.flatMap((intake) => intake.handIns);
  return intakes.reduce((record, intake) => withHandIns(record, { ...intake, handIns }, course), blank);
}
