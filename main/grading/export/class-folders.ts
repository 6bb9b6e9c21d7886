// What an export must know about class folders, which students keep writing to, and can all read.
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../../../shared/input-error';
import { counted } from '../../../shared/text/plural';
import { classFoldersAt, isClassFolder } from '../../classroom/folder/chosen-folder';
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

/** A sentence for each of the class's folders that has had hand-ins since it was read. One that is away has none. */
export async function unreadHandIns(
  disk: Disk,
  { folders = [], handIns = [], strays }: Pick<ClassRecord, 'folders' | 'handIns' | 'strays'>,
  cure = 'Drop that folder on Grade, and export again.',
): Promise<string[]> {
  const isRead = (name: string): boolean =>
    handIns.some(({ receipt }) => name.startsWith(receipt)) || strays.some((stray) => stray.name === name);
  const sentences: string[] = [];
  for (const { path } of folders) {
    const names = await disk.list(join(path, HAND_INS)).catch(() => []);
    const unread = names.filter((name) => isHandInName(name) && !isRead(name));
    if (unread.length === 0) continue;
    sentences.push(`This export lacks ${counted(unread.length, 'later hand-in')} in ${path}. ${cure}`);
  }
  return sentences;
}
