import { lstat, opendir, readFile, realpath } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { InputError } from '../../../shared/input-error';
import { causeOf } from '../../system/cause';
import { isClutter, isClutterFolder, MOST_LISTED, printable, tooManyFiles, type Entry } from './entry';

/** A path may be typed through a link, and on Windows and macOS in another letter case. */
const ownSpelling = (path: string): Promise<string> => realpath(path).catch(() => resolve(path));

/** Lists every file under `root`, but for the paths in `skip`. Links are never followed, so it stays inside. */
export async function listFolder(root: string, label: string, skip: readonly string[]): Promise<Entry[]> {
  const skipped = new Set(await Promise.all(skip.map(ownSpelling)));
  const entries: Entry[] = [];
  let listed = 0;

  async function visit(folder: string, above: string[]): Promise<void> {
    for await (const item of await opendir(folder)) {
      if (++listed > MOST_LISTED) throw tooManyFiles(label);
      const path = join(folder, item.name);
      const segments = [...above, printable(item.name).normalize('NFC')];
      if (skipped.has(path) || isClutter(segments) || isClutterFolder(item.name)) continue;
      try {
        const stats = await lstat(path);
        if (stats.isDirectory()) await visit(path, segments);
        else entries.push({ segments, size: stats.size, regular: stats.isFile(), read: () => readFile(path) });
      } catch (error) {
        if (error instanceof InputError) throw error;
        // One unreadable item is that student's trouble, and is told when it is read.
        entries.push({ segments, size: 1, regular: true, read: () => Promise.reject(error) });
      }
    }
  }

  try {
    await visit(await ownSpelling(root), []);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`${label} cannot be read, because ${causeOf(error)}.`);
  }
  return entries;
}
