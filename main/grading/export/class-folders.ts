// What an export must know about class folders, which students keep writing to, and can all read.
import { dirname, join, resolve } from 'node:path';
import type { FolderLook } from '../../../shared/grading/class-folders';
import { InputError } from '../../../shared/input-error';
import { classFoldersAt, isClassFolder } from '../../classroom/folder/chosen-folder';
import { stateOfFolder } from '../../classroom/folder/class-file';
import type { Disk } from '../../classroom/folder/disk';
import { HAND_INS, isHandInName } from '../../classroom/folder/layout';
import type { ClassRecord } from '../class-record';

/** A sentence, if `folder` is a class folder, holds one or is inside one. It need not exist yet. */
export async function whyStudentsCanRead(disk: Disk, folder: string): Promise<string | undefined> {
  const danger = 'so students could read everybody’s grades there. Choose a folder of your own.';
  if ((await classFoldersAt(disk, folder).catch(() => [])).length > 0) return `${folder} holds a class, ${danger}`;
  for (let inner = resolve(folder); dirname(inner) !== inner; inner = dirname(inner)) {
    if (await isClassFolder(disk, dirname(inner))) return `${folder} is inside a class folder, ${danger}`;
  }
  return undefined;
}

export async function refuseStudentsFolder(disk: Disk, folder: string): Promise<void> {
  const why = await whyStudentsCanRead(disk, folder);
  if (why) throw new InputError(why);
}

/** Looks for later hand-ins in each folder that was read, and in `opened`, which may be one of them under a new letter. */
export function lookAtFolders(
  disk: Disk,
  { folders = [], handIns = [], strays }: Pick<ClassRecord, 'folders' | 'handIns' | 'strays'>,
  opened?: { folder: string; info: { id: string } },
): Promise<FolderLook[]> {
  const classIds = new Map(folders.map(({ path, classId }) => [path, classId]));
  if (opened && folders.some(({ classId }) => classId === opened.info.id)) classIds.set(opened.folder, opened.info.id);
  const isRead = (name: string): boolean =>
    handIns.some(({ receipt }) => name.startsWith(receipt)) || strays.some((stray) => stray.name === name);

  async function look([path, classId]: [string, string]): Promise<FolderLook> {
    const { kind } = await stateOfFolder(disk, path, classId);
    const names = kind === 'present' ? await disk.list(join(path, HAND_INS)).catch(() => undefined) : undefined;
    if (!names) return { path, isThere: false };
    return { path, isThere: true, unread: names.filter((name) => isHandInName(name) && !isRead(name)).length };
  }
  return Promise.all([...classIds].map(look));
}
