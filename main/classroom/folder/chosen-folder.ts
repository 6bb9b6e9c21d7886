import { basename, dirname, join } from 'node:path';
import { InputError } from '../../../shared/input-error';
import { type Disk, DiskError } from './disk';
import { CLASS_FILE, FROM_STUDENTS, FROM_TEACHER, HAND_INS, LARGEST_FILE } from './layout';

/** The class folder that somebody means. People also choose the stick or share that it is on, or a folder inside it. */
export async function classFolderFor(disk: Disk, chosen: string): Promise<string> {
  const isClass = (folder: string): Promise<boolean> =>
    disk.read(join(folder, CLASS_FILE), LARGEST_FILE).then(Boolean, () => false);
  if (await isClass(chosen)) return chosen;
  if ([HAND_INS, FROM_STUDENTS, FROM_TEACHER].includes(basename(chosen))) return dirname(chosen);

  const inside = await disk.listFolders(chosen).catch((error: unknown) => {
    throw error instanceof DiskError ? new InputError(`${chosen} cannot be used, because ${error.message}.`) : error;
  });
  const areClasses = await Promise.all(inside.map((name) => isClass(join(chosen, name))));
  const classes = inside.filter((_, at) => areClasses[at]).sort();
  if (classes.length === 1) return join(chosen, classes[0]);
  throw new InputError(
    classes.length === 0
      ? `There is no class in ${chosen}. Choose the folder that has the class’s name, and ${CLASS_FILE} in it.`
      : `${chosen} holds several classes. Choose the folder of yours: ${classes.map((name) => `“${name}”`).join(', ')}.`,
  );
}
