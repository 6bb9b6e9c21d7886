/** The number in a box, with a decimal point or comma and perhaps its `unit`, if it is one and is in range. */
export function numberIn(typed: string, least: number, most: number, unit = ''): number | undefined {
  const text = unit && typed.trimEnd().endsWith(unit) ? typed.slice(0, typed.lastIndexOf(unit)) : typed;
  const number = /^-?(\d+[.,]?\d*|[.,]\d+)$/.test(text.trim()) ? Number(text.replace(',', '.')) : NaN;
  // Adding 0 turns "-0" into 0.
  return number >= least && number <= most ? number + 0 : undefined;
}

/** A value that arrives this long after the last key is no echo of the typing, but a change from elsewhere. */
export const ECHO_MS = 2000;
