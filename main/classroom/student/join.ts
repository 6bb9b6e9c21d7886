import type { Names } from '../../../shared/classroom/names';
import type { StoredFile } from '../../storage/stored-file';
import type { ClassInfo } from '../folder/class-info';
import { newKeys } from '../folder/keys';
import { checkedNames } from '../names';
import type { Membership, Memberships } from './section';

export const membershipIn = ({ classes }: Memberships, classId: string | undefined): Membership | undefined =>
  classes.find(({ info }) => info.id === classId);

/** Makes a class the profile's current one. One that it has been in before keeps its keys and its hand-ins. */
export async function joinClass(
  file: StoredFile<Memberships>,
  { info, folder }: { info: ClassInfo; folder: string },
  typed: Names,
): Promise<void> {
  const names = checkedNames(typed);
  const keys = await newKeys();
  file.update((memberships) => ({
    current: info.id,
    classes: [
      ...memberships.classes.filter((other) => other.info.id !== info.id),
      { keys, handIns: [], ...membershipIn(memberships, info.id), info, folder, names },
    ],
  }));
}
