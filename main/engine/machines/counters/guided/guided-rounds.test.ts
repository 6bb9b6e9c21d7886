import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { type Machine, reachesGoal } from '../../../../../shared/machines/machine';
import { machines } from '../../../../../shared/machines/testing/arbitrary';
import { seededRandom } from '../../../random';
import { Effort } from '../../effort';
import { solveMachine } from '../../solve';
import { countOf, fewestAdditions } from '../../testing/brute-force';
import { highsPeer } from '../../testing/peers';
import { Bounds } from '../bounds';
import { findLattice } from '../lattice';
import { lllReduce, unitBox } from '../lll';
import { optimise, startTableau } from '../simplex';
import { WideMatrix } from '../wide-matrix';
import { GuidedRounds } from './guided-rounds';
import { RoughTableau } from './rough-tableau';

const highs = await highsPeer();
afterEach(() => void vi.restoreAllMocks());

/** Gives the guided rounds any machine, however easy, with their guesses turned off so that the search must find the best. */
function searchGuided(machine: Machine) {
  vi.spyOn(GuidedRounds.prototype as never, 'guess').mockReturnValue(undefined as never);
  const [lattice, root] = [new WideMatrix(), new WideMatrix()];
  const [bounds, effort] = [new Bounds(machine), new Effort(() => true)];
  if (findLattice(lattice, machine, effort)) return undefined;
  lllReduce(lattice, unitBox(1 + machine.buttons.length), effort);
  startTableau(root, lattice, machine, effort);
  if (optimise(root, machine.buttons.length, bounds.atMost, effort) !== 'best') return undefined;
  bounds.atLeast = root.floor(0) + Number(!root.isWhole(0));
  const isClosed = new GuidedRounds(machine, lattice, root, bounds, effort).run();
  if (bounds.best) expect(reachesGoal(machine, 'counters', bounds.best.presses)).toBe(true);
  return { isClosed, bounds };
}

/** Checks that nothing untrue is claimed, and gives the share of the searches that went to the end. */
function shareClosed(
  shape: Parameters<typeof machines>[0],
  numRuns: number,
  fewest: (machine: Machine) => number | undefined,
) {
  const closed: boolean[] = [];
  for (const machine of fc.sample(machines(shape), numRuns)) {
    const result = searchGuided(machine);
    if (!result) continue;
    closed.push(result.isClosed);
    if (result.isClosed) expect(result.bounds.best?.count).toBe(fewest(machine));
    else expect(result.bounds.atLeast).toBeLessThanOrEqual(fewest(machine) ?? Infinity);
  }
  expect(closed.length).toBeGreaterThan(numRuns / 3);
  return closed.filter(Boolean).length / closed.length;
}

const exactSearch = (machine: Machine) => countOf(solveMachine(machine, 'counters'));

test('agrees with trying everything', () => {
  expect(shareClosed({ counters: [1, 5], buttons: [2, 8], presses: 2 }, 200, fewestAdditions)).toBe(1);
});

test('agrees with HiGHS', () => {
  expect(shareClosed({ counters: [6, 12], buttons: [13, 22], presses: 6 }, 15, highs)).toBe(1);
});

test.each([
  [{ counters: [8, 16], buttons: [17, 28], presses: 30 }, 1],
  [{ counters: [10, 20], buttons: [20, 32], presses: 3, wires: 3 }, 1],
  [{ counters: [8, 16], buttons: [17, 28], presses: 1e10 }, 0.5],
] as const)('agrees with the search in whole numbers: %j', (shape, leastClosed) => {
  expect(shareClosed(shape as never, 40, exactSearch)).toBeGreaterThanOrEqual(leastClosed);
});

test.each([1e-4, 0.02, 0.3])('claims nothing untrue when floating point is wrong by %f', (error) => {
  const random = seededRandom(1);
  const { load } = RoughTableau.prototype;
  vi.spyOn(RoughTableau.prototype, 'load').mockImplementation(function (this: RoughTableau, region) {
    load.call(this, region);
    this.cells.forEach((value, at) => (this.cells[at] = value + error * (random.below(201) / 100 - 1)));
  });
  expect(shareClosed({ counters: [4, 8], buttons: [9, 12], presses: 9 }, 100, exactSearch)).toBeGreaterThan(0);
});
