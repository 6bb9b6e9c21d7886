import { join } from 'node:path';
import { expect, test } from 'vitest';
import { directDisk } from '../../classroom/folder/disk';
import { handIn, newClass, newMember } from '../../classroom/testing/classroom';
import { DEFAULT_COURSE as course } from '../../course/default-course';
import { emptyFolder } from '../../storage/testing/data-folder';
import { emptyClass } from '../class-record';
import { gradeToFolder } from '../grade-to-folder';
import { lab, pretendCheck } from '../testing/classes';
import { unreadHandIns, whyStudentsCanRead } from './class-folders';

test('students can read a class folder, the share that it is on, and any folder inside it', async () => {
  const share = emptyFolder();
  const { folder } = await newClass({ folder: join(share, 'Lab 3') });
  for (const place of [share, folder, join(folder, 'hand-ins'), join(folder, 'not', 'made', 'yet')]) {
    expect(await whyStudentsCanRead(directDisk, place)).toContain('students could read');
  }
  expect(await whyStudentsCanRead(directDisk, join(emptyFolder(), 'grades'))).toBeUndefined();
});

test('a hand-in that comes after the command has read the folders is told of, on whichever stick', async () => {
  const sticks = [await newClass(), await newClass()];
  await handIn(await newMember(sticks[0], { name: 'Ada' }), lab());
  const checking = { course, checkFile: pretendCheck, onProgress() {} };
  const { record } = await gradeToFolder(sticks, emptyFolder(), emptyClass(course), checking);
  expect(await unreadHandIns(directDisk, record)).toEqual([]);
  await handIn(await newMember(sticks[1], { name: 'Bo' }), lab());
  expect(await unreadHandIns(directDisk, record, 'Run this again.')).toEqual([
    `This export lacks 1 later hand-in in ${sticks[1].folder}. Run this again.`,
  ]);
});
