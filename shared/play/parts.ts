export const PARTS = [1, 2, 3, 4] as const;
export type Part = (typeof PARTS)[number];

/** Parts 1 and 2 are played on a single row. */
export function takesGrids(part: Part): boolean {
  return part >= 3;
}

/** The part that a destination's place, such as "3", names. */
export function partAt(place: string | undefined): Part | undefined {
  return PARTS.find((part) => String(part) === place);
}

/** The computer's paces, in presses a second. */
export const SPEEDS = [1, 3, 10, 100, 1000] as const;
export type Speed = (typeof SPEEDS)[number];
