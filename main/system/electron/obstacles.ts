// What keeps Electron from starting on Linux, and the commands that clear it.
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

/** Something that only root can put right. */
export interface Obstacle {
  problem: string;
  /** A line of shell, for root. */
  cure: string;
}

export function succeeds(program: string, ...args: string[]): boolean {
  return spawnSync(program, args, { stdio: 'ignore' }).status === 0;
}

export function missingLibraries({ executable }: Runtime): string[] {
  const report = spawnSync('ldd', [executable], { encoding: 'utf8' }).stdout ?? '';
  return [...new Set(report.match(/\S+(?= => not found)/g))];
}

const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

export function missingPackages(packages: readonly string[]): Obstacle {
  const apt = 'DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300';
  return {
    problem: `These packages of Debian and Ubuntu, or their like, are needed: ${packages.join(', ')}.`,
    // One unreachable repository fails the update, but need not fail the install.
    cure: `${apt} update; ${apt} satisfy --yes --no-install-recommends "${packages.join(', ')}"`,
  };
}

/** Chromium's sandbox needs user namespaces, which Ubuntu 24.04 withholds, or else a helper that runs as root. */
export function sandboxObstacles({ folder }: Runtime): Obstacle[] {
  const helper = join(folder, 'chrome-sandbox');
  const { mode = 0, uid } = statSync(helper, { throwIfNoEntry: false }) ?? {};
  if (process.getuid?.() === 0 || (uid === 0 && mode & SET_USER_ID)) return [];
  if (succeeds('unshare', '--user', '--map-root-user', 'true')) return [];
  return [
    {
      problem: "This system does not let Chromium's sandbox start without a helper that belongs to root.",
      cure: `chown root ${quoted(helper)} && chmod 4755 ${quoted(helper)}`,
    },
  ];
}

export function obstaclesTo(runtime: Runtime): Obstacle[] {
  if (process.platform !== 'linux') return [];
  const libraries = missingLibraries(runtime).length > 0 ? [missingPackages(RUNTIME_PACKAGES)] : [];
  return [...libraries, ...sandboxObstacles(runtime)];
}

/** One script for all of them, so that a password is asked for once. */
export const cureOf = (obstacles: readonly Obstacle[]): string => obstacles.map(({ cure }) => cure).join(' && ');

export function adviceOn(obstacles: readonly Obstacle[]): string {
  const problems = obstacles.map(({ problem }) => problem).join('\n');
  return `${problems}\nThis command puts that right:\n\n  sudo sh -c ${quoted(cureOf(obstacles))}\n`;
}
