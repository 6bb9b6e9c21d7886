import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { AfterPackContext, WinPackager } from 'electron-builder';
import { InputError } from '../../shared/input-error';
import { compileWindowsLauncher } from './windows-launcher';

const RUNTIME_LICENCES = ['LICENSE.electron.txt', 'LICENSES.chromium.html'];

/** Finishes the app's folder, before it is signed and put into installers. */
export async function afterPack({ appOutDir, packager, electronPlatformName }: AfterPackContext): Promise<void> {
  const resources = packager.getResourcesDir(appOutDir);
  rmSync(join(resources, 'default_app.asar'), { force: true });

  // On macOS, whatever lies beside the .app is not shipped.
  const licences = electronPlatformName === 'darwin' ? resources : appOutDir;
  const missing = RUNTIME_LICENCES.filter((name) => !existsSync(join(licences, name)));
  if (missing.length > 0) throw new InputError(`Electron may not be shipped without ${missing.join(' and ')}.`);

  if (electronPlatformName === 'win32') {
    const launcher = join(appOutDir, 'bin', 'lights-on.exe');
    compileWindowsLauncher(launcher);
    // electron-builder looks for programs to sign only at the top of the folder.
    await (packager as WinPackager).signIf(launcher);
  }
}
