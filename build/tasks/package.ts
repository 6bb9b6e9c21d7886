// `npm run package`: sets up, builds, and writes this system's installers to release/.
import { rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { version } from '../../package.json';
import { makeArchive } from '../package/archive';
import { linuxAppFolder, runElectronBuilder } from '../package/builder';
import { makeDeb } from '../package/deb';
import { sizeOf } from '../package/files';
import type { LinuxBuild } from '../package/linux-build';
import { ROOT } from '../project';
import { runOrExit, script } from '../setup/commands';
import { hasProgram, prepareMachine } from '../setup/machine';

const output = join(ROOT, 'release');
const runtime = prepareMachine();
// In a process of its own: electron-builder rewrites stack traces, from which Pyodide works out where its files are.
runOrExit(script('build/bundle.ts'));
rmSync(output, { recursive: true, force: true });
const made = await runElectronBuilder(runtime, output);

if (process.platform === 'linux') {
  const build: LinuxBuild = { app: linuxAppFolder(output), output, version, compressed: true };
  made.push(build.app, makeArchive(build));
  if (hasProgram('dpkg-deb')) made.push(makeDeb(build));
  else console.error('No .deb was made, because dpkg-deb is not installed.');
}

const report = (path: string, name: string): void =>
  console.log(`${(sizeOf(path) / 1e6).toFixed(1).padStart(7)} MB  ${name}`);
for (const path of made) report(path, relative(ROOT, path));
report(join(ROOT, 'dist'), 'the app without Electron');
report(runtime.folder, 'a bare Electron, unpacked');
