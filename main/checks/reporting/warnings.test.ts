import { expect, test } from 'vitest';
import { COMPLETE, judged, statusesOf } from '../testing/solutions';

test('a function that is defined again is told of by its lines, and costs nothing', async () => {
  const lines = [
    'def emptyFirst(): pass',
    'def emptyFirst(): return 1',
    'def emptyLast(): return 1',
    'def emptyLast(): pass',
    'def allOnes(L): return 0',
    'def allOnes(L): return 1',
    'def outer():',
    '    def emptyFirst(): return 2',
  ];
  const text = `${lines.join('\n')}\n${COMPLETE}`;
  const last = text.split('\n').findLastIndex((line) => line.startsWith('def allOnes(')) + 1;
  const [plain, report] = [await judged(COMPLETE), await judged(text)];
  expect(report.warnings).toEqual([
    'emptyLast is defined more than once, on lines 3 and 4. The one on line 4 replaces what came before.',
    `allOnes is defined more than once, on lines 5, 6 and ${last}. The one on line ${last} replaces what came before.`,
  ]);
  expect(plain.warnings).toBeUndefined();
  expect([statusesOf(report), report.score, report.concerns]).toEqual([statusesOf(plain), plain.score, []]);
});
