import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Configuration } from 'electron-builder';
import config from '../../electron.config';
import type { Runtime } from '../../main/system/electron/runtime';
import { ROOT } from '../project';

/** Runs electron-builder for this system, on the runtime that the tests use, and gives the files that it made. */
export function runElectronBuilder(runtime: Runtime, output: string): Promise<string[]> {
  const settings: Configuration = {
    ...config,
    directories: { ...config.directories, output },
    electronDist: runtime.folder,
    electronVersion: readFileSync(join(runtime.folder, 'version'), 'utf8').trim().replace(/^v/, ''),
  };
  return build({ projectDir: ROOT, config: settings, publish: 'never' });
}

/** Where the `dir` target puts the app on Linux. */
export function linuxAppFolder(output: string): string {
  return join(output, process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`);
}
