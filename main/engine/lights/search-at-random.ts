import type { Random } from '../random';
import { addInto, bitAt, type Bits } from './bits';
import type { LightsSystem } from './lights-system';
import { cellsHeldBy, pivotOn, shuffled } from './pivots';
import type { SearchSteps } from './search';
import { blockPatterns, Weigher } from './weigher';

/** The word operations that one step may spend on elimination. */
const STEP_WORK = 2e7;
const CHANGES_A_STEP = 5;

/** Looks for light solutions where there are too many to weigh them all. It proves nothing, and never ends. */
export function searchAtRandom(start: Bits, system: LightsSystem, random: Random): SearchSteps {
  const canEliminate = system.nullity ** 2 * start.length <= STEP_WORK;
  return canEliminate ? guessUnpressed(start, system.quietPatterns(), random) : descend(start, system, random);
}

/**
 * Just one solution leaves a random set of `nullity` independent lights unpressed. A light solution presses few of
 * them, so it is near that one: this is Prange's decoding, and it finds the end of a nearly won game at once.
 */
function* guessUnpressed(start: Bits, patterns: readonly Bits[], random: Random): SearchSteps {
  const cells = cellsHeldBy(patterns);
  for (;;) {
    const { pivots } = pivotOn(patterns, shuffled(cells, random));
    const guess = start.slice();
    for (const { cell, pattern } of pivots) if (bitAt(guess, cell)) addInto(guess, pattern);
    const nearby = pivots.slice(0, blockPatterns(start.length)).map(({ pattern }) => pattern);
    yield { found: new Weigher(nearby, start.length).lightest(guess), done: 0 };
  }
}

/** Takes the best sum of a few quiet patterns, changes some of them for others, and does so again. */
function* descend(start: Bits, system: LightsSystem, random: Random): SearchSteps {
  const slots = Math.min(system.nullity, blockPatterns(start.length));
  const weigher = new Weigher(system.quietPatterns(slots), start.length);
  for (let best = start; ;) {
    for (let change = 0; change < CHANGES_A_STEP; change++) {
      weigher.replace(random.below(slots), system.quietPattern(random.below(system.nullity)));
    }
    best = weigher.lightest(best);
    yield { found: best, done: 0 };
  }
}
