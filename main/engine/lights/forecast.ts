import { isWon } from '../../../shared/board/board';
import type { Puzzle } from '../../../shared/board/puzzle';
import { gcd } from '../../../shared/gcd';
import type { Forecast } from '../../../shared/lights/forecast';
import { type Bits, offLights } from './bits';
import { LightsSystem } from './lights-system';
import { Weigher } from './weigher';
import { fitsWindow } from './witness';

/** The exact answer weighs every solution, and is meant to be there by the next frame or two. */
const MOST_EXACT_NULLITY = 20;

/** Whether pressing lights uniformly at random ever wins this board, and after how many presses on average. */
export function forecast(puzzle: Puzzle): Forecast {
  if (isWon(puzzle)) return { kind: 'exact', fraction: '0', presses: 0, log10: -Infinity };
  const system = new LightsSystem(puzzle);
  const answer = system.pressesFor(offLights(puzzle));
  if (answer.kind === 'leftover') return { kind: 'never' };
  if (fitsWindow(puzzle) && system.nullity <= MOST_EXACT_NULLITY) return exactForecast(system, answer.presses);
  // The walk soon forgets its start, so it takes about as many presses as there are boards to reach, and slightly
  // more because one press in `cells` undoes the last.
  const cells = puzzle.lights.length;
  const log10 = (cells - system.nullity) * Math.log10(2) + Math.log10(1 + 1 / cells);
  return { kind: 'estimate', presses: 10 ** log10, log10 };
}

/**
 * With one solution, of d presses, random play is the Ehrenfest urn, and takes some h(d) presses. With more, the answer
 * is the mean of h over the solutions less its mean over the quiet patterns: docs/mathematics.md says why.
 */
function exactForecast(system: LightsSystem, solution: Bits): Forecast {
  const cells = system.geometry.width * system.geometry.height;
  const weigher = new Weigher(system.quietPatterns(), solution.length);
  const surplus = new Int32Array(cells + 1);
  for (const weight of weigher.weights(solution)) surplus[weight]++;
  for (const weight of weigher.weights(new Int32Array(solution.length))) surplus[weight]--;

  const { times, scale } = urnTimes(cells);
  const sum = times.reduce((total, time, distance) => total + time * BigInt(surplus[distance]), 0n);
  return exactly(sum, scale << BigInt(system.nullity));
}

/** h(0) to h(cells), each multiplied by `scale` to make it whole. */
function urnTimes(cells: number): { times: bigint[]; scale: bigint } {
  const n = BigInt(cells);
  let scale = 1n;
  for (let factor = 2n; factor <= n; factor++) scale *= factor / gcd(factor, scale % factor);
  // A press leads from d to d - 1 with chance d/n, and otherwise to d + 1, from where it must first come back.
  // So the time to get one closer is step(d) = (n + (n - d) step(d + 1)) / d.
  const steps = new Array<bigint>(cells + 2).fill(0n);
  for (let d = cells; d >= 1; d--) steps[d] = (n * scale + BigInt(cells - d) * steps[d + 1]) / BigInt(d);
  let time = 0n;
  return { times: steps.slice(0, cells + 1).map((step) => (time += step)), scale };
}

/** Either number may be far past a double, so the quotient is taken in decimal digits, and its logarithm from those. */
function exactly(numerator: bigint, denominator: bigint): Forecast {
  const common = gcd(numerator, denominator);
  const fraction = denominator === common ? `${numerator / common}` : `${numerator / common}/${denominator / common}`;
  const decimals = 20;
  const digits = String((numerator * 10n ** BigInt(decimals)) / denominator);
  const log10 = Math.log10(Number(`0.${digits}`)) + digits.length - decimals;
  return { kind: 'exact', fraction, presses: Number(`${digits}e-${decimals}`), log10 };
}
