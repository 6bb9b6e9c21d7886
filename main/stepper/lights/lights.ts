import type { Cell } from '../../../shared/board/board';
import { LIMITS } from '../../../shared/limits';
import type { Lights } from '../../../shared/stepper/view';
import { type Container, isSequence, numberOf, textOf, type Value } from '../recording/value';

/** A list of rows gives its rows, and any other list itself. */
export function rowsIn(list: Container, time: number): Container[] {
  const items = list.itemsAt(time);
  return items.length > 0 && items.every(isSequence) ? items : [list];
}

/** Says so if several rows of a grid are one list, as `[row] * n` makes them. */
export function repeatedRows(list: Container, time: number): string | undefined {
  const rows = rowsIn(list, time);
  const twice = rows.find((row, y) => rows.indexOf(row) < y);
  const places = rows.flatMap((row, y) => (row === twice ? y : []));
  return twice && `Rows ${places.slice(0, -1).join(', ')} and ${places.at(-1)} are one and the same list.`;
}

/** A value as the board that it was at a time, if it is a list that the window can draw. */
export function lightsOf(value: Value, time: number): Lights | undefined {
  if (!isSequence(value) || value.lengthAt(time) === 0) return undefined;
  const rows = rowsIn(value, time);
  if ([value, ...rows].some((list) => list.lengthAt(time) > LIMITS.windowBoardSide)) return undefined;
  return rows.map((row) => row.itemsAt(time).map((item) => numberOf(item) ?? textOf(item, time, 12)));
}

export const cellsOf = (lights: Lights): Cell[] => lights.flatMap((row, y) => row.map((_, x) => ({ x, y })));

export const holdsOnlyBits = (lights: Lights): boolean =>
  lights.every((row) => row.length > 0 && row.every((light) => light === 0 || light === 1));

export const sameShape = (a: Lights, b: Lights): boolean =>
  a.length === b.length && a.every((row, y) => row.length === b[y].length);

export const sameLights = (a: Lights, b: Lights): boolean =>
  sameShape(a, b) && a.every((row, y) => row.every((light, x) => light === b[y][x]));
