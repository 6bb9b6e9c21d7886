import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';

/** Writes a list that `sha256sum --check` or `md5sum --check` reads, with paths as seen from `folder`. */
export function writeChecksums(
  list: string,
  algorithm: 'sha256' | 'md5',
  files: string[],
  folder = dirname(list),
): void {
  const lines = files
    .toSorted()
    .map((file) => `${createHash(algorithm).update(readFileSync(file)).digest('hex')}  ${relative(folder, file)}\n`);
  writeFileSync(list, lines.join(''));
}
