import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { writeFile } from 'atomically';
import { InputError } from '../../shared/input-error';
import { causeOf, errorCode } from './cause';

/** Long enough for a virus scanner to let go of a file, short enough to report a read-only disk promptly. */
const RETRY_FOR_MS = 400;

/** Replaces a file in one step, making its folder if need be. `durable` also waits for the disk itself. */
export async function writeWhole(path: string, data: string | Uint8Array, { durable = true } = {}): Promise<void> {
  await makeFolder(dirname(path));
  await writeFile(path, data, { fsync: durable, timeout: RETRY_FOR_MS });
}

/** One level at a time, because Node's recursive `mkdir` reports a read-only disk as a missing folder. */
async function makeFolder(path: string): Promise<void> {
  if (existsSync(path) || dirname(path) === path) return;
  await makeFolder(dirname(path));
  await mkdir(path).catch((error: unknown) => {
    if (errorCode(error) !== 'EEXIST') throw error;
  });
}

/** Writes a file that a person named. If that fails, whatever was there before is still whole. */
export async function writeUserFile(path: string, data: string | Uint8Array): Promise<void> {
  try {
    await writeWhole(path, data);
  } catch (error) {
    throw new InputError(`${path} cannot be written, because ${causeOf(error)}.`);
  }
}
