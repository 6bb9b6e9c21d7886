import { expect, test } from 'vitest';
import { nodeInterpreter } from '../python/testing/node-interpreter';
import { printedInFailures } from './printed';
import { judged, solutionWith } from './testing/solutions';

test('each failure has what its own call printed, up to a limit', async () => {
  const text = solutionWith(
    'def allOnes(L):\n    if L == [2]: print("given", L, end="")\n    return 0 not in L',
    'def randBL(N):\n    while True: print(N)',
    'def randBL2d(N):\n    return 0',
  );
  const report = await judged(text);
  expect(report.unscored.randBL2d.status).toBe('fail');
  expect(await printedInFailures(text, report, { freshInterpreter: () => nodeInterpreter() })).toEqual({
    allOnes: 'given [2]',
    randBL: `${'1\n'.repeat(200)}… Only the first 200 lines are shown.`,
  });
});
