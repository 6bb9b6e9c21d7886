import { expect, test } from 'vitest';
import { nodeInterpreter } from '../python/testing/node-interpreter';
import { printedBy } from './printed';
import { judged, solutionWith } from './testing/solutions';

test('the top level and each failure have what they printed, up to a limit', async () => {
  const text = solutionWith(
    'def allOnes(L):\n    if L == [2]: print("given", L, end="")\n    return 0 not in L',
    'def randBL(N):\n    while True: print(N)',
    'def randBL2d(N):\n    return 0',
  ).concat('print("hello")\nprint(1 + 1)\n');
  // The checks need seconds to give up on an endless print. One that ends fails on the same call.
  const report = await judged(text.replace('while True: print(N)', 'print(N)'));
  expect(report.unscored.randBL2d.status).toBe('fail');
  expect(await printedBy(text, report, { freshInterpreter: () => nodeInterpreter() })).toEqual({
    loading: 'hello\n2',
    failures: { allOnes: 'given [2]', randBL: `${'1\n'.repeat(200)}… Only the first 200 lines are shown.` },
  });
});
