import { LIMITS } from '../../../shared/limits';
import type { Solution } from '../../../shared/machines/answer';
import { type Machine, type MachinePart, MASK_BITS, maskOf } from '../../../shared/machines/machine';

/**
 * Presses a solution, knowing nothing of how it was found. The parts share no loop, because V8 would then convert each
 * array of small integers into an array of doubles.
 */
export function holds(machine: Machine, part: MachinePart, solution: Solution): boolean {
  return part === 'lights' ? setsLights(machine, solution) : meetsTargets(machine, solution);
}

function setsLights({ buttons, lights }: Machine, { count, presses }: Solution): boolean {
  for (let first = 0; first < lights.length; first += MASK_BITS) {
    const end = Math.min(lights.length, first + MASK_BITS);
    let wrong = 0;
    let total = 0;
    for (let light = first; light < end; light++) wrong |= lights[light] << (light - first);
    for (let button = 0; button < buttons.length; button++) {
      const times = presses[button];
      if ((times & 1) !== times) return false;
      total += times;
      wrong ^= Math.imul(maskOf(buttons[button], first), times);
    }
    if (wrong !== 0 || total !== count) return false;
  }
  return true;
}

/** Kept between machines, since allocating it would take most of the time. */
const readings = new Float64Array(LIMITS.machineCounters);

function meetsTargets({ buttons, targets }: Machine, { count, presses }: Solution): boolean {
  for (let counter = 0; counter < targets.length; counter++) readings[counter] = 0;
  let total = 0;
  for (let button = 0; button < buttons.length; button++) {
    const times = presses[button];
    if (times === 0) continue;
    if (times < 0 || !Number.isInteger(times)) return false;
    total += times;
    const wires = buttons[button];
    for (let wire = 0; wire < wires.length; wire++) readings[wires[wire]] += times;
  }
  for (let counter = 0; counter < targets.length; counter++) if (readings[counter] !== targets[counter]) return false;
  return total === count;
}
