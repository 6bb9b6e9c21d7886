import { access, constants } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../../shared/input-error';
import { causeOf } from '../../system/cause';
import { classFoldersAt, listedClasses } from './chosen-folder';
import { directDisk } from './disk';
import { folderOf, HAND_INS } from './layout';

/** For the self-test: which classes a student finds at the place that the policy names. Throws if they could not hand in. */
export async function describeClasses(named: string): Promise<string> {
  const place = folderOf(named);
  await access(place, constants.R_OK).catch((error: unknown) => {
    throw new InputError(`The class folder ${place} cannot be read, because ${causeOf(error)}.`);
  });
  const folders = await classFoldersAt(directDisk, place);
  for (const folder of folders) {
    await access(join(folder, HAND_INS), constants.W_OK).catch((error: unknown) => {
      throw new InputError(`This user cannot hand in to ${join(folder, HAND_INS)}, because ${causeOf(error)}.`);
    });
  }
  return folders.length === 0 ? `There is no class in ${place} yet.` : `Students can join ${listedClasses(folders)}.`;
}
