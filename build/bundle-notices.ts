// The licence notices of everything that ends up in `dist`, gathered from the build itself so that none is forgotten.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Plugin } from 'vite';
import { filesEndingIn, ROOT } from './project';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const bundledPackages = new Set<string>();

/** Notes each package that gives a bundle code, styles or fonts. */
export function notePackages(): Plugin {
  return {
    name: 'note-packages',
    generateBundle(_options, bundle) {
      for (const output of Object.values(bundle)) {
        for (const source of output.type === 'chunk' ? output.moduleIds : output.originalFileNames) {
          const path = source.replaceAll('\\', '/');
          const folder = PACKAGE_FOLDER.exec(path)?.[0];
          if (folder) bundledPackages.add(folder.slice(folder.indexOf('node_modules/')));
        }
      }
    },
  };
}

interface Manifest {
  name: string;
  version: string;
  license: string;
  dependencies?: Record<string, string>;
}

const manifestOf = (path: string): Manifest => JSON.parse(readFileSync(join(ROOT, path, 'package.json'), 'utf8'));

/** Some packages come with their dependencies already bundled in, where our build cannot see them. */
function withDependencies(paths: Iterable<string>): string[] {
  const all = new Set(paths);
  for (const path of all) {
    for (const name of Object.keys(manifestOf(path).dependencies ?? {})) {
      const places = [`${path}/node_modules/${name}`, `node_modules/${name}`];
      const found = places.find((place) => existsSync(join(ROOT, place)));
      if (found && !name.startsWith('@types/')) all.add(found);
    }
  }
  return [...all].sort();
}

const section = (title: string, text: string): string => `${'='.repeat(80)}\n${title}\n\n${text.trim()}\n`;

function packageNotice(path: string): string {
  const folder = join(ROOT, path);
  const manifest = manifestOf(path);
  const texts = readdirSync(folder)
    .filter((name) => /^(licen[cs]e|copying|notice)/i.test(name))
    .map((name) => readFileSync(join(folder, name), 'utf8'));
  const fallback = `Published under the licence ${manifest.license}.`;
  return section(`${manifest.name} ${manifest.version} (${manifest.license})`, texts.join('\n') || fallback);
}

/** build/licences holds what is compiled into Pyodide, whose package brings no notices of its own. */
export function writeNotices(): void {
  const sections = [
    'Lights On is built with the software below. The notices of Electron and Chromium come with their own files,\n' +
      'as LICENSE.electron.txt and LICENSES.chromium.html.\n',
    ...withDependencies(bundledPackages).map(packageNotice),
    ...filesEndingIn('build/licences', '.txt').map((file) =>
      section(basename(file, '.txt'), readFileSync(file, 'utf8')),
    ),
  ];
  writeFileSync(join(ROOT, 'dist/THIRD-PARTY-NOTICES.txt'), sections.join('\n'));
}
