import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { earnedPoints } from '../../../shared/course/scoring';
import { defaultRubric } from '../../../shared/grading/rubric';
import type { CheckResult, Report } from '../../../shared/checks/report';
import { emptyFolder } from '../../storage/testing/data-folder';
import { emptyClass, withIntake, type ClassRecord } from '../class-record';
import { runBatch } from '../batch';
import { FileStore } from '../file-store';
import { readClass } from '../intake/read-class';
import { programsToGrade } from '../program';
import { stampOf } from '../stamp';
import { studentsOf } from '../students';
import { DEFAULT_COURSE } from '../../course/default-course';
import { decodeText } from '../../system/text-encoding';

const course = DEFAULT_COURSE;
export const DEFAULT_RUBRIC = defaultRubric(course);

export type Files = Record<string, string | Uint8Array>;

export const zipOf = (files: Files, level: 0 | 6 = 6) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, data]) => [name, Buffer.from(data)])), { level });

export function saved(name: string, data: string | Uint8Array) {
  const path = join(emptyFolder(), name);
  writeFileSync(path, data);
  return path;
}

export const savedZip = (files: Files) => saved('submissions.zip', zipOf(files));

export function savedFolder(files: Files, name = 'class') {
  const root = join(emptyFolder(), name);
  for (const [path, data] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), data);
  }
  return root;
}

/** Looks like the lab. `directions` are for `pretendCheck`: "fail:game2d", "missing:randBL", "turtle". */
export const lab = (directions = '') => `# ${directions}\ndef allOnes(L): pass\ndef evolve(L): pass\n`;

/** Stands in for the sandbox where a test is about what happens around it. */
export async function pretendCheck(bytes: Uint8Array): Promise<Report> {
  const { text } = await decodeText(bytes);
  const said = (status: string, check: string) => text.includes(`${status}:${check}`) || text.includes(`${status}:*`);
  const resultOf = (check: string): CheckResult => {
    if (said('fail', check)) return { status: 'fail', message: `${check} went wrong.`, mistake: 'wraps-around' };
    return said('missing', check)
      ? { status: 'missing', message: 'Not found.' }
      : { status: 'pass', message: 'Right.' };
  };
  const checks = Object.fromEntries(course.checks.map(({ id }) => [id, resultOf(id)]));
  const unjudged = text.includes('turtle') ? { kind: 'turtle' as const, message: 'It is the turtle lab.' } : undefined;
  return {
    lab: course.lab,
    concerns: [],
    checks,
    unscored: {},
    notes: [],
    score: earnedPoints(course.checks, checks),
    outOf: 35,
    unjudged,
  };
}

export function read(source: string, knownIds?: string[], store = new FileStore(emptyFolder())) {
  return readClass(source, { keep: (bytes) => store.keep(bytes), knownIds, fileName: course.fileName });
}

export async function graded(files: Files, settings: Partial<ClassRecord> = {}) {
  const store = new FileStore(emptyFolder());
  const record = withIntake(
    { ...emptyClass(course), stamps: [stampOf(course)], ...settings },
    await read(savedZip(files), [], store),
  );
  const findings = new Map();
  await runBatch(programsToGrade(record), { course, store, findings, checkFile: pretendCheck });
  return { course, record, store, findings, students: studentsOf(course, record, findings) };
}
