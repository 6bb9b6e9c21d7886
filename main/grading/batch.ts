import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import type { Report } from '../../shared/checks/report';
import type { BatchProgress } from '../../shared/grading/progress';
import { messageOf } from '../../shared/input-error';
import type { CheckOptions } from '../checks/check-file';
import { Unreachable } from '../storage/data-folder';
import type { FileStore } from './file-store';
import { findingOf, type Finding } from './students';

export type CheckFile = (bytes: Uint8Array, options: CheckOptions) => Promise<Report>;

export interface Batch extends CheckOptions {
  store: FileStore;
  checkFile: CheckFile;
  /** Filled in as files are checked. Those already in it are not checked again, unless they met a fault. */
  findings: Map<string, Finding>;
  onProgress?: (progress: BatchProgress) => void;
  lanes?: number;
}

export const isChecked = (finding: Finding | undefined): boolean => finding !== undefined && finding.kind !== 'fault';

/** Adds what an earlier run saved to `findings`. */
export async function recallFindings(
  hashes: string[],
  { store, findings }: Pick<Batch, 'store' | 'findings'>,
): Promise<void> {
  for (const hash of hashes) {
    const report = findings.has(hash) ? undefined : await store.readReport(hash);
    if (report) findings.set(hash, findingOf(report));
  }
}

/** Checks every file that has no finding yet, one a core, and saves each report as it comes. */
export async function runBatch(hashes: string[], batch: Batch): Promise<void> {
  const { findings, signal, onProgress, lanes = availableParallelism() } = batch;
  const waiting = hashes.filter((hash) => !isChecked(findings.get(hash)));
  const pace = new Pace(lanes);
  let done = hashes.length - waiting.length;
  onProgress?.({ done, total: hashes.length });

  const inTurn = pLimit({ concurrency: lanes, rejectOnClear: true });
  async function check(hash: string): Promise<void> {
    findings.set(hash, await examine(hash, batch));
    done++;
    onProgress?.({ done, total: hashes.length, secondsLeft: pace.secondsFor(hashes.length - done) });
  }
  const giveUp = (error: unknown): never => {
    inTurn.clearQueue();
    throw error;
  };
  // Every check that has begun is waited for, so that nothing is still being written once this has returned.
  const endings = await Promise.allSettled(waiting.map((hash) => inTurn(() => check(hash).catch(giveUp))));
  signal?.throwIfAborted();
  for (const ending of endings) if (ending.status === 'rejected') throw ending.reason;
}

async function examine(hash: string, { course, store, checkFile, signal }: Batch): Promise<Finding> {
  const attempt = async (): Promise<Report> => {
    signal?.throwIfAborted();
    return checkFile(await store.read(hash), { course, signal });
  };
  let report: Report;
  try {
    // A sandbox that the system killed for memory is nobody's fault, and is worth a second try.
    report = await attempt().catch(attempt);
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof Unreachable) throw error;
    return { kind: 'fault', reason: `It could not be checked: ${messageOf(error)}` };
  }
  await store.saveReport(hash, report);
  return findingOf(report);
}

/** Estimates from files done so far, leaving out the first round, which also paid for starting Python. */
class Pace {
  #finished = 0;
  #warmAt = 0;

  constructor(private readonly lanes: number) {}

  /** Call once for each file that finishes. */
  secondsFor(filesLeft: number): number | undefined {
    if (++this.#finished === this.lanes) this.#warmAt = performance.now();
    const timed = this.#finished - this.lanes;
    if (timed < this.lanes || filesLeft === 0) return undefined;
    return (((performance.now() - this.#warmAt) / timed) * filesLeft) / 1000;
  }
}
