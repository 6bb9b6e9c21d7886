import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder } from '../../build/package/files';
import { expect, test as base } from '../harness/app';
import type { InstalledApp } from './installed-app';
import { LabUser } from './user';

export { expect };

export const test = base.extend<{ lab: string; user: LabUser; neighbour: LabUser }>({
  /** A folder that every user can enter, with a temporary folder that they share. */
  lab: async ({ scratch }, use) => {
    chmodSync(scratch, 0o755);
    mkdirSync(join(scratch, 'tmp'));
    chmodSync(join(scratch, 'tmp'), 0o1777);
    await use(scratch);
  },
  user: async ({ lab }, use) => {
    const user = new LabUser(lab, 1);
    await use(user);
    await user.logOut();
  },
  neighbour: async ({ lab }, use) => {
    const user = new LabUser(lab, 2);
    await use(user);
    await user.logOut();
  },
});

/** What build/tasks/test-installed.ts made for the sealed machine. `layers` holds every change to the system. */
export function sealedMachine(): { layers: string; deb: string; newerDeb: string } {
  return JSON.parse(process.env.LIGHTS_ON_SEALED!);
}

/** Runs a program as the tests' own user, and gives its output. */
export function output(program: string, ...args: string[]) {
  return execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe' });
}

/** Leaves out what only takes time here: waiting for the disk, and other packages' rebuilding of their indexes. */
export function dpkg(...args: string[]) {
  return output('dpkg', '--force-unsafe-io', '--no-triggers', ...args);
}

/** What the triggers of the desktop's own packages do after an install or a removal. */
export function updateDesktop() {
  execFileSync('update-mime-database', ['/usr/share/mime'], { env: { ...process.env, PKGSYSTEM_ENABLE_FSYNC: '0' } });
  output('update-desktop-database', '/usr/share/applications');
}

export const SELF_TEST_PASSED = /^ok +policy .+\nok +window .+\nok +light .+\nok +saving .+\nok +python .+\n$/;

export function contentsOf(folder: string) {
  return filesUnder(folder).map((file) => [file, readFileSync(file, 'utf8')]);
}

export function isSaved(dataFolder: string) {
  return expect(() => expect(readdirSync(dataFolder)).toContain('profiles')).toPass();
}

/** Chromium's sandbox puts a renderer under a filter of system calls, in a process namespace of its own. */
export async function expectSandboxed(app: InstalledApp) {
  const [renderer] = await app.rendererIds();
  const status = readFileSync(`/proc/${renderer}/status`, 'utf8');
  expect(status).toMatch(/^Seccomp:\s+2$/m);
  expect(status).toMatch(/^NSpid:\s+\d+\s+\d+/m);
}
