import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { renameWhenFreeSync } from './held-files';

/** Where something that was downloaded is kept between runs. */
export function cacheFolder(name: string): string {
  const { LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  const usual = process.platform === 'darwin' ? 'Library/Caches' : '.cache';
  const caches = (process.platform === 'win32' ? LOCALAPPDATA : XDG_CACHE_HOME) || join(homedir(), usual);
  return join(caches, 'lights-on', name);
}

/**
 * Fills `folder` unless the file `proof` is there. `make` works in an empty folder and gives the path of its result,
 * which appears by one rename, so an interrupted or a simultaneous run leaves no half of one.
 */
export function fillCache(folder: string, proof: string, make: (scratch: string) => string): void {
  if (existsSync(proof)) return;
  mkdirSync(dirname(folder), { recursive: true });
  const scratch = mkdtempSync(`${folder}.partial-`);
  try {
    const made = make(scratch);
    if (existsSync(proof)) return;
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
    renameWhenFreeSync(made, folder);
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
  }
}
