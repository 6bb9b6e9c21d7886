import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { PACKAGE_ROOT } from './bundle';
import { expandPath } from './policy';

/** Where profiles and settings live: the first of these that is set. */
export function chooseDataFolder(fromFlag: string | undefined, fromPolicy: string | undefined): string {
  const chosen =
    fromFlag ??
    (fromPolicy && expandPath(fromPolicy)) ??
    (process.env.LIGHTS_ON_DATA_DIR || undefined) ??
    portableFolder();
  return canonical(resolve(chosen ?? join(appDataFolder(), 'lights-on')));
}

/** Electron's `appData`, worked out here so that a command under plain Node finds the same profiles as the window. */
function appDataFolder(): string {
  if (process.platform === 'win32') return process.env.APPDATA || join(homedir(), 'AppData', 'Roaming');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return process.env.XDG_CONFIG_HOME || join(homedir(), '.config');
}

/** A folder named `data` beside the executable keeps everything on the USB stick. */
function portableFolder(): string | undefined {
  const folder = join(process.env.PORTABLE_EXECUTABLE_DIR ?? dirname(process.execPath), 'data');
  const isPackaged = PACKAGE_ROOT.endsWith('.asar');
  return isPackaged && existsSync(folder) ? folder : undefined;
}

/** One spelling for a folder, letter case included, even one that is not there yet, so that a second launch knows it for the same. */
function canonical(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(canonical(dirname(path)), basename(path));
  }
}
