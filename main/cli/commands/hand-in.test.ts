import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { codeOf } from '../../../shared/classroom/names';
import { directDisk } from '../../classroom/folder/disk';
import { CLASS_FILE } from '../../classroom/folder/layout';
import { openClass } from '../../classroom/teacher/opened-class';
import { newClass, PASSPHRASE, workIn } from '../../classroom/testing/classroom';
import { emptyFolder } from '../../storage/testing/data-folder';
import { lightsOn } from '../testing/run-command';

function student(folder: string) {
  const args = ['hand-in', '-', '--to', folder, '--name', 'Ada', '--wait', '0', '--data-dir', emptyFolder()];
  return (text: string, ...more: string[]) => lightsOn([...args, ...more], text);
}

test('a class made by the command takes a hand-in, which its printed passphrase opens', async () => {
  const folder = join(emptyFolder(), 'Période 2');
  const made = lightsOn(['class', folder], '', { LIGHTS_ON_PASSPHRASE: '' });
  const { status, stdout } = student(folder)('x = 1\r\n', '--partner', 'Bo');
  const work = await workIn(await openClass(directDisk, folder, /Passphrase: (.*)/.exec(made.stdout)[1]));
  expect(work).toMatchObject([{ text: 'x = 1\r\n', from: { name: 'Ada', partner: 'Bo' } }]);
  expect([status, stdout]).toEqual([0, expect.stringContaining(`Receipt: ${codeOf(work[0].receipt)}`)]);
});

test('work for a folder that is away has no receipt, and goes with the next', async () => {
  const made = await newClass();
  const handIn = student(made.folder);
  handIn('one');
  renameSync(made.folder, `${made.folder} away`);
  expect(handIn('two')).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('Not handed in yet') });
  renameSync(`${made.folder} away`, made.folder);
  handIn('three');
  const work = await workIn(made);
  expect(work.map(({ text }) => text)).toEqual(['one', 'two', 'three']);
  expect(new Set(work.map(({ from }) => from.id)).size).toBe(1);
});

test('a swapped class is refused until the student says that it is meant', async () => {
  const [made, other] = [await newClass(), await newClass()];
  const handIn = student(made.folder);
  handIn('one');
  await cp(join(other.folder, CLASS_FILE), join(made.folder, CLASS_FILE));
  expect(handIn('two')).toMatchObject({ status: 1, stderr: expect.stringContaining(codeOf(other.info.id)) });
  expect(handIn('two', '--new-class').status).toBe(0);
});

test('a folder that is no class, and an empty file, are refused', () => {
  const handIn = student(emptyFolder());
  expect(handIn('x = 1')).toMatchObject({ status: 1, stderr: expect.stringContaining(`has no ${CLASS_FILE}`) });
  expect(handIn(' ')).toMatchObject({ status: 1, stderr: expect.stringContaining('is empty') });
});

test('grade takes a class folder by its own course, and only with the passphrase', async () => {
  const checks = [{ id: 'countOn', title: 'countOn', points: 2, cases: [{ call: 'countOn([1, 0, 1])', expect: '2' }] }];
  const { folder } = await newClass({ course: { format: 'lights-on-course', version: 1, checks } });
  student(folder)('def countOn(L):\n    return sum(L)\n', '--partner', 'Bo');
  const out = emptyFolder();
  const grade = (passphrase: string) =>
    lightsOn(['grade', folder, '--out', out], '', { LIGHTS_ON_PASSPHRASE: passphrase });
  expect(grade('')).toMatchObject({ status: 1, stderr: expect.stringContaining('LIGHTS_ON_PASSPHRASE') });
  expect(grade(PASSPHRASE).status).toBe(0);
  expect(JSON.parse(readFileSync(join(out, 'results.json'), 'utf8'))).toMatchObject([
    { student: 'Ada', score: 2 },
    { student: 'Bo', score: 2 },
  ]);
});

test('grade keeps a class’s marks from where students read, and only warns if it grades a zip', async () => {
  const { folder } = await newClass({ folder: join(emptyFolder(), 'Lab 3') });
  const stderr = expect.stringContaining('students could read');
  const inside = join(folder, 'grades');
  expect(lightsOn(['grade', folder, '--out', inside])).toMatchObject({ status: 1, stderr });
  expect(existsSync(inside)).toBe(false);
  const loose = emptyFolder();
  writeFileSync(join(loose, 'ada.py'), 'x = 1\n');
  expect(lightsOn(['grade', loose, '--out', dirname(folder)])).toMatchObject({ status: 0, stderr });
});
