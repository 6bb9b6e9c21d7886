import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { unreadSentences } from '../../../shared/grading/class-folders';
import { directDisk } from '../../classroom/folder/disk';
import { handIn, newClass, newMember } from '../../classroom/testing/classroom';
import { DEFAULT_COURSE as course } from '../../course/default-course';
import { emptyFolder } from '../../storage/testing/data-folder';
import { emptyClass } from '../class-record';
import { gradeToFolder } from '../grade-to-folder';
import { lab, pretendCheck } from '../testing/classes';
import { lookAtFolders, whyStudentsCanRead } from './class-folders';

test('students can read a class folder, the share that it is on, and any folder inside it', async () => {
  const share = emptyFolder();
  const { folder } = await newClass({ folder: join(share, 'Lab 3') });
  for (const place of [share, folder, join(folder, 'hand-ins'), join(folder, 'not', 'made', 'yet')]) {
    expect(await whyStudentsCanRead(directDisk, place)).toContain('students could read');
  }
  expect(await whyStudentsCanRead(directDisk, join(emptyFolder(), 'grades'))).toBeUndefined();
});

test('a later hand-in is found on whichever stick, and a stick that is away or swapped is not taken for empty', async () => {
  const sticks = [await newClass(), await newClass()];
  await handIn(await newMember(sticks[0], { name: 'Ada' }), lab());
  const checking = { course, checkFile: pretendCheck, onProgress() {} };
  const { record } = await gradeToFolder(sticks, emptyFolder(), emptyClass(course), checking);
  await handIn(await newMember(sticks[1], { name: 'Bo' }), lab());
  const [first, second] = sticks.map(({ folder }) => folder);
  const looks = await lookAtFolders(directDisk, record);
  expect(looks[0]).toEqual({ path: first, isThere: true, unread: 0 });
  expect(unreadSentences(looks, 'Again.')).toEqual([`These grades lack 1 later hand-in in ${second}. Again.`]);

  const moved = `${second} on G`;
  renameSync(second, moved);
  renameSync(first, second);
  const gone = [first, second].map((path) => ({ path, isThere: false }));
  expect(await lookAtFolders(directDisk, record, await newClass())).toEqual(gone);
  expect(await lookAtFolders(directDisk, record, { folder: moved, info: sticks[1].info })).toEqual([
    ...gone,
    { path: moved, isThere: true, unread: 1 },
  ]);
});
