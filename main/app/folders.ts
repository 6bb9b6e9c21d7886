import { createHash } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { app } from 'electron';
import { privateTempFolder } from './private-temp-folder';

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
