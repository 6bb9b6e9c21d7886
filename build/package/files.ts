import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';

export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}

/** The bytes in a file, or in all the files under a folder. */
export function sizeOf(path: string): number {
  const files = statSync(path).isDirectory() ? filesUnder(path) : [path];
  return files.reduce((sum, file) => sum + statSync(file).size, 0);
}

/** Lets every user read what is under `folder`, whatever the umask of the one who builds it. */
export function openToAll(folder: string): void {
  execFileSync('chmod', ['-R', 'u+w,go-w,a+rX', folder]);
}

export function inScratchFolder(parent: string, work: (scratch: string) => void): void {
  const scratch = mkdtempSync(join(parent, 'scratch-'));
  try {
    work(scratch);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
