import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Names } from '../../../shared/classroom/names';
import { DEFAULT_FILE } from '../../course/file/format';
import { emptyFolder, openProfiles } from '../../storage/testing/data-folder';
import { directDisk } from '../folder/disk';
import { joinClass } from '../student/join';
import { Member } from '../student/member';
import { MEMBERSHIPS } from '../student/section';
import { makeClass, type NewClass } from '../teacher/make-class';
import type { OpenedClass } from '../teacher/opened-class';

export const PASSPHRASE = 'lamps in a long row';

export const newClass = (wanted: Partial<NewClass> = {}) =>
  makeClass(directDisk, {
    folder: join(emptyFolder(), 'Lab 3'),
    course: DEFAULT_FILE,
    passphrase: PASSPHRASE,
    workFactor: 4,
    ...wanted,
  });

/** A new profile in the class, which looks over its hand-ins in every round. */
export async function newMember(place: Pick<OpenedClass, 'info' | 'folder'>, names: Names, disk = directDisk) {
  const file = openProfiles(emptyFolder()).profiles.current.section(MEMBERSHIPS);
  await joinClass(file, place, names);
  return new Member(disk, file, place.info.id, 0);
}

export async function handIn(member: Member, text: string) {
  const receipt = await member.handIn(Buffer.from(text));
  await member.exchange.round();
  return receipt;
}

export const filesIn = (folder: string, box: string) =>
  readdirSync(join(folder, box)).map((name) => join(folder, box, name));

export async function workIn(opened: OpenedClass) {
  const { taken } = await opened.readHandIns(async (each, file) => ({ ...each, text: Buffer.from(file).toString() }));
  return taken.sort((a, b) => a.order - b.order);
}
