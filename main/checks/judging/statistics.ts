/** A right program goes past this about once in ten million tests. */
const SURELY_UNFAIR = 5.3;
/** Below this a first, small sample is accepted. Above it, a large one decides. */
const SUSPICIOUS = 2.5;

/** How far counts that should be equal are from it, in standard deviations: chi-square, by Wilson and Hilferty. */
export function unevenness(counts: readonly number[]): number {
  const mean = counts.reduce((sum, count) => sum + count, 0) / counts.length;
  const chiSquare = counts.reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);
  const freedom = counts.length - 1;
  const variance = 2 / (9 * freedom);
  return (Math.cbrt(chiSquare / freedom) - (1 - variance)) / Math.sqrt(variance);
}

/** How far a count of heads is from half of the throws, in standard deviations. */
export function lopsidedness(heads: number, throws: number): number {
  return Math.abs(2 * heads - throws) / Math.sqrt(throws);
}

export const isSuspicious = (deviations: number): boolean => deviations > SUSPICIOUS;
export const isSurelyUnfair = (deviations: number): boolean => deviations > SURELY_UNFAIR;
export const percent = (part: number, whole: number): number => Math.round((1000 * part) / whole) / 10;
