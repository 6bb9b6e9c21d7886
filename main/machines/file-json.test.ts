import { expect, test } from 'vitest';
import { MACHINE_PARTS } from '../../shared/machines/machine';
import { setLines } from '../engine/machines/testing/sets';
import { fileJson } from './file-json';
import { SLOW } from './testing/hard-machines';

test('machines that are solved again give the same JSON as those that are kept', () => {
  const text = [SLOW, ...setLines('tricky'), SLOW, ...setLines('example')].join('\r\n\n');
  const json = (mostKept: number) =>
    [...fileJson(text, { parts: MACHINE_PARTS, timeLimitMs: 60_000 }, mostKept)].join('');
  const allKept = json(Infinity);
  expect(JSON.parse(allKept).machines.at(-1)).toMatchObject({ line: 129, counters: { count: 11 } });
  expect([json(0), json(7)]).toEqual([allKept, allKept]);
});
