import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { boardFromRows, cellAt, rowsOf } from '../../shared/board/board';
import { labPuzzle } from '../../shared/board/puzzle';
import { anyRows, naivePress } from '../../shared/board/testing/arbitrary';
import { seededRandom } from '../engine/random';
import { GAMES } from './section';
import { FIRST_SETUPS } from './new-game';
import { HISTORY_LIMIT } from './game';
import { GameStore } from './game-store';
import { PlaySession } from './session';

afterEach(() => void vi.useRealTimers());

function sitDown(part, rows?, wrap = false) {
  const file = { value: GAMES.empty(), update: (change) => (file.value = change(file.value)) };
  const seat = {
    file,
    view: undefined,
    table: new PlaySession(new GameStore(file), seededRandom(1), (view) => (seat.view = view)),
  };
  seat.table.openPart(part);
  if (rows) seat.table.load({ ...boardFromRows(rows), wrap });
  return seat;
}

const press = (x, y = 0) => ({ kind: 'press', x, y });
const settled = () => new Promise(setImmediate);

/** Breadth-first search over whole boards; undefined for a dead end. */
function fewestBySearch(start, wrap) {
  const seen = new Set([String(start)]);
  for (let frontier = [start], count = 0; frontier.length > 0; count++) {
    if (frontier.some((rows) => rows.flat().every(Boolean))) return count;
    frontier = frontier
      .flatMap((rows) => rows.flatMap((row, y) => row.map((_, x) => naivePress(rows, x, y, wrap))))
      .filter((rows) => !seen.has(String(rows)) && seen.add(String(rows)));
  }
}

test('hints stay right after any press, undo or edit', async () => {
  const anyDetour = fc.array(fc.tuple(fc.constantFrom('press', 'flip', 'undo'), fc.nat()), { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(anyRows(3), fc.boolean(), anyDetour, async (rows, wrap, detour) => {
      const seat = sitDown(3, rows, wrap);
      for (const [kind, pick] of detour) {
        seat.table.hint();
        const { puzzle: board, history } = seat.view;
        if (kind === 'undo') seat.table.seek(history.step - 1);
        else seat.table.move({ kind, ...cellAt(board, pick % board.lights.length) });
      }
      seat.table.hint();
      await settled();
      const fewest = fewestBySearch(rowsOf(seat.view.puzzle), wrap);
      expect(seat.view.status.kind === 'dead end').toBe(fewest === undefined);
      if (fewest === undefined) return;
      for (let left = fewest; left > 0; left--) {
        while (!['press', 'solution'].includes(seat.view.status.hint.step)) seat.table.hint();
        expect(seat.view.status.hint.remaining).toEqual({ count: left, proved: true });
        seat.table.move({ kind: 'press', ...seat.view.status.hint.cells[0] });
      }
      expect(seat.view.puzzle.lights).not.toContain(0);
    }),
  );
});

test('a win is compared with the fewest, remembers its hints, and only a better one replaces it', async () => {
  const seat = sitDown(1, [[0, 0, 0]]);
  seat.table.hint();
  for (const x of [0, 0, 1]) seat.table.move(press(x));
  await settled();
  expect(seat.view.status.result).toEqual({ presses: 3, fewest: { count: 1, proved: true }, hints: 1 });
  expect(seat.view.done).toEqual([1]);
  for (const presses of [[1], [2, 2, 1]]) {
    seat.table.load(labPuzzle([[0, 0, 0]]));
    for (const x of presses) seat.table.move(press(x));
  }
  expect(seat.view.best).toMatchObject({ presses: 1, hints: 0 });
});

test('switching the lights on by hand is no win', () => {
  const seat = sitDown(1, [[0, 1, 1]]);
  seat.table.move({ kind: 'flip', x: 0, y: 0 });
  expect([seat.view.status.kind, seat.view.done, seat.view.best]).toEqual(['already on', [], undefined]);
});

test('the way out of a dead end leaves a board that can be won', () => {
  const seat = sitDown(2, [[1, 0, 0, 0, 0]]);
  expect(fewestBySearch(rowsOf(seat.view.puzzle), false)).toBeUndefined();
  seat.table.prove();
  seat.table.takeWayOut();
  expect(fewestBySearch(rowsOf(seat.view.puzzle), false)).toBeGreaterThan(0);
});

test('a game in progress outlasts any number of new boards', async () => {
  const seat = sitDown(1, [[0, 0, 0, 0]]);
  seat.table.move(press(0));
  for (const seed of [1, 2, 3]) await seat.table.deal(FIRST_SETUPS[1], seed);
  seat.table.bringBackPrevious();
  expect([rowsOf(seat.view.puzzle), seat.view.history.step]).toEqual([[[1, 1, 0, 0]], 1]);
  expect(seat.view.setup.width).toBe(4);
});

test('random rows are fair and independent, and half of those of length 5 are dead ends', async () => {
  const seat = sitDown(2);
  const counts = new Map();
  let deadEnds = 0;
  for (let seed = 0; seed < 3200; seed++) {
    await seat.table.deal({ ...FIRST_SETUPS[2], width: 5 }, seed);
    counts.set(String(seat.view.puzzle.lights), (counts.get(String(seat.view.puzzle.lights)) ?? 0) + 1);
    if (seat.view.status.kind === 'dead end') deadEnds++;
  }
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);
  expect(counts.size).toBe(32);
  // The 0.999 quantile for 31 degrees of freedom.
  expect(chiSquare).toBeLessThan(61.1);
  expect(Math.abs(deadEnds - 1600)).toBeLessThan(100);
});

test('a seed that was written down keeps its row', async () => {
  const seat = sitDown(2);
  await seat.table.deal({ ...FIRST_SETUPS[2], width: 5 }, 5489);
  // The top bits of the Mersenne Twister's first published outputs.
  const published = [3499211612, 581869302, 3890346734, 3586334585, 545404204];
  expect([...seat.view.puzzle.lights]).toEqual(published.map((word) => word >>> 31));
});

test('the computer stops on its winning press, even within a batch', () => {
  vi.useFakeTimers();
  const seat = sitDown(4, [[0, 0, 0, 0]]);
  seat.table.setSpeed(1000);
  seat.table.autoplay('run');
  vi.advanceTimersByTime(5000);
  expect([seat.view.status.kind, seat.view.running, vi.getTimerCount()]).toEqual(['won', undefined, 0]);
});

test('on a dead end the computer plays on, and what is kept stops growing', () => {
  vi.useFakeTimers();
  const seat = sitDown(4, [[0, 1]]);
  seat.table.setSpeed(1000);
  seat.table.autoplay('run');
  vi.advanceTimersByTime(12_000);
  expect(seat.view).toMatchObject({ presses: 12_000, running: 'computer', history: { steps: HISTORY_LIMIT } });
  seat.table.close();
});
