import type { MachineAnswer } from '../../shared/machines/answer';
import type { Machine, MachinePart } from '../../shared/machines/machine';
import type { ShareMemory } from '../engine/machines/branch-table';
import { solveMachine } from '../engine/machines/solve';

export interface SearchRequest {
  machine: Machine;
  part: MachinePart;
  limitMs: number;
  /** By `Date.now`, which threads share. */
  endsAt?: number;
  /** Another thread sets this to 1 to end the search early, without the cost of ending its thread. */
  stop?: Int32Array;
}

const never = (): boolean => false;

/** Gives up after a few milliseconds, which is a thousand times what a puzzle's machine needs. */
export function solveQuickly(machine: Machine, part: MachinePart): MachineAnswer {
  return solveMachine(machine, part, never);
}

export function solveWithin(request: SearchRequest, onSearching?: () => void, share?: ShareMemory): MachineAnswer {
  const { machine, part, limitMs, endsAt = Infinity, stop } = request;
  const deadline = performance.now() + Math.min(limitMs, endsAt - Date.now());
  const mayContinue = (): boolean => {
    onSearching?.();
    return performance.now() < deadline && !(stop && Atomics.load(stop, 0));
  };
  return solveMachine(machine, part, mayContinue, share);
}
