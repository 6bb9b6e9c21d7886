import type { Machine, MachinePart } from '../../shared/machines/machine';
import { solveWithin } from './time-limit';

/** What `machines.worker.ts` does. */
export const machineJobs = {
  solve: ({ machine, part, limitMs }: { machine: Machine; part: MachinePart; limitMs: number }) =>
    solveWithin(machine, part, limitMs),
};

export type MachineJobs = typeof machineJobs;
