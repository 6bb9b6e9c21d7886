import { gcd } from '../gcd';
import type { Formula, SolvedForm } from './explanations';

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

export const pressesName = (button: number): string => `b${button}`;

/** A formula's value when the free buttons are pressed so many times. */
export function valueOf({ constant, coefficients }: Formula, form: SolvedForm, free: readonly number[]): Fraction {
  const sum = coefficients.reduce((sum, coefficient, index) => sum + coefficient * BigInt(free[index]), constant);
  return fraction(sum, form.denominator);
}

/** "5 − b3", "(3 + 2·b4) / 2". */
export function formulaText({ constant, coefficients }: Formula, form: SolvedForm): string {
  const shared = [constant, ...coefficients].map(magnitude).reduce(gcd, form.denominator);
  const terms = [constant, ...coefficients].flatMap((term, index) => {
    if (term === 0n) return [];
    const size = magnitude(term) / shared;
    const name = index === 0 ? '' : pressesName(form.free[index - 1]);
    return [`${term < 0n ? '−' : '+'} ${name === '' ? size : size === 1n ? name : `${size}·${name}`}`];
  });
  const sum = terms.join(' ').replace(/^\+ /, '').replace(/^− /, '−') || '0';
  if (shared === form.denominator) return sum;
  return `${terms.length > 1 ? `(${sum})` : sum} / ${form.denominator / shared}`;
}
