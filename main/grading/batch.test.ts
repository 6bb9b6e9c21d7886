import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { progressText } from '../../shared/grading/progress';
import { emptyFolder } from '../storage/testing/data-folder';
import { recallFindings, runBatch, type CheckFile } from './batch';
import { FileStore } from './file-store';
import { lab, pretendCheck } from './testing/classes';

async function stocked(count: number) {
  const store = new FileStore(emptyFolder());
  const hashes = await Promise.all(Array.from({ length: count }, (_, n) => store.keep(Buffer.from(lab(`file ${n}`)))));
  return { store, hashes, findings: new Map() };
}

test('every lane is kept busy, and progress counts up with a time left', async () => {
  const { hashes, ...batch } = await stocked(9);
  const held: (() => void)[] = [];
  const checkFile: CheckFile = async (bytes) => {
    // Nothing finishes until three are being checked at once.
    await new Promise<void>((release) => held.push(release) === 3 && held.splice(0).forEach((each) => each()));
    return pretendCheck(bytes);
  };
  const onProgress = vi.fn();
  await runBatch(hashes, { ...batch, checkFile, onProgress, lanes: 3 });
  expect(onProgress.mock.calls.map(([{ done }]) => done)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(onProgress.mock.calls[7][0].secondsLeft).toBeGreaterThan(0);
});

test('after a cancel, a new run checks only what is left or was spoilt', async () => {
  const { hashes, store, findings } = await stocked(6);
  const cancel = new AbortController();
  const onProgress = ({ done }: { done: number }) => done === 4 && cancel.abort(new Error('Cancelled'));
  const first = runBatch(hashes, {
    store,
    findings,
    checkFile: pretendCheck,
    signal: cancel.signal,
    onProgress,
    lanes: 1,
  });
  await expect(first).rejects.toThrow('Cancelled');
  writeFileSync(join(store.folder, `${hashes[0]}.json`), '{"version":1,"rep');

  const restarted = { store, findings: new Map(), checkFile: vi.fn(pretendCheck) };
  await recallFindings(hashes, restarted);
  await runBatch(hashes, restarted);
  expect(restarted.checkFile).toHaveBeenCalledTimes(3);
  expect(restarted.findings.size).toBe(6);
});

test('a fault on one file stops nothing, and is tried again next time', async () => {
  const { hashes, ...batch } = await stocked(3);
  const checkFile: CheckFile = (bytes) =>
    `${bytes}`.includes('file 1') ? Promise.reject(new Error('no sandbox')) : pretendCheck(bytes);
  await runBatch(hashes, { ...batch, checkFile });
  expect(hashes.map((hash) => batch.findings.get(hash).kind)).toEqual(['verdicts', 'fault', 'verdicts']);
  await runBatch(hashes, { ...batch, checkFile: pretendCheck });
  expect(batch.findings.get(hashes[1]).kind).toBe('verdicts');
});

test.each([
  [undefined, '12 of 2,000 files checked'],
  [1, '12 of 2,000 files checked, about 5 seconds left'],
  [200, '12 of 2,000 files checked, about 3 minutes left'],
])('%s seconds left', (secondsLeft, text) => {
  expect(progressText({ done: 12, total: 2000, secondsLeft })).toBe(text);
});
