import { isDeepStrictEqual } from 'node:util';
import type { Course } from '../../shared/course/course';
import { InputError } from '../../shared/input-error';
import { readClassFile } from '../classroom/folder/class-file';
import { directDisk } from '../classroom/folder/disk';
import { OpenedClass } from '../classroom/teacher/opened-class';
import { unlockKeys } from '../classroom/teacher/passphrase';
import { courseOf } from '../course/file/course-file';
import { askForSecret } from './secret';

/** Asks once for each class, however many copies of its folder there are. */
export async function openClasses(folders: string[]): Promise<OpenedClass[]> {
  const opened: OpenedClass[] = [];
  for (const folder of folders) {
    const file = await readClassFile(directDisk, folder);
    const keys =
      opened.find(({ info }) => info.id === file.info.id)?.keys ?? (await unlockKeys(file, await passphraseOf(folder)));
    opened.push(new OpenedClass(directDisk, folder, file.info, keys));
  }
  return opened;
}

async function passphraseOf(folder: string): Promise<string> {
  const passphrase = process.env.LIGHTS_ON_PASSPHRASE || (await askForSecret(`Passphrase of ${folder}: `));
  if (passphrase) return passphrase;
  throw new InputError(`${folder} is a class folder. Give its passphrase in LIGHTS_ON_PASSPHRASE, or at a terminal.`);
}

export function courseOfClasses([first, ...others]: OpenedClass[]): Course {
  const other = others.find(({ info }) => !isDeepStrictEqual(info.course, first.info.course));
  if (other) {
    throw new InputError(
      `${first.folder} and ${other.folder} have different courses. Grade them apart, or give --course.`,
    );
  }
  return courseOf(first.info.course, `The course in ${first.folder}`);
}
