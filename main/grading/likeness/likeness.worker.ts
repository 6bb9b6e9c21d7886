import { serveJobs } from '../../jobs/serve-jobs';
import { decodeText } from '../../system/text-encoding';
import { FileStore } from '../file-store';
import { compareClass, type ComparedClass, type Likeness } from './compare-class';

const jobs = {
  async compare(input: ComparedClass & { storeFolder: string }): Promise<Likeness> {
    const store = new FileStore(input.storeFolder);
    const hashes = new Set(input.students.flatMap(({ hash }) => hash ?? []));
    const sources = new Map<string, string>();
    for (const hash of hashes) {
      const bytes = await store.read(hash).catch(() => undefined);
      if (bytes) sources.set(hash, (await decodeText(bytes)).text);
    }
    return compareClass(input, sources);
  },
};

export type LikenessJobs = typeof jobs;
serveJobs(jobs);
