// Part 2: the whole solutions of the equations (lattice.ts), the best fractional one that presses nothing a negative
// number of times (simplex.ts), and a complete search outwards from there (search.ts, rounds.ts).
import type { MachineAnswer } from '../../../../shared/machines/answer';
import type { Machine } from '../../../../shared/machines/machine';
import { type Effort, Stopped } from '../effort';
import { Matrix, Overflow } from './matrix';
import { Rounds } from './rounds';
import type { Workspace } from './branch-and-bound';
import { WideMatrix } from './wide-matrix';

function workspaceOf(make: () => Matrix): Workspace {
  const matrices: Matrix[] = [];
  return (depth) => (matrices[depth] ??= make());
}

/** Kept between machines: allocating it would take longer than solving a small one. */
const narrow = workspaceOf(() => new Matrix());

export function solveCounters(machine: Machine, effort: Effort): MachineAnswer {
  const rounds = new Rounds(machine, effort);
  try {
    try {
      return rounds.run(narrow);
    } catch (error) {
      if (!(error instanceof Overflow)) throw error;
      return rounds.run(workspaceOf(() => new WideMatrix()));
    }
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    return rounds.soFar();
  }
}
