import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../shared/input-error';
import { errorCode } from './cause';

export interface CondaPackage {
  /** `NAME=VERSION=BUILD`. */
  spec: string;
  platform: 'linux-64' | 'win-64';
  sha256: string;
}

/** Unpacks one package of conda-forge under `scratch`, with none of its dependencies, and gives its folder. */
export function unpackFromConda({ spec, platform, sha256 }: CondaPackage, scratch: string): string {
  function micromamba(...args: string[]): string {
    const { status, stdout, stderr, error } = spawnSync('micromamba', [...args, '--platform', platform], {
      // An empty package cache, so that the checksum is of a fresh download and nothing is left behind.
      env: { ...process.env, CONDA_PKGS_DIRS: join(scratch, 'packages'), MAMBA_ROOT_PREFIX: join(scratch, 'root') },
      encoding: 'utf8',
    });
    if (errorCode(error) === 'ENOENT') {
      throw new InputError('This needs the program micromamba on the PATH. Install it, and try again.');
    }
    if (status !== 0) throw new InputError(`micromamba failed. ${error?.message ?? stderr.trim()}`);
    return stdout;
  }

  const search = micromamba('search', '--override-channels', '--channel', 'conda-forge', '--json', spec);
  const found = (JSON.parse(search) as { result: { pkgs?: { url: string }[] } }).result.pkgs?.[0];
  if (!found) throw new InputError(`conda-forge does not offer ${spec}.`);

  // An explicit list installs this one file, and only if it has the checksum.
  const [list, environment] = [join(scratch, 'explicit.txt'), join(scratch, 'environment')];
  writeFileSync(list, `@EXPLICIT\n${found.url}#${sha256}\n`);
  micromamba('create', '--yes', '--prefix', environment, '--file', list);
  return environment;
}
