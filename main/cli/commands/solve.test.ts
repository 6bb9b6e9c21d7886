import { expect, test } from 'vitest';
import { blankBoard, boardFromRows, isWon, toggled } from '../../../shared/board/board';
import { pressed } from '../../../shared/board/puzzle';
import { holds } from '../../engine/lights/testing/oracle';
import { lightsOn } from '../testing/run-command';

const json = (args: string[], input?: string | Uint8Array) => {
  const { status, stdout } = lightsOn(['solve', ...args, '--json'], input);
  expect(status).toBe(0);
  return JSON.parse(stdout);
};
const cells = (pairs: number[][]) => pairs.map(([x, y]) => ({ x, y }));

test('a solution as JSON', () => {
  expect(lightsOn(['solve', '--size', '5x1', '--json']).stdout).toBe(
    '{"width":5,"height":1,"nullity":1,"solvable":true,"count":2,"fewest":true,"presses":[[0,0],[3,0]]}\n',
  );
});

test('cells are [column, row], with row 0 last in a picture, however the file was saved', () => {
  const answer = json(['-'], Buffer.from('\ufeff####\r\n#.##\r\n...#\r\n', 'utf16le'));
  expect(answer).toMatchObject({ width: 4, height: 3, presses: [[1, 0]] });
});

test('a dead end is an answer, with a witness and a way out', () => {
  const rows = [[0, 1, 1, 1, 1]];
  const { witness, wayOut, ...rest } = json(['-'], JSON.stringify(rows[0]));
  const board = boardFromRows(rows);
  expect(rest).toEqual({ width: 5, height: 1, nullity: 1, solvable: false });
  const marked = toggled(blankBoard(board), cells(witness));
  expect(holds(board, { kind: 'dead end', nullity: 1, witness: marked })).toBe(true);
  expect(wayOut).toEqual([[0, 0]]);
  expect(lightsOn(['solve', '-'], '.####').stdout).toMatch(/dead end[^]*##\.##[^]*1 is off/);
});

test('--wrap and a time limit of 0 give a solution that is not called the fewest', () => {
  const { presses, ...rest } = json(['--size', '120x90', '--wrap', '--time-limit', '0']);
  expect(rest).toMatchObject({ fewest: false, count: presses.length });
  expect(isWon(pressed({ ...blankBoard(rest), wrap: true }, cells(presses)))).toBe(true);
});

test('39x39 is proved within the default time limit', () => {
  expect(json(['--size', '39x39', '--summary'])).toEqual({
    ...{ width: 39, height: 39, nullity: 32 },
    ...{ solvable: true, count: 561, fewest: true },
  });
});

test('the readable form draws the presses', () => {
  expect(lightsOn(['solve', '--size', '3x3']).stdout).toMatch(/5 presses, the fewest[^]*#\.#\n\.#\.\n#\.#\n/);
});

test.each([
  [['-'], '[0,\n 2]', 1, 'Line 2, column 2'],
  [['--size', '2001x1'], '', 1, '2000x2000'],
  [['no-such-board.txt'], '', 1, 'no such file'],
  [[], '', 2, 'FILE or --size'],
  [['-', '--size', '3x3'], '', 2, 'not both'],
  [['--size', '0x3'], '', 2, 'such as 5x5'],
  [['--size', '3x3', '--time-limit', 'soon'], '', 2, 'seconds'],
])('solve %j with %j exits %i', (args, input, status, message) => {
  expect(lightsOn(['solve', ...args], input)).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
});
