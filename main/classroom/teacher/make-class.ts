import { mkdir, readdir, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { InputError } from '../../../shared/input-error';
import type { CourseFile } from '../../course/file/format';
import { tidyName } from '../../profiles/profile-name';
import { causeOf, errorCode } from '../../system/cause';
import { makeFolder, removeEmptyFolders } from '../../system/write-file';
import { makeClassFile, readClassFile } from '../folder/class-file';
import { type Disk, setMode, SHARED_FOLDER_MODE } from '../folder/disk';
import { newKeys } from '../folder/keys';
import { CLASS_FILE, FROM_STUDENTS, FROM_TEACHER, HAND_INS } from '../folder/layout';
import { OpenedClass } from './opened-class';
import { lockKeys } from './passphrase';

/** What a system puts in any folder or on any stick. */
const CLUTTER = /^(\..*|Thumbs\.db|desktop\.ini|System Volume Information|\$RECYCLE\.BIN|lost\+found)$/i;

export interface NewClass {
  folder: string;
  /** Without one, the folder's name. */
  title?: string;
  course: CourseFile;
  passphrase: string;
  /** age's own, unless a test cannot spare the time. */
  workFactor?: number;
}

export async function makeClass(disk: Disk, wanted: NewClass): Promise<OpenedClass> {
  const folder = resolve(wanted.folder);
  const refusal = (why: string): InputError => new InputError(`A class cannot be made in ${folder}, because ${why}.`);
  const names = await readdir(folder).catch((error: unknown) => {
    if (errorCode(error) === 'ENOENT') return undefined;
    throw refusal(causeOf(error));
  });
  if (names?.includes(CLASS_FILE)) throw refusal('it holds a class already');
  if (names?.some((name) => !CLUTTER.test(name))) throw refusal('it is not empty. Choose a new or empty folder');

  const keys = await newKeys();
  const lockedKeys = await lockKeys(keys, wanted.passphrase, wanted.workFactor);
  const title = tidyName(wanted.title ?? '') || tidyName(basename(folder)) || 'Class';
  const text = makeClassFile({ title, course: wanted.course, teacher: keys.public, lockedKeys }, keys);
  const made: string[] = [];
  try {
    await makeFolder(folder);
    // Students must be able to enter a new folder, whatever the teacher's umask. One that was there is left as it is.
    if (!names) await setMode(folder, (await stat(folder)).mode | 0o055);
    for (const box of [HAND_INS, FROM_STUDENTS, FROM_TEACHER]) {
      // Of two teachers who start at once, the second fails here.
      await mkdir(join(folder, box));
      made.push(join(folder, box));
      await setMode(join(folder, box), SHARED_FOLDER_MODE);
    }
    await disk.add(join(folder, CLASS_FILE), Buffer.from(text), true);
  } catch (error) {
    await removeEmptyFolders(made);
    throw refusal(causeOf(error));
  }
  return new OpenedClass(disk, folder, (await readClassFile(disk, folder)).info, keys);
}
