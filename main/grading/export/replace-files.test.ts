import { promises, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { emptyFolder } from '../../storage/testing/data-folder';
import { replaceFiles } from './replace-files';

test('whichever rename fails, the old files are whole, and at no moment are old and new mixed', async () => {
  const disk = { beforeRename() {} };
  const { rename } = promises;
  const spy = vi
    .spyOn(promises, 'rename')
    .mockImplementation(async (from, to) => (disk.beforeRename(), rename(from, to)));
  syncBuiltinESMExports();
  onTestFinished(() => (spy.mockRestore(), syncBuiltinESMExports()));

  const files = new Map(['a', 'b', 'c'].map((name) => [name, () => 'new']));
  const old = { a: 'old', b: 'old', stale: 'old' };
  let failures = 0;
  for (let failAt = 1, isDone = false; !isDone; failAt++) {
    const folder = emptyFolder();
    const contents = () =>
      Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
    for (const name of Object.keys(old)) writeFileSync(join(folder, name), 'old');
    let renames = 0;
    let wasMixed = false;
    disk.beforeRename = () => {
      wasMixed ||= new Set(['a', 'b', 'c', 'stale'].flatMap((name) => contents()[name] ?? [])).size > 1;
      if (++renames === failAt) throw Object.assign(new Error(), { code: 'EIO' });
    };
    const failure = await replaceFiles(folder, files, ['stale']).catch((error) => error);
    expect(wasMixed).toBe(false);
    expect(contents()).toEqual(failure ? old : { a: 'new', b: 'new', c: 'new', 'earlier-stale': 'old' });
    if (failure) failures++;
    isDone = renames < failAt;
  }
  expect(failures).toBe(6);
});
