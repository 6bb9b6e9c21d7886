import { createHash } from 'node:crypto';
import { existsSync, lstatSync, mkdirSync, mkdtempSync, realpathSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { app } from 'electron';
import { expandPath } from '../system/policy';

/** Where profiles and settings live: the first of these that is set. */
export function chooseDataFolder(fromFlag: string | undefined, fromPolicy: string | undefined): string {
  const chosen =
    fromFlag ??
    (fromPolicy && expandPath(fromPolicy)) ??
    (process.env.LIGHTS_ON_DATA_DIR || undefined) ??
    portableFolder();
  return canonical(resolve(chosen ?? join(app.getPath('appData'), 'lights-on')));
}

/**
 * Gives Chromium a private folder on this machine's own disk for its caches and its lock, one for each `key`.
 * In the home folder they fail when that is read-only or full, and two machines that share it lock each other out.
 */
export function keepChromiumLocal(key: string): void {
  const name = createHash('sha256').update(`${hostname()} ${key}`).digest('hex').slice(0, 16);
  try {
    const folder = join(privateTempFolder(), name);
    mkdirSync(folder, { recursive: true });
    app.setPath('userData', folder);
  } catch {
    // With no usable temporary folder, Chromium's usual place is the better chance.
  }
  // A stale shader cache is a known cause of blank windows.
  app.commandLine.appendSwitch('disable-gpu-shader-disk-cache');
}

function privateTempFolder(): string {
  const uid = process.getuid?.();
  const folder = join(tmpdir(), `lights-on-${uid ?? 'cache'}`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const found = lstatSync(folder);
  // On a shared server, someone else may have taken the name first.
  const ours = uid === undefined || (found.isDirectory() && found.uid === uid);
  return ours ? folder : mkdtempSync(`${folder}-`);
}

/** A folder named `data` beside the executable keeps everything on the USB stick. */
function portableFolder(): string | undefined {
  const folder = join(process.env.PORTABLE_EXECUTABLE_DIR ?? dirname(process.execPath), 'data');
  return app.isPackaged && existsSync(folder) ? folder : undefined;
}

/** One spelling for a folder, letter case included, even one that is not there yet, so that a second launch knows it for the same. */
function canonical(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(canonical(dirname(path)), basename(path));
  }
}
