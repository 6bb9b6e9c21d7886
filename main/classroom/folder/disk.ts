import { randomBytes } from 'node:crypto';
import type { Dirent } from 'node:fs';
import { chmod, mkdir, open, readdir, readFile, rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { causeOf, errorCode } from '../../system/cause';
import { whenFree } from '../../system/held-files';

/** All that is ever done to a class folder. A share can hang, so the app has another process carry these out. */
export interface Disk {
  /** The names of a folder's plain files, and none if there is no such folder. */
  list(folder: string): Promise<string[]>;
  /** The same for the folders in it. */
  listFolders(folder: string): Promise<string[]>;
  /** Nothing, if the file is not there or is past `limit` bytes. */
  read(path: string, limit: number): Promise<Uint8Array | undefined>;
  /** Writes a new file that everyone may read. `durable` waits for the disk itself. */
  add(path: string, bytes: Uint8Array, durable: boolean): Promise<void>;
  remove(path: string): Promise<void>;
}

/** The folder cannot be used just now. The message follows "because". */
export class DiskError extends Error {}

/** Everyone adds files, and on Linux and macOS only a file's owner can take it away. Windows goes by the share's rules. */
export const SHARED_FOLDER_MODE = 0o1777;

/** A stick, and some shares, have no modes. */
export const setMode = (path: string, mode: number): Promise<void> => chmod(path, mode).catch(() => undefined);

function fail(error: unknown): never {
  throw new DiskError(causeOf(error));
}

const ifAbsent =
  <T>(instead: T) =>
  (error: unknown): T =>
    errorCode(error) === 'ENOENT' ? instead : fail(error);

async function add(path: string, bytes: Uint8Array, durable: boolean): Promise<void> {
  const folder = dirname(path);
  // One level only: a class folder that has gone away must not be made again in its place.
  await mkdir(folder).then(
    () => setMode(folder, SHARED_FOLDER_MODE),
    () => undefined,
  );
  const temporary = `${path}.tmp-${randomBytes(4).toString('hex')}`;
  try {
    const file = await open(temporary, 'wx');
    try {
      await file.writeFile(bytes);
      if (durable) await file.sync();
    } finally {
      await file.close();
    }
    await setMode(temporary, 0o644);
    await whenFree(() => rename(temporary, path));
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => undefined);
    fail(error);
  }
  if (durable) await syncFolder(folder).catch(() => undefined);
}

/** So that the file's name, too, is on a stick that is pulled straight after. Windows has no such call. */
async function syncFolder(path: string): Promise<void> {
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}

const namesIn = (folder: string, isWanted: (entry: Dirent) => boolean): Promise<string[]> =>
  readdir(folder, { withFileTypes: true }).then(
    (entries) => entries.filter(isWanted).map(({ name }) => name),
    ifAbsent([]),
  );

/** In this process. That suits a command, which has nothing else to do while it waits. */
export const directDisk: Disk = {
  list: (folder) => namesIn(folder, (entry) => entry.isFile()),
  listFolders: (folder) => namesIn(folder, (entry) => entry.isDirectory()),
  read: (path, limit) =>
    stat(path)
      .then(({ size }) => (size > limit ? undefined : readFile(path)))
      .catch(ifAbsent(undefined)),
  add,
  remove: (path) => rm(path, { force: true }).catch(fail),
};
