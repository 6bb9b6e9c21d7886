import { expect, onTestFinished, test } from 'vitest';
import { parseMachine } from '../../shared/machines/machine-text';
import type { MachineJobs } from '../machines/machines.worker';
import { HOPELESS } from '../machines/testing/hard-machines';
import { JobWorker } from './job-worker';

const search = (text: string) => ({ machine: parseMachine(text), part: 'counters' as const, limitMs: Infinity });

test('a job that is still waiting is cancelled at once, and the jobs around it are not disturbed', async () => {
  const worker = new JobWorker<MachineJobs>('machines');
  const [first, second] = [new AbortController(), new AbortController()];
  onTestFinished(() => first.abort());
  const running = worker.run('solve', search(HOPELESS), { signal: first.signal });
  const waiting = worker.run('solve', search(HOPELESS), { signal: second.signal });
  const last = worker.run('solve', search('[#] (0) {4}'));

  second.abort('second');
  await expect(waiting).rejects.toBe('second');
  first.abort('first');
  await expect(running).rejects.toBe('first');
  expect(await last).toEqual({ kind: 'fewest', count: 4, presses: [4] });
});

test('a refusal keeps its place, a fault is not taken for one, and the worker carries on after both', async () => {
  const worker = new JobWorker<MachineJobs>('machines');
  await expect(worker.run('solveFile', { text: '\n[#] x', limitMs: 0 })).rejects.toMatchObject({
    name: 'InputError',
    place: { line: 2, column: 5 },
  });
  await expect(worker.run('explainCounters', undefined as never)).rejects.toMatchObject({ name: 'TypeError' });
  expect(await worker.run('solve', search('[#] (0) {4}'))).toMatchObject({ count: 4 });
});
