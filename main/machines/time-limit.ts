import type { MachineAnswer } from '../../shared/machines/answer';
import type { Machine, MachinePart } from '../../shared/machines/machine';
import { solveMachine } from '../engine/machines/solve';

const never = (): boolean => false;

/** Gives up after a few milliseconds, which is a thousand times what a puzzle's machine needs. */
export function solveQuickly(machine: Machine, part: MachinePart): MachineAnswer {
  return solveMachine(machine, part, never);
}

export function solveWithin(
  machine: Machine,
  part: MachinePart,
  limitMs: number,
  onSearching?: () => void,
): MachineAnswer {
  const deadline = performance.now() + limitMs;
  return solveMachine(machine, part, () => {
    onSearching?.();
    return performance.now() < deadline;
  });
}
