import { basename, dirname, join } from 'node:path';
import { InputError } from '../../../shared/input-error';
import { type Disk, DiskError } from './disk';
import { CLASS_FILE, FROM_STUDENTS, FROM_TEACHER, HAND_INS, LARGEST_FILE } from './layout';

export const isClassFolder = (disk: Disk, folder: string): Promise<boolean> =>
  disk.read(join(folder, CLASS_FILE), LARGEST_FILE).then(Boolean, () => false);

/** The class folder that `place` is, or else those that are in it, as on a stick or a share. */
export async function classFoldersAt(disk: Disk, place: string): Promise<string[]> {
  if (await isClassFolder(disk, place)) return [place];
  const inside = await disk.listFolders(place).catch((error: unknown) => {
    throw error instanceof DiskError ? new InputError(`${place} cannot be used, because ${error.message}.`) : error;
  });
  const folders = inside.sort().map((name) => join(place, name));
  const areClasses = await Promise.all(folders.map((folder) => isClassFolder(disk, folder)));
  return folders.filter((_, at) => areClasses[at]);
}

export const listedClasses = (folders: string[]): string => folders.map((folder) => `“${basename(folder)}”`).join(', ');

/** The class folder that somebody means. People also choose the stick or share that it is on, or a folder inside it. */
export async function classFolderFor(disk: Disk, chosen: string): Promise<string> {
  const folders = await classFoldersAt(disk, chosen);
  if (folders.length === 1) return folders[0];
  if ([HAND_INS, FROM_STUDENTS, FROM_TEACHER].includes(basename(chosen))) return dirname(chosen);
  throw new InputError(
    folders.length === 0
      ? `There is no class in ${chosen}. Choose the folder that has the class’s name, and ${CLASS_FILE} in it.`
      : `${chosen} holds several classes. Choose the folder of yours: ${listedClasses(folders)}.`,
  );
}
