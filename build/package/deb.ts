import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { RUNTIME_PACKAGES } from '../../main/system/electron/obstacles';
import { desktopName } from '../../package.json';
import { filesEndingIn, ROOT } from '../project';
import { writeChecksums } from './checksums';
import { filesUnder, inScratchFolder, openToAll, sizeOf } from './files';
import type { LinuxBuild } from './linux-build';
import { desktopEntry, mimeTypes } from './linux-desktop';
import { manPage } from './man-page';

const APP = 'usr/lib/lights-on';
const ARCHITECTURE = process.arch === 'x64' ? 'amd64' : process.arch;
// A package must name an address, and the project has none.
const MAINTAINER = 'The Lights On contributors <lights-on@example.org>';

function control(version: string, bytes: number): string {
  return `Package: lights-on
Version: ${version}
Architecture: ${ARCHITECTURE}
Maintainer: ${MAINTAINER}
Installed-Size: ${Math.ceil(bytes / 1024)}
Depends: libc6 (>= 2.25), ${RUNTIME_PACKAGES.join(', ')}
Suggests: fonts-noto-core, fonts-noto-cjk
Section: education
Priority: optional
Description: classroom software for the Lights On lab
 Students play the puzzle, ask why a board can or cannot be solved, and write
 and check the lab's Python. Teachers present the lesson and grade a class.
 It needs no network, and brings its own Python.
`;
}

const copyright = (): string => `${readFileSync(join(ROOT, 'LICENSE'), 'utf8')}
The software that Lights On includes has its own notices:
  /${APP}/resources/THIRD-PARTY-NOTICES.txt
  /${APP}/LICENSE.electron.txt
  /${APP}/LICENSES.chromium.html
`;

/** Lays the package's files out under `root`, as they will be installed. */
function layOut(root: string, { app, version }: LinuxBuild): void {
  const place = (path: string): string => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    return join(root, path);
  };
  const copy = (file: string, path: string): void => cpSync(join(ROOT, 'build/linux', file), place(path));

  cpSync(app, place(APP), { recursive: true });
  symlinkSync('../lib/lights-on/lights-on', place('usr/bin/lights-on'));
  writeFileSync(place(`usr/share/applications/${desktopName}`), desktopEntry());
  writeFileSync(place('usr/share/mime/packages/lights-on.xml'), mimeTypes());
  copy('apparmor-profile', 'usr/share/lights-on/apparmor-profile');
  copy('../icons/icon.svg', 'usr/share/icons/hicolor/scalable/apps/lights-on.svg');
  for (const icon of filesEndingIn('build/icons', '.png')) {
    cpSync(icon, place(`usr/share/icons/hicolor/${basename(icon, '.png')}/apps/lights-on.png`));
  }
  writeFileSync(place('usr/share/man/man1/lights-on.1.gz'), gzipSync(manPage(version), { level: 9 }));
  writeFileSync(place('usr/share/doc/lights-on/copyright'), copyright());

  const [files, description] = [filesUnder(root), control(version, sizeOf(root))];
  writeChecksums(place('DEBIAN/md5sums'), 'md5', files, root);
  writeFileSync(place('DEBIAN/control'), description);
  for (const script of ['postinst', 'prerm']) copy(script, `DEBIAN/${script}`);

  openToAll(root);
  // Where user namespaces are withheld, this helper makes Chromium's sandbox, and must run as root to do it.
  chmodSync(join(root, APP, 'chrome-sandbox'), 0o4755);
}

export function makeDeb(build: LinuxBuild): string {
  const deb = join(build.output, `lights-on_${build.version}_${ARCHITECTURE}.deb`);
  const compression = build.compressed ? ['-Zzstd', '-z12'] : ['-Znone'];
  inScratchFolder(build.output, (root) => {
    layOut(root, build);
    execFileSync('dpkg-deb', ['--root-owner-group', ...compression, '--build', root, deb]);
  });
  return deb;
}
