// A call on a share that has stopped answering cannot be cancelled. In the main process it would hold one of the four
// threads that every save needs, and Node waits for those, and for worker threads, before it exits. So a process of its
// own touches class folders, and is ended and replaced when it is stuck.
import { utilityProcess, type UtilityProcess } from 'electron';
import { type Disk, DiskError } from '../classroom/folder/disk';
import { bundled } from '../system/bundle';

export interface DiskRequest {
  id: number;
  name: keyof Disk;
  args: unknown[];
}
export type DiskReply = { id: number; result?: unknown; why?: string };

/** Long enough for a slow stick to flush a file. */
const STUCK_MS = 10_000;

let child: UtilityProcess | undefined;
let isQuitting = false;
let lastId = 0;
const waiting = new Map<number, (reply: DiskReply) => void>();

function endProcess(): void {
  const { pid } = child ?? {};
  child?.kill();
  child = undefined;
  try {
    // Only this signal reaches a process that waits for a share.
    if (pid) process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
  for (const [id, answer] of waiting) answer({ id, why: 'it does not answer' });
}

/** For quitting. A round that is under way must not start another process then. */
export function endClassDisk(): void {
  isQuitting = true;
  endProcess();
}

function start(): UtilityProcess {
  const started = utilityProcess.fork(bundled('class-disk.process.cjs'), [], { serviceName: 'Class folder' });
  started.on('message', (reply: DiskReply) => waiting.get(reply.id)?.(reply));
  started.on('exit', () => started === child && endProcess());
  return started;
}

function ask<Result>(name: keyof Disk, args: unknown[]): Promise<Result> {
  return new Promise((resolve, reject) => {
    if (isQuitting) throw new DiskError('Lights On is quitting');
    const id = ++lastId;
    const timer = setTimeout(endProcess, STUCK_MS);
    waiting.set(id, ({ result, why }) => {
      clearTimeout(timer);
      waiting.delete(id);
      if (why === undefined) resolve(result as Result);
      else reject(new DiskError(why));
    });
    (child ??= start()).postMessage({ id, name, args } satisfies DiskRequest);
  });
}

export const classDisk: Disk = {
  list: (...args) => ask('list', args),
  listFolders: (...args) => ask('listFolders', args),
  read: (...args) => ask('read', args),
  add: (...args) => ask('add', args),
  remove: (...args) => ask('remove', args),
};
