import { spawnSync } from 'node:child_process';
import { installAdvice, missingLibraries, RUNTIME_PACKAGES, succeeds } from '../../main/system/electron/obstacles';
import { installedRuntime, type Runtime } from '../../main/system/electron/runtime';
import { InputError } from '../../shared/input-error';

/** Something a task needs from a Linux system, and the Debian packages that bring it. */
export interface Need {
  packages: readonly string[];
  isMet(): boolean;
}

export function hasProgram(name: string): boolean {
  return succeeds('sh', '-c', `command -v ${name}`);
}

export function programFrom(debianPackage: string, name = debianPackage): Need {
  return { packages: [debianPackage], isMet: () => hasProgram(name) };
}

function install(packages: string[]): void {
  if (process.getuid?.() !== 0 || !hasProgram('apt-get')) {
    throw new InputError(`Some system packages are missing. ${installAdvice(packages)}`);
  }
  console.error(`Installing system packages: ${packages.join(', ')}`);
  const apt = (...args: string[]): boolean =>
    spawnSync('apt-get', ['-qq', '-o', 'DPkg::Lock::Timeout=300', '-o', 'Dpkg::Use-Pty=0', ...args], {
      stdio: ['ignore', 'ignore', 'inherit'],
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    }).status === 0;
  // One unreachable repository fails the update, but need not fail the install.
  apt('update');
  if (!apt('satisfy', '--yes', '--no-install-recommends', packages.join(', '))) {
    throw new InputError('apt-get could not install them: see its message above.');
  }
}

/** Gets the Electron runtime, and on Linux its libraries and the task's other `needs`, with one call to apt. */
export function prepareMachine(needs: readonly Need[] = []): Runtime {
  const runtime = installedRuntime();
  // Playwright and the `electron` package look here, and would otherwise download a runtime of their own.
  process.env.ELECTRON_OVERRIDE_DIST_PATH = runtime.folder;
  if (process.platform !== 'linux') return runtime;

  const libraries: Need = { packages: RUNTIME_PACKAGES, isMet: () => missingLibraries(runtime).length === 0 };
  const packages = [libraries, ...needs].filter((need) => !need.isMet()).flatMap((need) => need.packages);
  if (packages.length > 0) install(packages);
  return runtime;
}
