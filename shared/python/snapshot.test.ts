import { expect, test } from 'vitest';
import { snapshotIn } from './snapshot';

const MB = 2 ** 20;
const HEADER = 64;

test('the stretches rebuild the memory, and leave out its long runs of zeros', () => {
  const file = new Uint8Array(HEADER + 4.5 * MB);
  new Uint32Array(file.buffer)[1] = HEADER;
  for (const at of [0, 3 * MB - 1, 4.5 * MB - 1]) file[HEADER + at] = 7;

  const { header, memoryBytes, stretches } = snapshotIn(file.buffer);
  const memory = Buffer.alloc(memoryBytes);
  for (const { at, bytes } of stretches) memory.set(bytes, at);
  expect(Buffer.concat([header, memory]).equals(file)).toBe(true);
  expect(stretches.map(({ at }) => at / MB)).toEqual([0, 2, 4]);
});
