import * as v from 'valibot';

export const CHECK_NAMES = [
  'allOnes',
  'count',
  'game1d',
  'randBL',
  'game2d',
  'rectangles',
  'autoplay1d',
  'autoplay2d',
] as const;
export const CheckNameSchema = v.picklist(CHECK_NAMES);
export type CheckName = (typeof CHECK_NAMES)[number];

export const CHECK_TITLES: Record<CheckName, string> = {
  allOnes: 'allOnes spots a win',
  count: 'The game counts its moves',
  game1d: 'A click flips its neighbours',
  randBL: 'randBL makes a fair row',
  game2d: 'The game works on a square',
  rectangles: 'The game works on a rectangle',
  autoplay1d: 'The computer plays a row',
  autoplay2d: 'The computer plays a grid',
};

/** One value for each check, in the checks' order. */
export function byCheck<T>(valueFor: (name: CheckName) => T): Record<CheckName, T> {
  return Object.fromEntries(CHECK_NAMES.map((name) => [name, valueFor(name)])) as Record<CheckName, T>;
}
