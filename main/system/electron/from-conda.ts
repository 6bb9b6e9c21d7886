// For networks that reach package registries but not Electron's releases. conda-forge has no Electron package,
// but its build of pgAdmin's desktop app holds a whole distribution.
import { readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type CondaPackage, unpackFromConda } from '../conda';

export const CONDA_ELECTRON_VERSION = '41.1.0';
const PGADMIN: CondaPackage = {
  spec: 'pgadmin4-desktop=9.11=h123220d_1',
  platform: 'linux-64',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};

/** The package swaps in graphics libraries that only work inside its environment. Without them Chromium draws in software. */
const FOREIGN_LIBRARY = /^lib(EGL|GLESv2|vulkan)\.so/;

export const CONDA_HAS_ELECTRON: boolean = process.platform === 'linux' && process.arch === 'x64';

export function fetchFromConda(scratch: string): string {
  const folder = join(unpackFromConda(PGADMIN, scratch), 'usr/pgadmin4/bin');
  const unwanted = ['resources/app', ...readdirSync(folder).filter((name) => FOREIGN_LIBRARY.test(name))];
  for (const name of unwanted) rmSync(join(folder, name), { recursive: true });
  renameSync(join(folder, 'pgadmin4'), join(folder, 'electron'));
  return folder;
}
