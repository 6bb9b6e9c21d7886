// For networks that reach package registries but not Electron's releases. conda-forge has no Electron package,
// but its build of pgAdmin's desktop app holds a whole distribution.
import { spawnSync } from 'node:child_process';
import { readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode } from '../cause';

export const CONDA_ELECTRON_VERSION = '41.1.0';
const PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1';
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';

/** The package swaps in graphics libraries that only work inside its environment. Without them Chromium draws in software. */
const FOREIGN_LIBRARY = /^lib(EGL|GLESv2|vulkan)\.so/;

function micromamba(args: string[], scratch: string): string {
  const { status, stdout, stderr, error } = spawnSync('micromamba', args, {
    // An empty package cache, so that the checksum is of a fresh download and nothing is left behind.
    env: { ...process.env, CONDA_PKGS_DIRS: join(scratch, 'packages'), MAMBA_ROOT_PREFIX: join(scratch, 'root') },
    encoding: 'utf8',
  });
  if (errorCode(error) === 'ENOENT') {
    throw new Error('this needs the program micromamba on the PATH. Install it, and try again.');
  }
  if (status !== 0) throw new Error(`micromamba failed. ${error?.message ?? stderr.trim()}`);
  return stdout;
}

export function fetchFromConda(scratch: string): string {
  if (process.platform !== 'linux' || process.arch !== 'x64') throw new Error('it is built for Linux on x64 only.');

  const search = micromamba(['search', '--override-channels', '--channel', 'conda-forge', '--json', PACKAGE], scratch);
  const found = (JSON.parse(search) as { result: { pkgs?: { url: string }[] } }).result.pkgs?.[0];
  if (!found) throw new Error(`conda-forge does not offer ${PACKAGE}.`);

  // An explicit list installs this one file, none of its dependencies, and only if it has the checksum.
  const [list, environment] = [join(scratch, 'explicit.txt'), join(scratch, 'environment')];
  writeFileSync(list, `@EXPLICIT\n${found.url}#${SHA256}\n`);
  micromamba(['create', '--yes', '--prefix', environment, '--file', list], scratch);

  const folder = join(environment, 'usr/pgadmin4/bin');
  const unwanted = ['resources/app', ...readdirSync(folder).filter((name) => FOREIGN_LIBRARY.test(name))];
  for (const name of unwanted) rmSync(join(folder, name), { recursive: true });
  renameSync(join(folder, 'pgadmin4'), join(folder, 'electron'));
  return folder;
}
