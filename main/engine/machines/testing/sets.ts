import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Machine } from '../../../../shared/machines/machine';
import { parseMachine } from '../../../../shared/machines/machine-text';

export const SET_NAMES = [
  'example',
  'puzzle',
  'pitfalls',
  'tricky',
  'tall',
  'wide',
  'huge-targets',
  'large',
  'hard',
] as const;
/** `largest` is one machine at the limits, whose answer is not known. */
export type SetName = (typeof SET_NAMES)[number] | 'largest';

export const setPath = (name: SetName): string => join(import.meta.dirname, '../samples', `${name}.txt`);
export const setText = (name: SetName): string => readFileSync(setPath(name), 'utf8');
export const setLines = (name: SetName): string[] => setText(name).trim().split('\n');
export const setMachines = (name: SetName): Machine[] => setLines(name).map(parseMachine);

/** For each machine, a count, `none` for unreachable, or `-` for not known. */
export function setAnswers(name: SetName): { lights: string; counters: string }[] {
  const rows = readFileSync(setPath(name).replace(/txt$/, 'answers.tsv'), 'utf8').trim().split('\n');
  return rows.map((row) => row.split('\t')).map(([lights, counters]) => ({ lights, counters }));
}
