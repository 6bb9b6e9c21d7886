// `npm run test:installed [-- PLAYWRIGHT ARGUMENTS]`: packages what is in `dist`, and tests it as installed.
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { succeeds } from '../../main/system/electron/obstacles';
import { version } from '../../package.json';
import { makeArchive } from '../package/archive';
import { linuxAppFolder, runElectronBuilder } from '../package/builder';
import { makeDeb } from '../package/deb';
import type { LinuxBuild } from '../package/linux-build';
import { ROOT } from '../project';
import { playwright, runOrExit } from '../setup/commands';
import { A_DISPLAY, VIRTUAL_SCREENS } from '../setup/display';
import { hasProgram, type Need, prepareMachine, programFrom } from '../setup/machine';

const PLAYWRIGHT = playwright('e2e/installed', ...process.argv.slice(2));
/** The one dependency of the .deb that Electron itself starts without. */
const FONTS: Need = { packages: ['fonts-dejavu-core'], isMet: () => existsSync('/usr/share/doc/fonts-dejavu-core') };

const SEALED_MACHINE: Need[] = [
  FONTS,
  programFrom('iproute2', 'ip'),
  programFrom('desktop-file-utils', 'desktop-file-validate'),
  programFrom('libglib2.0-bin', 'gio'),
  programFrom('x11-utils', 'xwininfo'),
];

function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'lights-on-installed-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  chmodSync(folder, 0o755);
  return folder;
}

/** Unpacks the archive under a name as awkward as a real stick's, and gives its launcher. */
function unpack(archive: string, scratch: string): string {
  const stick = join(scratch, 'Clé USB (salle 2)');
  mkdirSync(stick, { mode: 0o755 });
  execFileSync('tar', ['--extract', '--file', archive, '--directory', stick]);
  return join(stick, readdirSync(stick)[0], 'lights-on');
}

async function testLinuxPackages(): Promise<void> {
  const mayInstall = process.getuid?.() === 0 && hasProgram('dpkg');
  const runtime = prepareMachine([A_DISPLAY, VIRTUAL_SCREENS, ...(mayInstall ? SEALED_MACHINE : [])]);

  const output = scratchFolder();
  await runElectronBuilder(output, runtime);
  const build: LinuxBuild = { app: linuxAppFolder(output), output, version, compressed: false };
  const portable = (process.env.LIGHTS_ON_PORTABLE = unpack(makeArchive(build), output));

  const layers = scratchFolder();
  const sealed = ['--mount', '--net', 'sh', join(ROOT, 'build/package/sealed-machine.sh'), layers];
  if (mayInstall && succeeds('unshare', ...sealed, 'true')) {
    console.log('Testing the installed .deb and the portable archive, as ordinary users with no network.');
    const debs = [version, `${version}+next`].map((version) => makeDeb({ ...build, version }));
    process.env.LIGHTS_ON_SEALED = JSON.stringify({ layers, deb: debs[0], newerDeb: debs[1] });
    process.env.LIGHTS_ON_INSTALLED = '/usr/bin/lights-on';
    runOrExit(['unshare', ...sealed, ...PLAYWRIGHT]);
  } else {
    console.log('Testing the unpacked portable archive only: installing the .deb takes root, dpkg and namespaces.');
    process.env.LIGHTS_ON_INSTALLED = portable;
    runOrExit(PLAYWRIGHT);
  }
}

if (process.env.LIGHTS_ON_INSTALLED) {
  console.log(`Testing ${process.env.LIGHTS_ON_INSTALLED}.`);
  runOrExit(PLAYWRIGHT);
} else if (process.platform === 'linux') {
  await testLinuxPackages();
} else {
  console.log('No installed build was tested. Install one, and set LIGHTS_ON_INSTALLED to its executable.');
}
