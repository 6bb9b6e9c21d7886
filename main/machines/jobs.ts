import type { LightsExplanation } from '../../shared/machines/explanations';
import type { FileProgress } from '../../shared/machines/file-progress';
import type { Machine, MachinePart } from '../../shared/machines/machine';
import { eliminationSteps } from '../engine/machines/explain/elimination-steps';
import { explainCounters } from '../engine/machines/explain/equations';
import { traceSearch } from '../engine/machines/explain/state-search';
import { atIntervals } from '../solving/at-intervals';
import { makeTable } from './table/table';
import { solveWithin } from './time-limit';

/** What `machines.worker.ts` does. */
export const machineJobs = {
  solve: ({ machine, part, limitMs }: { machine: Machine; part: MachinePart; limitMs: number }) =>
    solveWithin(machine, part, limitMs),

  table: ({ text, limitMs }: { text: string; limitMs: number }, report: (progress: FileProgress) => void) =>
    makeTable(text, limitMs, atIntervals(report)),

  explainLights: (machine: Machine): LightsExplanation => ({
    searches: { 'breadth-first': traceSearch(machine, 'breadth-first'), dijkstra: traceSearch(machine, 'dijkstra') },
    elimination: eliminationSteps(machine),
  }),

  explainCounters,
};

export type MachineJobs = typeof machineJobs;
