import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LONG } from '../../../build/testing/long';
import { solutionIn } from '../../../shared/machines/answer';
import { type Machine, MACHINE_PARTS, reachesGoal, readingsAfter } from '../../../shared/machines/machine';
import { parseMachine } from '../../../shared/machines/machine-text';
import { machines, reachableMachines } from '../../../shared/machines/testing/arbitrary';
import { solveMachine } from './solve';
import { countOf, fewestAdditions, fewestToggles } from './testing/brute-force';
import { highsPeer } from './testing/peers';
import { SET_NAMES, setAnswers, setMachines } from './testing/sets';

const highs = await highsPeer();
const fewestLights = (machine: Machine) => countOf(solveMachine(machine, 'lights'));
const fewestCounters = (machine: Machine) => countOf(solveMachine(machine, 'counters'));

function holdsFor(arbitrary: fc.Arbitrary<Machine>, numRuns: number, check: (machine: Machine) => void) {
  fc.assert(
    fc.property(arbitrary, (machine) => void check(machine)),
    { numRuns, endOnFailure: true },
  );
}

/** The machines side by side, sharing no wire. */
const joined = (parts: Machine[]): Machine =>
  parts.reduce((left, right) => ({
    lights: [...left.lights, ...right.lights],
    buttons: [...left.buttons, ...right.buttons.map((wires) => wires.map((wire) => wire + left.lights.length))],
    targets: [...left.targets, ...right.targets],
  }));

test.each(SET_NAMES)('the set %s gives its answers', (name) => {
  const expected = setAnswers(name);
  const found = setMachines(name).map((machine, index) => ({
    lights: expected[index].lights === '-' ? '-' : String(fewestLights(machine) ?? 'none'),
    counters: String(fewestCounters(machine) ?? 'none'),
  }));
  expect(found).toEqual(expected);
});

describe('part 1', () => {
  test.each([
    [{ counters: [1, 8], buttons: [0, 12], presses: 0 }, 500],
    [{ counters: [10, 15], buttons: [15, 50], presses: 0 }, 40],
    [{ counters: [12, 16], buttons: [15, 50], presses: 0, wires: 3 }, 40],
  ] as const)('agrees with breadth-first search: %j', (shape, runs) => {
    holdsFor(machines(shape), runs, (machine) => expect(fewestLights(machine)).toBe(fewestToggles(machine)));
  });

  test('an unreachable pattern comes with lights that prove it', () => {
    let proofs = 0;
    holdsFor(machines({ counters: [2, 64], buttons: [0, 30], presses: 0, wires: 9 }), 100, (machine) => {
      const answer = solveMachine(machine, 'lights');
      if (answer.kind !== 'unreachable' || answer.obstacle.kind !== 'parity') return;
      const { lights } = answer.obstacle;
      expect(machine.buttons.filter((wires) => lights.filter((light) => wires.includes(light)).length % 2)).toEqual([]);
      expect(lights.filter((light) => machine.lights[light]).length % 2).toBe(1);
      proofs++;
    });
    expect(proofs).toBeGreaterThan(20);
  });

  test('finds a few presses hidden among 128 buttons on 64 lights', () => {
    holdsFor(reachableMachines({ counters: [64, 64], buttons: [128, 128], presses: 0 }), 2, (machine) => {
      // Any other solution would differ from this one by a set of buttons that does nothing, and those are far larger.
      const hidden = machine.buttons.map((_, button) => Number(button % 20 === 7));
      const lights = readingsAfter(machine, 'lights', hidden);
      expect(solveMachine({ ...machine, lights }, 'lights')).toEqual({ kind: 'fewest', count: 7, presses: hidden });
    });
  });
});

describe('part 2', () => {
  test('agrees with trying everything', () => {
    holdsFor(machines({ counters: [1, 5], buttons: [0, 7], presses: 2 }), 400, (machine) =>
      expect(fewestCounters(machine)).toBe(fewestAdditions(machine)),
    );
  });

  test.each([
    [{ counters: [3, 10], buttons: [3, 14], presses: 60 }, 80],
    [{ counters: [7, 7], buttons: [9, 10], presses: 30 }, 80],
    [{ counters: [6, 10], buttons: [15, 30], presses: 6 }, 15],
    [{ counters: [15, 30], buttons: [25, 45], presses: 20, wires: 3 }, 20],
  ] as const)('agrees with HiGHS: %j', (shape, runs) => {
    holdsFor(machines(shape), runs, (machine) => expect(fewestCounters(machine)).toBe(highs(machine)));
  });

  test('a machine at the limits gets a solution near its bound', LONG, () => {
    let asked = 0;
    const answer = solveMachine(setMachines('largest')[0], 'counters', () => asked++ < 350);
    // HiGHS puts the best fractional total at 1274.36.
    expect(answer).toMatchObject({ kind: 'unproved', atLeast: 1275 });
    expect(solutionIn(answer)?.count).toBeLessThan(1275 * 1.03);
  });

  test('stays exact where the numbers pass 2^53', () => {
    // These have one solution, so the presses that made the targets must come back.
    holdsFor(reachableMachines({ counters: [64, 64], buttons: [60, 64], presses: 0 }), 2, (machine) => {
      const presses = machine.buttons.map((_, button) => 15_000_000_000 - button ** 5);
      const targets = readingsAfter(machine, 'counters', presses);
      expect(solutionIn(solveMachine({ ...machine, targets }, 'counters'))?.presses).toEqual(presses);
      expect(fewestCounters({ ...machine, targets: targets.with(0, targets[0] + 1) })).toBeUndefined();
    });
  });

  test('with targets near the limit, part of a shortest solution is a shortest solution', () => {
    holdsFor(reachableMachines({ counters: [4, 14], buttons: [6, 20], presses: 2e9 }), 60, (machine) => {
      const large = { ...machine, targets: machine.targets.map((target) => target * 20) };
      // Cut down to a size at which HiGHS can be trusted.
      const part = solutionIn(solveMachine(large, 'counters'))!.presses.map((times) => Math.min(times, 5));
      const small = { ...machine, targets: readingsAfter(machine, 'counters', part) };
      expect(highs(small)).toBe(part.reduce((sum, times) => sum + times));
    });
  });

  test.each([
    ['[..] (0) {1,1}', { kind: 'unwired', counter: 1 }],
    ['[..] (0,1) {1,2}', { kind: 'contradiction', counter: 1 }],
    ['[...] (0,1) (1,2) (0,2) {1,1,1}', { kind: 'stride', counter: 2 }],
    ['[..] (0,1) (1) {2,1}', { kind: 'negative' }],
    ['[..] (0,1) (1) (1) {2,1}', { kind: 'negative' }],
    ['[....] (0,1) (1,2) (0,2) (0,3) (3) {1,1,1,0}', { kind: 'fractional' }],
    // The fractional solutions form a thin tube, 10^12 long, with no whole point in it.
    [
      '[.....] (0,1) (1,2) (0,2) (0,3) (3) (4) (4) {999999999999,999999999999,999999999999,0,1000000000000}',
      { kind: 'fractional' },
    ],
  ])('says why %s is unreachable', (text, obstacle) => {
    expect(solveMachine(parseMachine(text), 'counters')).toEqual({ kind: 'unreachable', obstacle });
  });
});

test('independent sections add up', () => {
  const sections = setMachines('wide').slice(0, 3);
  for (const fewest of [fewestLights, fewestCounters]) {
    expect(fewest(joined(sections))).toBe(sections.reduce((sum, section) => sum + fewest(section)!, 0));
  }
  const broken = joined([sections[0], parseMachine('[.#] (0,1) {1,2}')]);
  const first = sections[0].lights.length;
  expect(solveMachine(broken, 'lights')).toMatchObject({ obstacle: { lights: [first, first + 1] } });
  expect(solveMachine(broken, 'counters')).toMatchObject({ obstacle: { counter: first + 1 } });
});

test.each(MACHINE_PARTS)('a search for %s that is stopped says only what is true', (part) => {
  const shape =
    part === 'lights' ? { counters: [44, 44], buttons: [90, 90] } : { counters: [24, 24], buttons: [52, 52] };
  let stops = 0;
  holdsFor(reachableMachines({ ...shape, presses: 40 } as never), 2, (machine) => {
    const fewest = countOf(solveMachine(machine, part))!;
    for (const turns of [0, 1, 3]) {
      let asked = 0;
      const answer = solveMachine(machine, part, () => asked++ < turns);
      if (answer.kind !== 'unproved') continue;
      stops++;
      expect(answer.atLeast).toBeLessThanOrEqual(fewest);
      if (answer.best) expect(reachesGoal(machine, part, answer.best.presses)).toBe(true);
    }
  });
  expect(stops).toBeGreaterThan(0);
});
