import fs, { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Storage } from '../storage/storage';
import { emptyFolder } from '../storage/testing/data-folder';
import { renameWhenFreeSync, whenFree } from './held-files';
import { hold, HOLDS_FILES } from './testing/hold';
import { writeUserFile } from './write-file';

const failure = (code: string) => Object.assign(new Error(code), { code, path: 'runtime' });

function savedFile() {
  const folder = emptyFolder();
  writeFileSync(join(folder, 'notes.csv'), 'old');
  return { folder, path: join(folder, 'notes.csv') };
}

test('a save waits for a scanner to let go', HOLDS_FILES, async () => {
  const { path } = savedFile();
  setTimeout(hold(path), 700);
  await writeUserFile(path, 'new');
  expect(readFileSync(path, 'utf8')).toBe('new');
});

test('so does a save in the data folder', HOLDS_FILES, async () => {
  const { folder, path } = savedFile();
  setTimeout(hold(path), 700);
  await new Storage(folder, emptyFolder()).files.write(path, 'new');
  expect(readFileSync(path, 'utf8')).toBe('new');
});

test('a save names the file that stays held, and leaves it whole', HOLDS_FILES, async () => {
  const { folder, path } = savedFile();
  const letGo = hold(path);
  await expect(writeUserFile(path, 'new')).rejects.toThrow('because notes.csv is open in another program');
  letGo();
  expect(readFileSync(path, 'utf8')).toBe('old');
  await vi.waitFor(() => expect(readdirSync(folder)).toEqual(['notes.csv']), 30_000);
});

test('only a held file is tried again', async () => {
  const action = vi.fn().mockRejectedValueOnce(failure('EBUSY')).mockRejectedValue(failure('ENOSPC'));
  await expect(whenFree(action)).rejects.toThrow('ENOSPC');
  expect(action).toHaveBeenCalledTimes(2);
});

test('an unpacked runtime is moved once it is free, and named if it never is', () => {
  const rename = vi.spyOn(fs, 'renameSync').mockReturnValue();
  syncBuiltinESMExports();
  onTestFinished(() => (rename.mockRestore(), syncBuiltinESMExports()));
  const refuse = () => {
    throw failure('EBUSY');
  };
  rename.mockImplementationOnce(refuse).mockImplementationOnce(refuse);
  renameWhenFreeSync('unpacked', 'runtime');
  expect(rename).toHaveBeenCalledTimes(3);
  rename.mockImplementation(refuse);
  expect(() => renameWhenFreeSync('unpacked', 'runtime', 0)).toThrow('because runtime is open in another program');
});
