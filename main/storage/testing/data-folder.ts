import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { SECTIONS } from '../../app/sections';
import { Profiles } from '../../profiles/profiles';
import { Storage } from '../storage';

export function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'lights-on-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** One run of the app on a data folder. */
export function openStorage(folder: string, localFolder = emptyFolder()) {
  const notices: string[] = [];
  const storage = new Storage(folder, localFolder).on('notice', (text) => notices.push(text));
  onTestFinished(() => storage.flush());
  return { storage, notices };
}

export function openProfiles(folder: string, id?: string, localFolder?: string) {
  const opened = openStorage(folder, localFolder);
  return {
    ...opened,
    profiles: new Profiles(
      opened.storage,
      async () => SECTIONS,
      () => id,
      () => undefined,
    ),
  };
}
