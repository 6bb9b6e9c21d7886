// `npm run package`: sets up, builds, and writes this system's installers and their checksums to release/.
import { rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { installedRuntime } from '../../main/system/electron/runtime';
import { version } from '../../package.json';
import { makeArchive } from '../package/archive';
import { linuxAppFolder, runElectronBuilder } from '../package/builder';
import { writeChecksums } from '../package/checksums';
import { makeDeb } from '../package/deb';
import { sizeOf } from '../package/files';
import type { LinuxBuild } from '../package/linux-build';
import { ROOT } from '../project';
import { runOrExit, script } from '../setup/commands';
import { hasProgram } from '../setup/machine';

const output = join(ROOT, 'release');
// A Mac's own runtime is for one processor, and electron-builder would copy it without its licences.
const runtime = process.platform === 'darwin' ? undefined : installedRuntime();
// In a process of its own: electron-builder rewrites stack traces, from which Pyodide works out where its files are.
runOrExit(script('build/bundle.ts'));
rmSync(output, { recursive: true, force: true, maxRetries: 10 });
const packages = await runElectronBuilder(output, runtime);
const report = (path: string, name = relative(ROOT, path)): void =>
  console.log(`${(sizeOf(path) / 1e6).toFixed(1).padStart(7)} MB  ${name}`);

if (process.platform === 'linux') {
  const build: LinuxBuild = { app: linuxAppFolder(output), output, version, compressed: true };
  packages.push(makeArchive(build));
  if (hasProgram('dpkg-deb')) packages.push(makeDeb(build));
  else console.error('No .deb was made, because dpkg-deb is not installed.');
  report(build.app);
}

for (const path of packages) report(path);
report(join(ROOT, 'dist'), 'the app without Electron');
if (runtime) report(runtime.folder, 'a bare Electron, unpacked');

const system = { win32: 'win', darwin: 'mac' }[process.platform as string] ?? process.platform;
const checksums = join(output, `lights-on-${version}-${system}.sha256`);
writeChecksums(checksums, 'sha256', packages);
console.log(`Their checksums are in ${relative(ROOT, checksums)}.`);
