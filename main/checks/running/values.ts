import type { Call, Ending } from './protocol';

/** Rows in the lab's order. A 1D board is one row. */
export type Rows = number[][];

/** The largest board that any check plays on, with room for one that has come out the wrong size. */
const LONGEST_SIDE = 24;

/** True and 1.0 are 1, as they are to `show`. */
export function numberIn(value: unknown): number | undefined {
  return typeof value === 'number' || typeof value === 'boolean' ? Number(value) : undefined;
}

export function rowIn(value: unknown): number[] | undefined {
  if (!Array.isArray(value)) return undefined;
  const row = value.map(numberIn);
  return row.every((light) => light !== undefined) ? row : undefined;
}

/** The value as a board, if it is a list of numbers or a list of such lists. */
export function rowsIn(value: unknown): Rows | undefined {
  if (!Array.isArray(value) || value.length === 0 || value.length > LONGEST_SIDE) return undefined;
  const rows = Array.isArray(value[0]) ? value.map(rowIn) : [rowIn(value)];
  return rows.every((row): row is number[] => row !== undefined && row.length <= LONGEST_SIDE) ? rows : undefined;
}

export function sameRows(a: Rows, b: Rows): boolean {
  return sameShape(a, b) && a.every((row, y) => row.every((light, x) => light === b[y][x]));
}

export function sameShape(a: Rows, b: Rows): boolean {
  return a.length === b.length && a.every((row, y) => row.length === b[y].length);
}

export const isOfBits = (rows: Rows): boolean => rows.every((row) => row.every((light) => light === 0 || light === 1));
export const isAllOn = (rows: Rows): boolean => rows.every((row) => row.every((light) => light === 1));

export function returnedBy({ ending }: Call): unknown {
  return ending.kind === 'returned' ? ending.value : undefined;
}

/** One line that is safe in a terminal and in a comment. */
export function oneLine(text: string, most = 120): string {
  const line = text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]+/gu, ' ');
  return line.length > most ? `${line.slice(0, most - 3)}...` : line;
}

/** A value as Python would print it. */
export function pythonText(value: unknown, depth = 0): string {
  if (value === null || value === undefined) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'string') return oneLine(`'${value}'`);
  if (typeof value !== 'object') return String(value);
  if (!Array.isArray(value)) return 'repr' in value && typeof value.repr === 'string' ? oneLine(value.repr) : '{...}';
  if (depth > 4) return '[...]';
  return oneLine(
    `[${value
      .slice(0, 40)
      .map((item) => pythonText(item, depth + 1))
      .join(', ')}]`,
  );
}

/** How a call ended, in words that follow its name. */
export function endingText(ending: Ending): string {
  if (ending.kind === 'returned') return `returned ${pythonText(ending.value)}`;
  if (ending.kind === 'waiting') return 'waited for more input';
  if (ending.kind === 'unfinished') return 'took too long';
  if (ending.kind !== 'raised') return 'never finished';
  return `raised ${oneLine(ending.type)}${ending.message && `: ${errorMessage(ending)}`}`;
}

/** The sentence that these words go into brings its own full stop. */
export const errorMessage = ({ message }: { message: string }): string => oneLine(message.replace(/[.?]$/, ''), 180);
