/** A board's values, row 0 first. The warm-up's rules make numbers other than 0 and 1. */
export type Rows = readonly (readonly number[])[];

export function holdsOnlyLights(rows: Rows): boolean {
  return rows.flat().every((value) => value === 0 || value === 1);
}
