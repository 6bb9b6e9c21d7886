import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { parse } from 'csv-parse/sync';
import { expect, vi } from 'vitest';
import { emptyFolder } from '../../storage/testing/data-folder';
import { type ClassRecord, withIntake } from '../class-record';
import { exportClass } from '../export/export-class';
import { awardFix } from '../marking/fixes';
import { giveNote } from '../marking/one-student';
import { studentsIn } from '../marking/student-in';
import type { SavedClass } from '../saved/saved-class';
import { type Files, graded, pretendCheck, read, savedZip } from './classes';
import { deskIn } from './desk';

const checked = (saved: SavedClass) =>
  vi.waitFor(
    () => expect(studentsIn(saved.scoring).map(({ assessment }) => assessment.kind)).not.toContain('waiting'),
    { timeout: 30_000, interval: 5 },
  );

/** What a test does to a class, with each student called by name. */
export function markerOf(saved: SavedClass) {
  const student = (name: string) => studentsIn(saved.scoring).find((each) => each.name === name)!;
  const request = (name: string, text: string, deduction: number) => ({
    key: student(name).key,
    from: student(name).hash!,
    text,
    deduction,
  });
  return {
    saved,
    student,
    request,
    scores: () => studentsIn(saved.scoring).map(({ score }) => score),
    mark: (name: string, marks) => saved.mark(student(name).key, marks),
    fix: (name: string, text: string, deduction = 1) =>
      awardFix(saved, request(name, text, deduction), { checkFile: pretendCheck }),
    note: (name: string, note) => giveNote(saved, student(name).key, { hash: student(name).hash, ...note }),
    /** Takes in a newer zip. */
    async resubmit(files: Files) {
      const intake = await read(savedZip(files), [], saved.store);
      saved.change('A newer zip', (record) => withIntake(record, intake));
      await saved.carryOn();
      await checked(saved);
    },
    async exported() {
      const out = emptyFolder();
      const gaps = await exportClass(
        { ...saved.scoring, students: studentsIn(saved.scoring), store: saved.store },
        out,
      );
      const bytesOf = (name: string) => readFileSync(join(out, name));
      return {
        gaps,
        json: JSON.parse(String(bytesOf('results.json'))),
        csv: parse(bytesOf('results.csv'), { bom: true, columns: true }) as Record<string, string>[],
        feedback: Object.values(unzipSync(bytesOf('feedback.zip'))).map((bytes) => Buffer.from(bytes).toString()),
      };
    },
  };
}

/** A teacher's desk with one class of these files, checked. */
export async function classOf(files: Files, settings: Partial<ClassRecord> = {}) {
  const folder = emptyFolder();
  const desk = await deskIn(folder);
  const { record, store } = await graded(files, settings);
  await desk.library.add(record, (own) => store.copyInto(own));
  await checked(desk.library.current!);
  return { ...desk, folder, ...markerOf(desk.library.current!) };
}
