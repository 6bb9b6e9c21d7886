// What keeps Electron from starting on Linux, and the command that clears it.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Runtime } from './runtime';

/** In Debian's notation for dependencies. Ubuntu 24.04 and Debian 13 renamed some libraries with `t64`. */
export const RUNTIME_PACKAGES: readonly string[] = [
  'libasound2t64 | libasound2',
  'libgbm1',
  'libgtk-3-0t64 | libgtk-3-0',
  'libnss3',
  'libudev1',
  'fonts-dejavu-core',
];

const SET_USER_ID = 0o4000;

export function succeeds(program: string, ...args: string[]): boolean {
  return spawnSync(program, args, { stdio: 'ignore' }).status === 0;
}

export function missingLibraries({ executable }: Runtime): string[] {
  const report = spawnSync('ldd', [executable], { encoding: 'utf8' }).stdout ?? '';
  return [...new Set(report.match(/\S+(?= => not found)/g))];
}

export function installAdvice(packages: readonly string[]): string {
  const command = `sudo sh -c "apt-get update && apt-get satisfy -y '${packages.join(', ')}'"`;
  return `On Debian or Ubuntu, run this and try again:\n\n  ${command}\n`;
}

/** Chromium's sandbox needs user namespaces, which Ubuntu 24.04 withholds, or else a helper that runs as root. */
function sandboxObstacle({ folder }: Runtime): string | undefined {
  const helper = join(folder, 'chrome-sandbox');
  const { mode = 0, uid } = statSync(helper, { throwIfNoEntry: false }) ?? {};
  if (process.getuid?.() === 0 || (uid === 0 && mode & SET_USER_ID)) return undefined;
  if (succeeds('unshare', '--user', '--map-root-user', 'true')) return undefined;
  return (
    "This system does not let Chromium's sandbox start. Run this and try again:\n\n" +
    `  sudo chown root '${helper}' && sudo chmod 4755 '${helper}'\n`
  );
}

export function obstacleTo(runtime: Runtime): string | undefined {
  if (process.platform !== 'linux') return undefined;
  const missing = missingLibraries(runtime);
  if (missing.length === 0) return sandboxObstacle(runtime);
  return `Electron needs ${missing.join(', ')}. ${installAdvice(RUNTIME_PACKAGES)}`;
}
