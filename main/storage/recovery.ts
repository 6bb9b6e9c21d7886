import { readdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { decodeText } from '../../shared/text/decode';
import { causeOf, errorCode } from '../system/cause';
import { type Decoded, type Format, parseStored } from './format';

export type Reading<T> = (Decoded<T> & { text: string }) | { kind: 'absent' } | { kind: 'unreadable'; cause: string };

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

export function readStored<T>(path: string, format: Format<T>): Reading<T> {
  try {
    const { text } = decodeText(readFileSync(path));
    return { ...parseStored(format, text), text };
  } catch (error) {
    const absent = ['ENOENT', 'ENOTDIR'].includes(errorCode(error) ?? '');
    return absent ? { kind: 'absent' } : { kind: 'unreadable', cause: causeOf(error) };
  }
}

/** The best value to be had from a file and its backup. Nothing that might hold work is ever deleted or overwritten. */
export function recover<T>(path: string, format: Format<T>): Recovered<T> {
  const name = basename(path);
  let damaged = false;
  let hold: string | undefined;
  const told = (recovered: Recovered<T>, outcome: string): Recovered<T> => ({
    ...recovered,
    hold: recovered.hold ?? hold,
    notice: damaged
      ? `The saved file ${name} was damaged${hold ? '' : ' and has been set aside'}. ${outcome}`
      : undefined,
  });

  for (const candidate of [path, backupOf(path)]) {
    const reading = readStored(candidate, format);
    switch (reading.kind) {
      case 'whole':
        if (candidate === path) return { value: reading.value, onDisk: reading.text };
        return told({ value: reading.value, needsRepair: true }, 'The last good copy is in use.');
      case 'newer':
        return { value: format.empty(), hold: `${name} is from a newer version of Lights On, and is left untouched` };
      case 'unreadable':
        return { value: format.empty(), hold: `${name} cannot be read (${reading.cause})` };
      case 'damaged':
        damaged = true;
        hold ??= setAside(candidate);
    }
  }
  return told({ value: format.empty(), needsRepair: damaged }, 'There was no good copy, so it starts afresh.');
}

/** Gives the cause if that fails. */
export function setAside(path: string): string | undefined {
  try {
    renameSync(path, `${path}.damaged-${Date.now()}`);
    return undefined;
  } catch (error) {
    return causeOf(error);
  }
}

/** A kill during a write leaves its temporary file. A recent one may belong to another machine that is still writing. */
export function removeAbandonedWrites(path: string): void {
  try {
    for (const name of readdirSync(dirname(path))) {
      if (!name.startsWith(basename(path)) || !/\.tmp-\w+$/.test(name)) continue;
      const file = join(dirname(path), name);
      if (Date.now() - statSync(file).mtimeMs > ABANDONED_AFTER_MS) rmSync(file);
    }
  } catch {
    // Litter is harmless, and a folder that cannot be written is reported by the next save.
  }
}
