import { execFileSync } from 'node:child_process';
import { copyFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../project';
import { inScratchFolder, openToAll } from './files';
import type { LinuxBuild } from './linux-build';

/** The portable archive. It holds no links, which a USB stick's file system could not keep. */
export function makeArchive({ app, output, version, compressed }: LinuxBuild): string {
  const name = `lights-on-${version}-linux-${process.arch}`;
  const archive = join(output, compressed ? `${name}.tar.gz` : `${name}.tar`);
  inScratchFolder(output, (scratch) => {
    cpSync(app, join(scratch, name), { recursive: true, dereference: true });
    copyFileSync(join(ROOT, 'build/linux/portable-readme.txt'), join(scratch, name, 'README.txt'));
    openToAll(scratch);
    const options = ['--auto-compress', '--owner=0', '--group=0', '--sort=name'];
    execFileSync('tar', ['--create', '--file', archive, ...options, name], { cwd: scratch });
  });
  return archive;
}
