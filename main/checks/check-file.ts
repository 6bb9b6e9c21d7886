import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import type { Report } from '../../shared/checks/report';
import { freshInterpreter } from '../python/pool';
import { judgeFile, type Judging } from './judge-file';

export type CheckOptions = Omit<Judging, 'freshInterpreter'>;

const onFreeCore = pLimit(availableParallelism());

/**
 * Runs the course's checks on a student's file, in a fresh interpreter in the sandbox. It needs Electron. Calls beyond
 * the number of cores wait their turn. Nothing that the file does makes it reject: only the signal, a file past the
 * size limit, or a sandbox that cannot start.
 */
export function checkFile(bytes: Uint8Array, options: CheckOptions): Promise<Report> {
  return onFreeCore(() => judgeFile(bytes, { ...options, freshInterpreter }));
}
