import { expect, test } from 'vitest';
import { runSelfTest } from './self-test';

test('a step that fails or hangs gets one line with its cure, and the rest still run', async () => {
  const lines: string[] = [];
  const failures = await runSelfTest(
    [
      { name: 'hangs', seconds: 0.01, run: () => new Promise(() => undefined), cure: 'Wake it.' },
      { name: 'throws', seconds: 60, run: () => Promise.reject(new Error('Two\nlines')), cure: 'Mend it.' },
      { name: 'works', seconds: 60, run: async () => 'It did.', cure: 'Not shown.' },
    ],
    (line) => lines.push(line),
  );
  expect(failures).toBe(2);
  expect(lines).toEqual([
    'FAIL  hangs   It did not finish in 0.01 seconds. Wake it.',
    'FAIL  throws  Two lines. Mend it.',
    'ok    works   It did.',
  ]);
});
