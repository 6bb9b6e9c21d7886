import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type CliOptions, type Configuration } from 'electron-builder';
import config from '../../electron.config';
import type { Runtime } from '../../main/system/electron/runtime';
import { ROOT } from '../project';

/** A workflow sets a secret that nobody has given to "", and electron-builder would try to sign with that. */
function forgetEmptySecrets(): void {
  for (const [name, value] of Object.entries(process.env)) {
    if (/^((WIN_)?CSC|APPLE)_/.test(name) && value === '') Reflect.deleteProperty(process.env, name);
  }
}

/** electron-builder takes no `include` for the portable .exe, but does let its commands for NSIS be added to. */
async function amendPortableScript(options: unknown): Promise<boolean> {
  if (Array.isArray(options) && 'REQUEST_EXECUTION_LEVEL' in options[0]) {
    options[1]['!include'] = `"${join(ROOT, 'build/windows/portable.nsh')}"`;
  }
  return false;
}

/** What electron-builder is asked. With no `runtime`, it downloads Electron itself, for each processor that it needs. */
export function builderOptions(output: string, runtime?: Runtime): CliOptions & { config: Configuration } {
  const settings: Configuration = {
    ...config,
    directories: { ...config.directories, output },
    ...(runtime && {
      electronDist: runtime.folder,
      electronVersion: readFileSync(join(runtime.folder, 'version'), 'utf8').trim().replace(/^v/, ''),
    }),
  };
  return { projectDir: ROOT, config: settings, publish: 'never', effectiveOptionComputed: amendPortableScript };
}

/** Runs electron-builder for this system, and gives the files that it made. */
export function runElectronBuilder(output: string, runtime?: Runtime): Promise<string[]> {
  forgetEmptySecrets();
  return build(builderOptions(output, runtime));
}

/** Where the `dir` target puts the app on Linux. */
export function linuxAppFolder(output: string): string {
  return join(output, process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`);
}
