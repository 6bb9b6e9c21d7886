// A button's presses in terms of the free buttons.
import { gcd } from '../gcd';
import type { Formula, SolvedForm } from './explanations';
import { type Fraction, fraction, magnitude } from './fraction';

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
