import type { LightsExplanation } from '../../shared/machines/explanations';
import type { FileProgress } from '../../shared/machines/file-progress';
import type { Machine } from '../../shared/machines/machine';
import { explainCounters } from '../engine/machines/explain/equations';
import { traceSearch } from '../engine/machines/explain/state-search';
import { serveJobs } from '../jobs/serve-jobs';
import { atIntervals } from '../jobs/throttle';
import { eliminationSteps } from './explain/elimination-steps';
import { solveForWindow } from './file/solved-file';
import { type SearchRequest, solveWithin } from './time-limit';

const jobs = {
  solve: (request: SearchRequest) => solveWithin(request),

  /** Joins a search that another thread has begun. */
  share: ({ request, table }: { request: SearchRequest; table: Int8Array }) =>
    void solveWithin(request, undefined, () => table),

  solveFile: ({ text, limitMs }: { text: string; limitMs: number }, report: (progress: FileProgress) => void) =>
    solveForWindow(text, limitMs, atIntervals(report)),

  explainLights: (machine: Machine): LightsExplanation => ({
    searches: { 'breadth-first': traceSearch(machine, 'breadth-first'), dijkstra: traceSearch(machine, 'dijkstra') },
    elimination: eliminationSteps(machine),
  }),

  explainCounters,
};

export type MachineJobs = typeof jobs;

serveJobs(jobs);
