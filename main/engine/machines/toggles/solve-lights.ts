// Part 1. Elimination settles whether the goal can be reached, and leaves a choice of free buttons. Choices are covered
// by size: once all up to size s are, any solution not yet met presses more than s free buttons, and so more than s.
import type { MachineAnswer } from '../../../../shared/machines/answer';
import type { Machine } from '../../../../shared/machines/machine';
import { type Effort, Stopped } from '../effort';
import { Elimination } from './elimination';
import { ManyFreeButtons } from './many-free-buttons';
import { Shortest, tryChoices } from './shortest';
import { solveSmallLights } from './small-lights';

/** Up to here, all 2^free choices take less time than planning anything cleverer. */
const FEW_FREE_BUTTONS = 12;

const form = new Elimination();

export function solveLights(machine: Machine, effort: Effort): MachineAnswer {
  return solveSmallLights(machine) ?? solveInFull(machine, effort);
}

function solveInFull(machine: Machine, effort: Effort): MachineAnswer {
  if (!form.run(machine)) return { kind: 'unreachable', obstacle: { kind: 'parity', lights: form.witness() } };
  const shortest = new Shortest(machine, effort, form);
  if (form.freeCount <= FEW_FREE_BUTTONS) {
    for (let size = 1; size <= form.freeCount && size < shortest.count; size++) tryChoices(form, size, shortest);
  } else {
    const search = new ManyFreeButtons(form, shortest);
    try {
      search.run();
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      const best = { count: shortest.count, presses: shortest.presses };
      if (search.atLeast < best.count) return { kind: 'unproved', atLeast: search.atLeast, best };
    }
  }
  return { kind: 'fewest', count: shortest.count, presses: shortest.presses };
}
