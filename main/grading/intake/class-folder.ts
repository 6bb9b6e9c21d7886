import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { OtherFile } from '../../../shared/grading/submission';
import { InputError } from '../../../shared/input-error';
import type { ClassInfo } from '../../classroom/folder/class-info';
import { CLASS_FILE, folderOf, HAND_INS } from '../../classroom/folder/layout';
import type { OpenedClass } from '../../classroom/teacher/opened-class';
import { printable } from './entry';
import type { TakenHandIn } from './hand-ins';

/** All that one class folder holds. */
export interface FolderIntake {
  info: ClassInfo;
  folder: string;
  handIns: TakenHandIn[];
  strays: OtherFile[];
}

/** A folder of sticks, each with a folder for the class. */
const DEEPEST = 2;

/** The class folder that `path` is, or those that have been copied into it. For a zip or loose files there are none. */
export async function findClassFolders(path: string, depth = 0): Promise<string[]> {
  if (folderOf(path) !== path) return [folderOf(path)];
  const entries = await readdir(path, { withFileTypes: true }).catch(() => []);
  if (entries.some(({ name }) => name === CLASS_FILE)) return [path];
  const found: string[] = [];
  for (const entry of depth < DEEPEST ? entries : []) {
    if (entry.isDirectory()) found.push(...(await findClassFolders(join(path, entry.name), depth + 1)));
  }
  return found.sort();
}

/** Only the files are taken. No verdict comes from a student's machine. */
export async function readClassFolder(
  opened: OpenedClass,
  keep: (bytes: Uint8Array) => Promise<string>,
): Promise<FolderIntake> {
  const { info, folder } = opened;
  const { taken, unreadable } = await opened.readHandIns(async (handIn, file) => ({
    ...handIn,
    classId: info.id,
    hash: await keep(file),
  }));
  const reason = 'It cannot be opened. It is cut short, has been changed, or belongs to another class.';
  const strays = unreadable
    .map(printable)
    .map((name) => ({ kind: 'other' as const, path: `${HAND_INS}/${name}`, name, reason }));
  return { info, folder, handIns: taken, strays };
}

export function refuseIfNoHandIns(intakes: FolderIntake[]): void {
  if (intakes.some(({ handIns }) => handIns.length > 0)) return;
  const [{ folder, strays }] = intakes;
  throw new InputError(`${folder} holds no hand-ins${strays.length > 0 ? ' that can be opened' : ' yet'}.`);
}
