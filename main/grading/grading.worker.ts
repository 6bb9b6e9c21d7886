import type { OutputName } from '../../shared/grading/outputs';
import { serveJobs } from '../jobs/serve-jobs';
import { readMarkingFile } from './assistants/marking-files';
import { exportClass, type GradedClass } from './export/export-class';
import { FileStore } from './file-store';
import { parseGradebook } from './gradebook/parse-gradebook';
import { readClass } from './intake/read-class';

const jobs = {
  readClass(input: { source: string; storeFolder: string; fileName: string; skip?: string[]; knownIds?: string[] }) {
    const store = new FileStore(input.storeFolder);
    return readClass(input.source, { ...input, keep: (bytes) => store.keep(bytes) });
  },
  parseGradebook: ({ bytes, name }: { bytes: Uint8Array; name: string }) => parseGradebook(bytes, name),
  readMarkingFile,
  exportClass(input: Omit<GradedClass, 'store'> & { storeFolder: string; out: string; names?: OutputName[] }) {
    return exportClass({ ...input, store: new FileStore(input.storeFolder) }, input.out, input.names);
  },
};

export type GradingJobs = typeof jobs;
serveJobs(jobs);
