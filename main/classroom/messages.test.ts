import { copyFileSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, onTestFinished, test, vi } from 'vitest';
import { directDisk, DiskError } from './folder/disk';
import { seal, signed } from './folder/keys';
import { Member } from './student/member';
import { OpenedClass } from './teacher/opened-class';
import { filesIn, newClass, newMember } from './testing/classroom';
import { JOINED } from './topics';

const NOTE = { name: 'note', version: 1, schema: v.string() };
const notes = (folder, box) => filesIn(folder, box).filter((path) => /note\.[^/\\]*$/.test(path));

async function room() {
  const teacher = await newClass();
  const [ada, eve] = [await newMember(teacher, { name: 'Ada' }), await newMember(teacher, { name: 'Eve' })];
  const heard = { teacher: [], ada: [], eve: [] };
  teacher.follow(NOTE, ({ from, data }) => heard.teacher.push(`${from.name}: ${data}`));
  ada.follow(NOTE, ({ data }) => heard.ada.push(data));
  eve.follow(NOTE, ({ data }) => heard.eve.push(data));
  const rounds = async (...sides) => {
    for (const side of sides) await side.exchange.round();
  };
  return { teacher, ada, eve, heard, rounds };
}

test('the teacher hears each student’s latest message once, and it replaces their last', async () => {
  const { teacher, ada, eve, heard, rounds } = await room();
  const joined = [];
  teacher.follow(JOINED, ({ from }) => joined.push(from.name));
  ada.post(NOTE, 'one');
  await rounds(ada, eve, teacher, teacher);
  ada.post(NOTE, 'two');
  ada.post(NOTE, 'three');
  await rounds(ada, teacher);
  expect([heard.teacher, joined.sort()]).toEqual([
    ['Ada: one', 'Ada: three'],
    ['Ada', 'Eve'],
  ]);
  expect(notes(teacher.folder, 'from-students')).toHaveLength(1);
});

test('the teacher reaches everyone, or one student alone', async () => {
  const { teacher, ada, eve, heard, rounds } = await room();
  teacher.post(NOTE, 'all');
  await rounds(teacher, ada, eve);
  teacher.post(NOTE, 'private', { id: ada.id, sealTo: ada.membership.keys.public.sealTo });
  await rounds(teacher, ada, eve);
  expect(heard).toMatchObject({ ada: ['all', 'private'], eve: ['all'] });
});

test('a message that is half there is heard once it is whole, and one that is deleted is sent again', async () => {
  const { teacher, ada, heard, rounds } = await room();
  ada.post(NOTE, 'one');
  await rounds(ada);
  rmSync(notes(teacher.folder, 'from-students')[0]);
  await rounds(ada);
  const [path] = notes(teacher.folder, 'from-students');
  const whole = readFileSync(path);
  writeFileSync(path, whole.subarray(0, -5));
  await rounds(teacher);
  expect(heard.teacher).toEqual([]);
  writeFileSync(path, whole);
  await rounds(teacher);
  expect(heard.teacher).toEqual(['Ada: one']);
});

test('a classmate cannot speak as the teacher, nor as another student', async () => {
  const { teacher, ada, eve, heard, rounds } = await room();
  const { keys } = eve.membership;
  const pretender = new OpenedClass(directDisk, teacher.folder, teacher.info, keys);
  pretender.post(NOTE, 'go home');
  eve.post(NOTE, 'renamed');
  await rounds(pretender, eve);
  const [own] = notes(teacher.folder, 'from-students');
  const path = own.replace(eve.id, ada.id);
  renameSync(own, path);
  await rounds(teacher, ada);
  const from = { name: 'Ada', ...ada.membership.keys.public };
  const text = JSON.stringify({
    format: 'note',
    version: 1,
    data: 'x',
    class: teacher.info.id,
    order: 1,
    sentAt: 1,
    from,
  });
  const signedWith = (keys) => seal(JSON.stringify(signed(text, keys)), teacher.info.teacher.sealTo);
  writeFileSync(path, await signedWith(keys));
  await rounds(teacher);
  expect(heard).toMatchObject({ teacher: [], ada: [] });
  // The same text with the right signature is heard, so it was the signature that was refused.
  writeFileSync(path, await signedWith(ada.membership.keys));
  await rounds(teacher);
  expect(heard.teacher).toEqual(['Ada: x']);
});

const cannotDelete = { ...directDisk, remove: () => Promise.reject(new DiskError('it is not allowed')) };

test('messages do not pile up where students may not delete', async () => {
  const { teacher, heard, rounds } = await room();
  const cy = await newMember(teacher, { name: 'Cy' }, cannotDelete);
  for (const note of ['one', 'two', 'three']) {
    cy.post(NOTE, note);
    await rounds(cy);
  }
  expect(notes(teacher.folder, 'from-students')).toHaveLength(3);
  await rounds(teacher, cy, teacher);
  expect([heard.teacher, notes(teacher.folder, 'from-students').length]).toEqual([['Cy: three'], 1]);
});

test('a student who moves to a slower clock is heard, though their last message stays', async () => {
  const { teacher, ada, heard, rounds } = await room();
  ada.post(NOTE, 'one');
  await rounds(ada, teacher);
  const [path] = notes(teacher.folder, 'from-students');
  copyFileSync(path, path.replace(/\.\d{13}\./, '.9999999999999999.'));
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() - 3_600_000 });
  onTestFinished(() => void vi.useRealTimers());
  const moved = new Member(cannotDelete, ada['file'], teacher.info.id);
  moved.post(NOTE, 'two');
  await rounds(moved, teacher);
  expect(heard.teacher).toEqual(['Ada: one', 'Ada: two']);
});
