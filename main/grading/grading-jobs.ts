import { JobWorker } from '../jobs/job-worker';
import { readUserFile } from '../system/read-file';
import type { Gradebook } from './gradebook/gradebook';
import type { GradingJobs } from './grading.worker';

const LARGEST_GRADEBOOK = 50 * 2 ** 20;

/** Unpacking, parsing and packing, kept off the main thread. */
export const gradingJobs = new JobWorker<GradingJobs>('grading');

export async function readGradebook(path: string): Promise<Gradebook> {
  return gradingJobs.run('parseGradebook', { bytes: await readUserFile(path, LARGEST_GRADEBOOK), name: path });
}
