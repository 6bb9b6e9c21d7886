import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Storage } from '../storage/storage';
import { emptyFolder } from '../storage/testing/data-folder';
import { Courses, type CoursesServices } from './courses';
import { DEFAULT_FILE } from './file/format';

function machine(folder = emptyFolder(), services: Partial<CoursesServices> = {}) {
  const storage = new Storage(folder, emptyFolder());
  onTestFinished(() => storage.flush());
  const notices = new Set<string>();
  const notify = (text: string) => (notices.add(text), () => void notices.delete(text));
  const waits = { slowMs: 5000, retryMs: 10 };
  const courses = new Courses({ storage, teacherTools: true, remember() {}, changed() {}, notify, waits, ...services });
  return { courses, storage, notices, title: () => courses.inForce.course.title };
}

function saved(fields: object, path = join(emptyFolder(), 'a.lightscourse')) {
  writeFileSync(path, JSON.stringify({ ...DEFAULT_FILE, ...fields }));
  return path;
}

test('an opened course outlives its file and a restart, and a newer file takes its place', async () => {
  const first = machine();
  const path = saved({ title: 'Lab 5' });
  await first.courses.open(path);
  await first.courses.open(saved({ title: 'Lab 5', fileName: 'lab5.py' }, path));
  await expect(first.courses.open(saved({ title: 5 }, path))).rejects.toThrow('"title" must be text');
  rmSync(path);
  await first.storage.flush();

  const { courses, title } = machine(first.storage.folder);
  await courses.start(undefined, first.courses.chosenId);
  expect(courses.inForce.course.fileName).toBe('lab5.py');
  courses.leave();
  expect(title()).toBe('Lights On');
  expect(courses.kept.list).toMatchObject([{ name: 'Lab 5' }]);
});

test('a course that was edited here is a teacher’s own, and one that was only opened is not', async () => {
  const { courses } = machine();
  await courses.open(saved({ title: 'Lab 5' }));
  expect(courses.inForce.isOwn).toBe(false);
  courses.choose(courses.kept.add({ file: DEFAULT_FILE, isEdited: true }));
  expect(courses.inForce.isOwn).toBe(true);
});

test('the flag goes before the policy, and a student cannot leave the policy’s course', async () => {
  const policyCourse = saved({ title: 'Policy' });
  const teacher = machine(undefined, { policyCourse });
  await teacher.courses.start(saved({ title: 'Flag' }), undefined);
  expect(teacher.title()).toBe('Flag');
  teacher.courses.leave();
  expect(teacher.title()).toBe('Policy');

  const student = machine(undefined, { policyCourse, teacherTools: false });
  await student.courses.start(saved({ title: 'Flag' }), undefined);
  await expect(student.courses.open(saved({ title: 'Mine' }))).rejects.toThrow('set by its administrator');
  expect(student.title()).toBe('Policy');
});

test('while the policy’s file is away its last copy stands in, with a notice', async () => {
  const policyCourse = saved({ title: 'Monday' });
  const first = machine(undefined, { policyCourse });
  await first.courses.start(undefined, undefined);
  await first.storage.flush();
  rmSync(policyCourse);

  const { courses, title, notices } = machine(first.storage.folder, { policyCourse });
  await courses.start(undefined, undefined);
  expect([title(), ...notices]).toEqual(['Monday', expect.stringContaining('last read')]);
  saved({ title: 'Tuesday' }, policyCourse);
  await vi.waitFor(() => expect([title(), ...notices]).toEqual(['Tuesday']));
});

test('the saved samples of a kept course and of the last copies open', async () => {
  const folder = emptyFolder();
  mkdirSync(join(folder, 'courses/abc'), { recursive: true });
  copyFileSync(join(import.meta.dirname, 'samples/course-v1.json'), join(folder, 'courses/abc/course.json'));
  copyFileSync(join(import.meta.dirname, 'samples/last-read-courses-v1.json'), join(folder, 'courses/last-read.json'));
  const { courses, title } = machine(folder, { waits: { slowMs: 5000, retryMs: 60_000 } });
  await courses.start(undefined, 'abc');
  expect(title()).toBe('Kept');
  await courses.useFlag('away.lightscourse');
  expect(title()).toBe('Away');
});
