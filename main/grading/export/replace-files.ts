import { lstat, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../../shared/input-error';
import { causeOf, errorCode, mayBeHeld } from '../../system/cause';
import { untilFree, whenFree } from '../../system/held-files';
import { makeFolder } from '../../system/write-file';

export type Content = string | AsyncIterable<string | Uint8Array>;

const draftName = (name: string): string => `.${name}.part`;
const asideName = (name: string): string => `.${name}.old`;
const outdatedName = (name: string): string => `earlier-${name}`;

/** Every name that replacing a file may write to or delete. */
export const namesTouchedFor = (name: string): string[] => [name, draftName(name), asideName(name), outdatedName(name)];

/**
 * Replaces all of `files` or, after a failure, none. Every old file leaves before the first new one arrives, so even a
 * kill cannot mix them. Those named in `outdated` have no successor, and are renamed so as not to pass for new.
 */
export async function replaceFiles(
  folder: string,
  files: ReadonlyMap<string, () => Content | Promise<Content>>,
  outdated: readonly string[],
): Promise<void> {
  const names = [...files.keys()];
  const moves: [from: string, to: string][] = [];
  const remove = (name: string): Promise<void> => whenFree(() => rm(join(folder, name), { force: true }));
  const move = (from: string, to: string): Promise<void> =>
    whenFree(() => rename(join(folder, from), join(folder, to)));
  let current = '';
  try {
    await makeFolder(folder);
    for (const [name, content] of files) {
      // A leftover could be a link, and nothing may be written through one.
      await remove(draftName((current = name)));
      await writeFile(join(folder, draftName(name)), await content(), { flag: 'wx' });
    }
    const planned: [name: string, from: string, to: string][] = [];
    for (const name of [...names, ...outdated]) {
      const old = await lstat(join(folder, (current = name))).catch(() => undefined);
      if (old?.isDirectory()) throw Object.assign(new Error(name), { code: 'EISDIR' });
      if (!old) continue;
      await untilFree(join(folder, name));
      planned.push([name, name, files.has(name) ? asideName(name) : outdatedName(name)]);
    }
    planned.push(...names.map((name): (typeof planned)[number] => [name, draftName(name), name]));
    for (const [name, from, to] of planned) {
      current = name;
      await move(from, to);
      moves.push([from, to]);
    }
  } catch (error) {
    for (const [from, to] of moves.reverse()) await move(to, from).catch(() => undefined);
    await Promise.allSettled(names.map((name) => remove(draftName(name))));
    if (!errorCode(error)) throw error;
    const hint = mayBeHeld(error) ? ' Close it, and try again.' : '';
    throw new InputError(`${join(folder, current)} cannot be written, because ${causeOf(error)}.${hint}`);
  }
  await Promise.allSettled(names.map((name) => remove(asideName(name))));
}
