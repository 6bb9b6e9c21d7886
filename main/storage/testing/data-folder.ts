import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { SECTIONS } from '../../app/sections';
import { Profiles } from '../../profiles/profiles';
import { Storage } from '../storage';

export function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'lights-on-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** One run of the app on a data folder. */
export function openStorage(folder: string) {
  const notices: string[] = [];
  const storage = new Storage(folder, { notice: (text) => notices.push(text), problemChanged: () => undefined });
  onTestFinished(() => storage.flush());
  return { storage, notices };
}

export function openProfiles(folder: string, id?: string) {
  const opened = openStorage(folder);
  return {
    ...opened,
    profiles: new Profiles(
      opened.storage,
      async () => SECTIONS,
      id,
      () => undefined,
    ),
  };
}
