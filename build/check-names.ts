// Windows and macOS ignore letter case in file names, and Linux does not, so these faults cannot be seen on Linux.
import { posix } from 'node:path';
import { legalName } from '../main/system/legal-name';

/** What a bundler adds to an import in search of its file. */
const ENDINGS = ['', '.ts', '.js', '.json', '/index.ts', '/index.js'];
const RELATIVE_PATH = /(?<=['"])\.\.?\/[^'"\s?]+/g;
const SOURCE = /\.(ts|js|svelte|css|html)$/;

const withFolders = (path: string): string[] => path.split('/').map((_, at, all) => all.slice(0, at + 1).join('/'));

/** What would go wrong on another system with these files, whose paths have forward slashes. */
export function nameProblems(files: readonly string[], read: (file: string) => string): string[] {
  const problems: string[] = [];
  const spellings = new Map<string, string>();
  for (const path of new Set(files.flatMap(withFolders))) {
    const other = spellings.get(path.toLowerCase());
    if (other) problems.push(`${other} and ${path} differ only in letter case.`);
    else spellings.set(path.toLowerCase(), path);
    if (legalName(posix.basename(path)) !== posix.basename(path)) problems.push(`Windows does not allow ${path}.`);
  }

  const isFile = new Set(files);
  for (const file of files.filter((path) => SOURCE.test(path))) {
    for (const imported of read(file).match(RELATIVE_PATH) ?? []) {
      for (const wanted of ENDINGS.map((ending) => posix.join(posix.dirname(file), imported) + ending)) {
        const found = spellings.get(wanted.toLowerCase()) ?? wanted;
        if (found === wanted || !isFile.has(found)) continue;
        problems.push(`${file} imports ${imported}, which differs from ${found} only in letter case.`);
      }
    }
  }
  return problems;
}
