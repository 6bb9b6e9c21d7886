import { readFileSync } from 'node:fs';
import { blankBoard } from '../../../../shared/board/board';
import { unwrapped } from '../../../../shared/board/puzzle';

/** The rows of a table in `samples`, without its heading. */
export function figures(name: string): string[][] {
  const text = readFileSync(new URL(`../samples/${name}.tsv`, import.meta.url), 'utf8');
  return text
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split('\t'));
}

export const numbers = (name: string) => figures(name).map((row) => row.map(Number));
export const square = (side: number, wrap = false) => ({ width: side, height: side, wrap });
export const allOff = (width: number, height = width) => unwrapped(blankBoard({ width, height }));
