import { existsSync } from 'node:fs';
import { mkdir, rmdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { writeFile } from 'atomically';
import { InputError } from '../../shared/input-error';
import { causeOf, errorCode } from './cause';
import { HELD_WAIT_MS } from './held-files';

/** Replaces a file in one step, making its folder if need be. `durable` also waits for the disk itself. */
export async function writeWhole(path: string, data: string | Uint8Array, { durable = true } = {}): Promise<void> {
  await makeFolder(dirname(path));
  await writeFile(path, data, { fsync: durable, timeout: HELD_WAIT_MS });
}

/** `folder` and those above it that are not there, the deepest first. */
export function missingFolders(folder: string): string[] {
  return existsSync(folder) || dirname(folder) === folder ? [] : [folder, ...missingFolders(dirname(folder))];
}

/** One level at a time, because Node's recursive `mkdir` reports a read-only disk as a missing folder. */
export async function makeFolder(path: string): Promise<void> {
  for (const folder of missingFolders(path).reverse()) {
    await mkdir(folder).catch((error: unknown) => {
      if (errorCode(error) !== 'EEXIST') throw error;
    });
  }
}

/** Takes back what `missingFolders` listed and has since been made, but for folders that now hold something. */
export async function removeEmptyFolders(folders: readonly string[]): Promise<void> {
  for (const folder of folders) await rmdir(folder).catch(() => undefined);
}

/** Writes a file that a person named. If that fails, whatever was there before is still whole. */
export async function writeUserFile(path: string, data: string | Uint8Array): Promise<void> {
  try {
    await writeWhole(path, data);
  } catch (error) {
    throw new InputError(`${path} cannot be written, because ${causeOf(error)}.`);
  }
}
