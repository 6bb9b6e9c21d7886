import { availableParallelism } from 'node:os';
import type { Report } from '../../shared/checks/report';
import { freshInterpreter } from '../python/pool';
import { judgeFile, type Judging } from './judge-file';

export type CheckOptions = Omit<Judging, 'freshInterpreter'>;

let freeCores = availableParallelism();
const waiting: (() => void)[] = [];

/**
 * Runs the course's checks on a student's file, in a fresh interpreter in the sandbox. It needs Electron. Calls beyond
 * the number of cores wait their turn. Nothing that the file does makes it reject: only the signal, a file past the
 * size limit, or a sandbox that cannot start.
 */
export async function checkFile(bytes: Uint8Array, options: CheckOptions): Promise<Report> {
  if (freeCores > 0) freeCores--;
  else await new Promise<void>((resolve) => waiting.push(resolve));
  try {
    return await judgeFile(bytes, { ...options, freshInterpreter });
  } finally {
    const next = waiting.shift();
    if (next) next();
    else freeCores++;
  }
}
