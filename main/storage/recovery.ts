import { readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type DataFolder, isTemporary } from './data-folder';
import { type Decoded, type Format, parseStored } from './format';

type Reading<T> = (Decoded<T> & { text: string }) | { kind: 'absent' };

export interface Recovered<T> {
  value: T;
  /** The text that the file holds now, if it is whole. */
  onDisk?: string;
  /** Whether the file should be written again at once. */
  needsRepair?: boolean;
  notice?: string;
  /** Set when the file must not be written at all: why. */
  hold?: string;
}

const ABANDONED_AFTER_MS = 60_000;

export const backupOf = (path: string): string => `${path}.backup`;

export function readStored<T>(files: DataFolder, path: string, format: Format<T>): Reading<T> {
  const bytes = files.read(path);
  if (!bytes) return { kind: 'absent' };
  const text = new TextDecoder().decode(bytes);
  return { ...parseStored(format, text), text };
}

/** The best value to be had from a file and its backup. Nothing that might hold work is ever deleted or overwritten. */
export function recover<T>(files: DataFolder, path: string, format: Format<T>): Recovered<T> {
  const name = basename(path);
  const damaged: string[] = [];
  const told = (recovered: Recovered<T>, outcome: string): Recovered<T> => {
    if (damaged.length === 0) return recovered;
    return { ...recovered, notice: `The saved file ${name} was damaged${setAsideAll(damaged)}. ${outcome}` };
  };

  for (const candidate of [path, backupOf(path)]) {
    const reading = readStored(files, candidate, format);
    switch (reading.kind) {
      case 'whole':
        if (candidate === path) return { value: reading.value, onDisk: reading.text };
        return told({ value: reading.value, needsRepair: true }, 'The last good copy is in use.');
      case 'newer':
        return { value: format.empty(), hold: `${name} is from a newer version of Lights On, and is left untouched` };
      case 'damaged':
        damaged.push(candidate);
    }
  }
  return told(
    { value: format.empty(), needsRepair: damaged.length > 0 },
    'There was no good copy, so it starts afresh.',
  );
}

export function setAside(path: string): void {
  renameSync(path, `${path}.damaged-${Date.now()}`);
}

function setAsideAll(paths: string[]): string {
  try {
    paths.forEach(setAside);
    return ' and has been set aside';
  } catch {
    // The next write finds the damage again, and does not go ahead until it is set aside.
    return '';
  }
}

/** A kill during a write leaves its temporary file. A recent one may belong to another machine that is still writing. */
export function removeAbandonedWrites(path: string): void {
  try {
    for (const name of readdirSync(dirname(path))) {
      if (!name.startsWith(basename(path)) || !isTemporary(name)) continue;
      const file = join(dirname(path), name);
      if (Date.now() - statSync(file).mtimeMs > ABANDONED_AFTER_MS) rmSync(file);
    }
  } catch {
    // Litter is harmless, and a folder that cannot be written is reported by the next save.
  }
}
