import { access, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { app, type BrowserWindow, dialog, type FileFilter, type OpenDialogOptions } from 'electron';
import { legalName } from '../system/legal-name';
import { writeUserFile } from '../system/write-file';

interface Choice {
  title: string;
  filters?: FileFilter[];
}

export function chooseFile(window: BrowserWindow, choice: Choice): Promise<string | undefined> {
  return choose(window, { ...choice, properties: ['openFile'] });
}

export function chooseFolder(window: BrowserWindow, title: string, startIn?: string): Promise<string | undefined> {
  return choose(window, { title, defaultPath: startIn, properties: ['openDirectory', 'createDirectory'] });
}

async function choose(window: BrowserWindow, options: OpenDialogOptions): Promise<string | undefined> {
  const defaultPath = options.defaultPath ?? (await firstFolder());
  const { canceled, filePaths } = await dialog.showOpenDialog(window, { ...options, defaultPath });
  if (canceled || !filePaths[0]) return undefined;
  await rememberFolderOf(filePaths[0]);
  return filePaths[0];
}

/** Asks where to save, and writes there. Gives the path, or nothing if the person thought better of it. */
export async function saveFile(
  window: BrowserWindow,
  { name, ...choice }: Choice & { name: string },
  data: string | Uint8Array,
): Promise<string | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    ...choice,
    // The name may hold a student's own text, and a leading dot would hide the file.
    defaultPath: join(await firstFolder(), legalName(name.replace(/^\.+/, '_'))),
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled || !filePath) return undefined;
  await writeUserFile(filePath, data);
  await rememberFolderOf(filePath);
  return filePath;
}

/** With Chromium's caches, and not in the data folder: that may move between machines, and a path belongs to one. */
const lastFolderNote = (): string => join(app.getPath('userData'), 'last-folder');

function rememberFolderOf(path: string): Promise<void> {
  return writeFile(lastFolderNote(), dirname(path)).catch(() => undefined);
}

/** Where a dialog starts: where the last one ended, if that is still there. Left alone, Electron starts in Downloads. */
async function firstFolder(): Promise<string> {
  try {
    const folder = await readFile(lastFolderNote(), 'utf8');
    await access(folder);
    return folder;
  } catch {
    return documentsFolder();
  }
}

function documentsFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    return '';
  }
}
