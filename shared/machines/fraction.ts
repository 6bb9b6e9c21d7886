import { gcd } from '../gcd';

/** In lowest terms, with a positive denominator. */
export interface Fraction {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

export const magnitude = (value: bigint): bigint => (value < 0n ? -value : value);

export function fraction(numerator: bigint, denominator: bigint): Fraction {
  const divisor = gcd(denominator, magnitude(numerator));
  return { numerator: numerator / divisor, denominator: denominator / divisor };
}

export const isWhole = ({ denominator }: Fraction): boolean => denominator === 1n;

/** The nearest whole number to one that is not negative, halves going up. */
export function rounded({ numerator, denominator }: Fraction): number {
  return Number((2n * numerator + denominator) / (2n * denominator));
}

/** "4", "−3/2". */
export function fractionText(value: Fraction): string {
  const sign = value.numerator < 0n ? '−' : '';
  return `${sign}${magnitude(value.numerator)}${isWhole(value) ? '' : `/${value.denominator}`}`;
}
