import fc from 'fast-check';
import { type Machine, readingsAfter } from '../machine';

interface Shape {
  counters: [least: number, most: number];
  buttons: [least: number, most: number];
  /** The most presses of a button that the targets are made from. */
  presses: number;
  /** The most wires on a button. Without this, each wire is there or not by the toss of a coin. */
  wires?: number;
}

const between = ([min, max]: [number, number]) => fc.noBias(fc.integer({ min, max }));
const listOf = <T>(item: fc.Arbitrary<T>, length: number) => fc.array(item, { minLength: length, maxLength: length });

/** Machines whose goals were made by pressing, and so can be reached. */
export function reachableMachines(shape: Shape): fc.Arbitrary<Machine> {
  return fc.tuple(between(shape.counters), between(shape.buttons)).chain(([size, count]) => {
    const all = [...Array(size).keys()];
    const wires = shape.wires
      ? fc.noBias(fc.subarray(all, { minLength: 1, maxLength: Math.min(size, shape.wires) }))
      : listOf(between([0, 1]), size).map((coins) => all.filter((wire) => coins[wire]));
    return fc
      .tuple(listOf(wires, count), listOf(between([0, 1]), count), listOf(between([0, shape.presses]), count))
      .map(([buttons, toggles, presses]) => {
        const blank = { lights: all, buttons, targets: all };
        return {
          lights: readingsAfter(blank, 'lights', toggles),
          buttons,
          targets: readingsAfter(blank, 'counters', presses),
        };
      });
  });
}

/** Half of these have one light and one target changed, which often puts them out of reach. */
export function machines(shape: Shape): fc.Arbitrary<Machine> {
  return fc.tuple(reachableMachines(shape), fc.boolean(), fc.nat()).map(([machine, disturb, pick]) => {
    const at = pick % machine.lights.length;
    if (!disturb) return machine;
    const { lights, targets } = machine;
    return { ...machine, lights: lights.with(at, 1 - lights[at]), targets: targets.with(at, targets[at] + 1) };
  });
}
