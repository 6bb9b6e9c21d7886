import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { progressText } from '../../shared/grading/progress';
import { DEFAULT_COURSE as course } from '../course/default-course';
import { emptyFolder } from '../storage/testing/data-folder';
import { recallFindings, runBatch, type CheckFile } from './batch';
import { FileStore } from './file-store';
import { stampOf } from './stamp';
import { lab, pretendCheck } from './testing/classes';

async function stocked(count: number) {
  const store = new FileStore(emptyFolder());
  const hashes = await Promise.all(Array.from({ length: count }, (_, n) => store.keep(Buffer.from(lab(`file ${n}`)))));
  const programs = hashes.map((hash) => ({ key: hash, hash, modules: new Map() }));
  return { course, store, programs, findings: new Map() };
}

test('every lane is kept busy, and progress counts up with a time left', async () => {
  const { programs, ...batch } = await stocked(9);
  const held: (() => void)[] = [];
  const checkFile: CheckFile = async (bytes) => {
    // Nothing finishes until three are being checked at once.
    await new Promise<void>((release) => held.push(release) === 3 && held.splice(0).forEach((each) => each()));
    return pretendCheck(bytes);
  };
  const onProgress = vi.fn();
  await runBatch(programs, { ...batch, checkFile, onProgress, lanes: 3 });
  expect(onProgress.mock.calls.map(([{ done }]) => done)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(onProgress.mock.calls[7][0].secondsLeft).toBeGreaterThan(0);
});

test('after a cancel, a new run checks only what is left or was spoilt', async () => {
  const { programs, store, findings } = await stocked(6);
  const cancel = new AbortController();
  const onProgress = ({ done }: { done: number }) => done === 4 && cancel.abort(new Error('Cancelled'));
  const first = runBatch(programs, {
    course,
    store,
    findings,
    checkFile: pretendCheck,
    signal: cancel.signal,
    onProgress,
    lanes: 1,
  });
  await expect(first).rejects.toThrow('Cancelled');
  writeFileSync(join(store.folder, `${programs[0].key}.${stampOf(course)}.json`), '{"version":1,"rep');

  const restarted = { course, store, findings: new Map(), checkFile: vi.fn(pretendCheck) };
  await recallFindings(programs, [stampOf(course)], restarted);
  await runBatch(programs, restarted);
  expect(restarted.checkFile).toHaveBeenCalledTimes(3);
  expect(restarted.findings.size).toBe(6);
});

test('a fault on one file stops nothing, and is tried again next time', async () => {
  const { programs, ...batch } = await stocked(3);
  const checkFile: CheckFile = (bytes) =>
    `${bytes}`.includes('file 1') ? Promise.reject(new Error('no sandbox')) : pretendCheck(bytes);
  await runBatch(programs, { ...batch, checkFile });
  expect(programs.map(({ key }) => batch.findings.get(key).kind)).toEqual(['verdicts', 'fault', 'verdicts']);
  await runBatch(programs, { ...batch, checkFile: pretendCheck });
  expect(batch.findings.get(programs[1].key).kind).toBe('verdicts');
});

test.each([
  [undefined, '12 of 2,000 files checked'],
  [1, '12 of 2,000 files checked, about 5 seconds left'],
  [200, '12 of 2,000 files checked, about 3 minutes left'],
])('%s seconds left', (secondsLeft, text) => {
  expect(progressText({ done: 12, total: 2000, secondsLeft })).toBe(text);
});
