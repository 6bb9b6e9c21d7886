import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../../shared/input-error';
import { ROOT } from '../project';

/** MinGW-w64's compiler has this name on Windows and on Linux. */
export const MINGW = 'x86_64-w64-mingw32-gcc';

/** Makes `lights-on.exe`, the command of the Windows packages. */
export function compileWindowsLauncher(output: string): void {
  mkdirSync(dirname(output), { recursive: true });
  const flags = ['-municode', '-static', '-Os', '-s', '-Wall', '-Wextra', '-Wl,--no-insert-timestamp'];
  const source = join(ROOT, 'build/windows/lights-on.c');
  const { status, error } = spawnSync(MINGW, [...flags, source, '-o', output], { stdio: 'inherit' });
  if (error) {
    throw new InputError(
      `The Windows packages hold one small program in C, which needs MinGW-w64's ${MINGW} on the PATH. ` +
        'It is in the package gcc of conda-forge, and in mingw-w64-ucrt-x86_64-gcc of MSYS2.',
    );
  }
  if (status !== 0) throw new InputError(`${source} could not be compiled: see the message above.`);
}
