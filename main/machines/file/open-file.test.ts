import { expect, test, vi } from 'vitest';
import { setAnswers, setLines, setText } from '../../engine/machines/testing/sets';
import { HOPELESS, SLOW } from '../testing/hard-machines';
import { OpenFile } from './open-file';

const [FIRST] = setLines('example');

function rowsAt(file: OpenFile, first: number, count: number, unansweredOnly: boolean) {
  file.setUnansweredOnly(unansweredOnly);
  file.scroll({ first, count });
  return file.view.rows;
}

test('rows come by place, or from among those without an answer', async () => {
  const file = new OpenFile(() => undefined);
  await file.open('tricky', () => `\n${setText('tricky')}`);
  const unanswered = setAnswers('tricky').flatMap((row, index) =>
    Object.values(row).includes('none') ? [index + 2] : [],
  );
  expect(file.view.file).toMatchObject({
    kind: 'open',
    searching: false,
    summary: { machines: 60, unanswered: unanswered.length },
  });
  expect(rowsAt(file, 59, 10, false)).toMatchObject([{ line: 61, text: setLines('tricky')[59] }]);
  expect(rowsAt(file, 0, 200, true).map(({ line }) => line)).toEqual(unanswered);
  expect(rowsAt(file, 99, 10, false)).toEqual([]);
});

test('a long search fills in its row after the rest are shown', async () => {
  const shown: string[] = [];
  const file: OpenFile = new OpenFile(() => shown.push(file.view.rows[1]?.counters.kind));
  file.scroll({ first: 0, count: 2 });
  await file.open('slow', () => `${FIRST}\n${SLOW}`);
  expect([...new Set(shown)]).toEqual([undefined, 'unproved', 'fewest']);
});

test('stopping keeps what is known, and a bad file leaves no totals', async () => {
  const file = new OpenFile(() => undefined);
  const opened = file.open('hard', () => `${HOPELESS}\n${FIRST}`);
  await vi.waitUntil(() => file.view.file.kind === 'open', { timeout: 50_000 });
  file.stop();
  await opened;
  expect(file.view.file).toMatchObject({
    searching: false,
    summary: { totals: { counters: { kind: 'unproved', machines: 1 } } },
  });
  expect(rowsAt(file, 1, 1, false)[0].counters).toMatchObject({ count: 10 });

  await file.open('bad', () => `${FIRST}\n[#] (0) {x}`);
  expect(file.view.file).toMatchObject({ kind: 'refused', reason: expect.stringContaining('Line 2, column 10') });
  expect(rowsAt(file, 0, 5, false)).toEqual([]);
});
