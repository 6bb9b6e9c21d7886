import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import type { Report } from '../../shared/checks/report';
import type { BatchProgress } from '../../shared/grading/progress';
import { messageOf } from '../../shared/input-error';
import type { CheckOptions } from '../checks/check-file';
import { Unreachable } from '../storage/data-folder';
import type { FileStore } from './file-store';
import type { Program } from './program';
import { stampOf } from './stamp';
import { findingOf, type Finding } from './students';

export type CheckFile = (bytes: Uint8Array, options: CheckOptions) => Promise<Report>;

export interface Batch extends CheckOptions {
  store: FileStore;
  checkFile: CheckFile;
  /** By the program's key, and filled in as they are checked. Those already in it are not checked again, unless they met a fault. */
  findings: Map<string, Finding>;
  onProgress?: (progress: BatchProgress) => void;
  lanes?: number;
}

export const isChecked = (finding: Finding | undefined): boolean => finding !== undefined && finding.kind !== 'fault';

/** Adds to `findings` what an earlier run saved under the first of these stamps that it can. */
export async function recallFindings(
  programs: Program[],
  stamps: readonly string[],
  { store, findings }: Pick<Batch, 'store' | 'findings'>,
): Promise<void> {
  for (const program of programs) {
    const saved = findings.has(program.key) ? undefined : await store.readReport(program, stamps);
    if (saved) findings.set(program.key, findingOf(saved.report, saved.stamp));
  }
}

/** Checks every program that has no finding yet, one a core, and saves each report as it comes. */
export async function runBatch(programs: Program[], batch: Batch): Promise<void> {
  const { findings, signal, onProgress, lanes = availableParallelism() } = batch;
  const waiting = programs.filter(({ key }) => !isChecked(findings.get(key)));
  const pace = new Pace(lanes);
  let done = programs.length - waiting.length;
  onProgress?.({ done, total: programs.length });

  const inTurn = pLimit({ concurrency: lanes, rejectOnClear: true });
  async function check(program: Program): Promise<void> {
    findings.set(program.key, await examine(program, batch));
    done++;
    onProgress?.({ done, total: programs.length, secondsLeft: pace.secondsFor(programs.length - done) });
  }
  const giveUp = (error: unknown): never => {
    inTurn.clearQueue();
    throw error;
  };
  // Every check that has begun is waited for, so that nothing is still being written once this has returned.
  const endings = await Promise.allSettled(waiting.map((program) => inTurn(() => check(program).catch(giveUp))));
  signal?.throwIfAborted();
  for (const ending of endings) if (ending.status === 'rejected') throw ending.reason;
}

async function examine(program: Program, { course, store, checkFile, signal }: Batch): Promise<Finding> {
  const attempt = async (): Promise<Report> => {
    signal?.throwIfAborted();
    return checkFile(await store.read(program.hash), { course, signal, findModule: store.finderOf(program.modules) });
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
  const stamp = stampOf(course);
  await store.saveReport(program, stamp, report);
  return findingOf(report, stamp);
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
