import { join } from 'node:path';
import { app, type BrowserWindow, dialog, type FileFilter } from 'electron';
import { writeUserFile } from '../system/write-file';

interface Choice {
  title: string;
  filters?: FileFilter[];
}

export async function chooseFile(window: BrowserWindow, choice: Choice): Promise<string | undefined> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, { ...choice, properties: ['openFile'] });
  return canceled ? undefined : filePaths[0];
}

export async function chooseFolder(window: BrowserWindow, title: string): Promise<string | undefined> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    title,
    properties: ['openDirectory', 'createDirectory'],
  });
  return canceled ? undefined : filePaths[0];
}

/** Asks where to save, and writes there. Gives the path, or nothing if the person thought better of it. */
export async function saveFile(
  window: BrowserWindow,
  { name, ...choice }: Choice & { name: string },
  data: string | Uint8Array,
): Promise<string | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    ...choice,
    defaultPath: join(documentsFolder(), safeFileName(name)),
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled || !filePath) return undefined;
  await writeUserFile(filePath, data);
  return filePath;
}

function documentsFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    return '';
  }
}

/** A suggested name may hold a student's own text. */
function safeFileName(name: string): string {
  return name.replace(/[<>:"/\\|?*\p{Cc}]/gu, '_').replace(/^\.+/, '_');
}
