// Part 2: the whole solutions of the equations (lattice.ts), the best fractional one that presses nothing a negative
// number of times (simplex.ts), and a complete search outwards from there (branch-and-bound.ts, rounds.ts, guided/).
import type { MachineAnswer } from '../../../../shared/machines/answer';
import type { Machine } from '../../../../shared/machines/machine';
import { type Effort, Stopped } from '../effort';
import { Bounds } from './bounds';
import type { Workspace } from './branch-and-bound';
import { solveFewDirections } from './few-directions';
import { findLattice, FIRST_BUTTON } from './lattice';
import { lllReduce, unitBox } from './lll';
import { Matrix, Overflow } from './matrix';
import { Rounds } from './rounds';
import { findSmallLattice } from './small-lattice';
import { WideMatrix } from './wide-matrix';

/** With no more directions than this, the first round seldom gains from shortening them. */
const FEW_DIRECTIONS = 3;

function workspaceOf(make: () => Matrix): Workspace {
  const matrices: Matrix[] = [];
  return (depth) => (matrices[depth] ??= make());
}

// Kept between machines: allocating them would take longer than solving a small one.
const narrowLattice = new Matrix();
const narrowWorkspace = workspaceOf(() => new Matrix());

export function solveCounters(machine: Machine, effort: Effort): MachineAnswer {
  return solveSmall(machine) ?? solveInFull(machine, effort);
}

/** Nearly every puzzle-sized machine is settled here, before anything is set up for a search. */
function solveSmall(machine: Machine): MachineAnswer | undefined {
  try {
    if (!findSmallLattice(narrowLattice, machine)) return undefined;
    return solveFewDirections(narrowLattice, FIRST_BUTTON + machine.buttons.length);
  } catch (error) {
    if (!(error instanceof Overflow)) throw error;
    return undefined;
  }
}

function solveInFull(machine: Machine, effort: Effort): MachineAnswer {
  const bounds = new Bounds(machine);
  try {
    try {
      return solveIn(narrowLattice, machine, bounds, effort);
    } catch (error) {
      if (!(error instanceof Overflow)) throw error;
      return solveIn(new WideMatrix(), machine, bounds, effort);
    }
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    return bounds.soFar();
  }
}

function solveIn(lattice: Matrix, machine: Machine, bounds: Bounds, effort: Effort): MachineAnswer {
  const columns = FIRST_BUTTON + machine.buttons.length;
  const obstacle = findLattice(lattice, machine, effort);
  if (obstacle) return { kind: 'unreachable', obstacle };
  return solveFewDirections(lattice, columns) ?? search(lattice, machine, bounds, effort);
}

/** Tableaus outgrow doubles long before their lattice does, and finding the lattice again in BigInt is slow. */
function search(lattice: Matrix, machine: Machine, bounds: Bounds, effort: Effort): MachineAnswer {
  const columns = FIRST_BUTTON + machine.buttons.length;
  if (lattice.rows - 1 > FEW_DIRECTIONS || lattice.isWide) lllReduce(lattice, unitBox(columns), effort);
  const runIn = (workspace: Workspace): MachineAnswer => new Rounds(machine, workspace, bounds, effort).run(lattice);
  try {
    if (!lattice.isWide) return runIn(narrowWorkspace);
  } catch (error) {
    if (!(error instanceof Overflow)) throw error;
  }
  return runIn(workspaceOf(() => new WideMatrix()));
}
