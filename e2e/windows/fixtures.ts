import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test as base } from '@playwright/test';
import { MINGW } from '../../build/package/windows-launcher';
import { WINDOWS_NODE, windowsPath } from '../../build/wine/wine';

export { expect } from '@playwright/test';

/** `lights-on` as Windows' Node built it. */
export const LIGHTS_ON = [WINDOWS_NODE, windowsPath(join(process.env.LIGHTS_ON_WINDOWS_COPY!, 'dist/cli.cjs'))];

const folders: string[] = [];
process.on('exit', () => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

export function newFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'lights-on-Élève nº ')));
  return folders.at(-1)!;
}

export function compileStandIn(path: string) {
  mkdirSync(dirname(path), { recursive: true });
  // electron-builder rewrites a program's version, and so needs it to have one.
  const version = '1 VERSIONINFO { BLOCK "StringFileInfo" { BLOCK "040904b0" { VALUE "ProductName", "Electron" } } }';
  const resource = join(newFolder(), 'version.o');
  execFileSync(MINGW.replace('gcc', 'windres'), ['-o', resource], { input: version });
  execFileSync(MINGW, ['-municode', '-mwindows', '-s', join(import.meta.dirname, 'stand-in.c'), resource, '-o', path]);
  return path;
}

/** What stand-in.c printed. */
export function reportIn(text: string) {
  const [folder, program, ...args] = text.split('\n').slice(0, -1);
  return { folder, program, args };
}

export const test = base.extend<{ cwd: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  cwd: ({}, use) => use(newFolder()),
});
