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

function open(part, rows?, wrap = false) {
  const file = { value: GAMES.empty(), update: (change) => (file.value = change(file.value)) };
  const session = new PlaySession(new GameStore(file), seededRandom(1), () => undefined);
  session.show(part);
  if (rows) session.load({ ...boardFromRows(rows), wrap });
  return session;
}

const isDeadEnd = ({ view }: PlaySession) => view.advice.tone === 'warn';
const ringed = ({ view }: PlaySession) => view.advice.marks?.find(({ kind }) => kind === 'press')?.cell;

function flip(session: PlaySession, cell) {
  session.toggleEditing();
  session.click(cell);
  session.toggleEditing();
}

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
      const session = open(3, rows, wrap);
      for (const [kind, pick] of detour) {
        if (!ringed(session)) session.hint();
        const cell = cellAt(session.puzzle, pick % session.puzzle.lights.length);
        if (kind === 'undo') session.seek('back');
        else if (kind === 'flip') flip(session, cell);
        else session.click(cell);
      }
      if (!ringed(session)) session.hint();
      const fewest = fewestBySearch(rowsOf(session.puzzle), wrap);
      expect(isDeadEnd(session)).toBe(fewest === undefined);
      if (fewest === undefined) return;
      await settled();
      for (let left = fewest; left > 0; left--) {
        while (!ringed(session)) session.hint();
        expect(session.view.advice.title).toMatch(new RegExp(`^${left} press`));
        session.click(ringed(session)!);
      }
      expect(session.view.puzzle.lights).not.toContain(0);
    }),
  );
});

test('a win is compared with the fewest, remembers its hints, and only a better one replaces it', async () => {
  const session = open(1, [[0, 0, 0]]);
  session.hint();
  for (const x of [0, 0, 1]) session.click({ x: x, y: 0 });
  await settled();
  expect(session.view.advice.text).toBe('3 presses (the fewest is 1), with 1 hint.');
  expect(session.view.done).toEqual([1]);
  for (const presses of [[1], [2, 2, 1]]) {
    session.load(labPuzzle([[0, 0, 0]]));
    for (const x of presses) session.click({ x: x, y: 0 });
  }
  session.seek('restart');
  expect(session.view.advice.text).toBe('Your best at this size: 1 press (the fewest possible), with no hints.');
});

test('switching the lights on by hand is no win', () => {
  const session = open(1, [[0, 1, 1]]);
  flip(session, { x: 0, y: 0 });
  expect(session.view).toMatchObject({ won: false, done: [], advice: { title: 'Every light is on already' } });
  session.seek('back');
  expect(session.view.advice.text).not.toContain('Your best');
});

test('a won board takes no more presses, until it is edited', () => {
  const session = open(1, [[0, 0, 0]]);
  for (const x of [1, 0]) session.click({ x, y: 0 });
  expect(session.view).toMatchObject({ won: true, presses: 1 });
  flip(session, { x: 0, y: 0 });
  expect(rowsOf(session.puzzle)).toEqual([[0, 1, 1]]);
});

test('after the last hint, asking again plays the solution, which can be paused', () => {
  vi.useFakeTimers();
  const session = open(1, [[0, 0, 0, 0, 0, 0]]);
  const offers = [];
  while (!session.view.running) {
    offers.push(session.view.advice.button!.label);
    session.hint();
  }
  expect(offers).toEqual(['Hint', 'Where do I look?', 'Show one press', 'Show the solution', 'Play it for me']);
  vi.advanceTimersByTime(500);
  session[session.view.advice.button!.action]();
  vi.advanceTimersByTime(5000);
  expect(session.view).toMatchObject({ presses: 1, running: undefined });
  session.hint();
  vi.advanceTimersByTime(5000);
  expect(session.view.advice.text).toBe('2 presses (the fewest possible), with 4 hints.');
});

test('the way out of a dead end leaves a board that can be won', () => {
  const session = open(2, [[1, 0, 0, 0, 0]]);
  expect(fewestBySearch(rowsOf(session.view.puzzle), false)).toBeUndefined();
  session.prove();
  session.takeWayOut();
  expect(fewestBySearch(rowsOf(session.view.puzzle), false)).toBeGreaterThan(0);
});

test('on every small dead end, clicking the way out leaves a game to play', () => {
  let deadEnds = 0;
  for (const [width, height, wrap] of [
    [2, 1, false],
    [5, 1, false],
    [8, 1, false],
    [3, 1, true],
    [6, 1, true],
    [3, 2, false],
    [3, 3, true],
  ]) {
    for (let bits = 0; bits < 2 ** (width * height); bits++) {
      const rows = Array.from({ length: height }, (_, y) =>
        Array.from({ length: width }, (_, x) => (bits >> (y * width + x)) & 1),
      );
      const session = open(3, rows, wrap);
      if (!isDeadEnd(session)) continue;
      deadEnds++;
      session.showWayOut();
      const marked = session.view.advice.marks!.map(({ cell }) => cell);
      for (const [index, cell] of marked.entries()) {
        expect(session.view.wayOut).toEqual(marked.slice(index));
        session.click(cell);
        rows[cell.y][cell.x] ^= 1;
      }
      expect(rowsOf(session.puzzle)).toEqual(rows);
      expect(session.view.advice.title).toBe('This board can be won');
    }
  }
  // All but one in 2^nullity, where the nullities are 1, 1, 1, 2, 2, 2 and 4.
  expect(deadEnds).toBe(2 + 16 + 128 + 6 + 48 + 48 + 480);
});

test('“Do it for me” leaves a game on a row with one light off, and other lights still press', () => {
  const session = open(2, [[0, 1, 1, 1, 1]]);
  session.showWayOut();
  for (let twice = 0; twice < 2; twice++) session.click({ x: 2, y: 0 });
  expect(session.view.presses).toBe(2);
  session.takeWayOut();
  expect(fewestBySearch(rowsOf(session.puzzle), false)).toBeGreaterThan(1);
});

test('editing keeps the way out’s mark, and ends with a new part or board', async () => {
  const session = open(2, [[1, 0, 0, 0, 0]]);
  session.showWayOut();
  session.toggleEditing();
  expect(session.view.advice.marks).toHaveLength(1);
  session.show(1);
  expect(session.view.editing).toBe(false);
  session.toggleEditing();
  await session.deal(FIRST_SETUPS[1]);
  expect(session.view.editing).toBe(false);
});

test.each([false, true])('Part 2 says truly whether a length has dead ends, and deals one (wrap %s)', async (wrap) => {
  for (let width = 1; width <= 9; width++) {
    // A length has dead ends exactly when some row with one light off is one.
    const row = (off) => [Array.from({ length: width }, (_, x) => Number(x !== off))];
    const hasDeadEnds = row(0)[0].some((_, off) => fewestBySearch(row(off), wrap) === undefined);
    const session = open(2, [Array(width).fill(0)], wrap);
    const { text, otherButton } = session.view.advice;
    expect(text).toContain(hasDeadEnds ? `Some rows of ${width} can never` : `Every row of ${width} can be won`);
    session[otherButton!.action]();
    const { puzzle, setup, seed } = session.view;
    expect(fewestBySearch(rowsOf(puzzle), wrap)).toBeUndefined();
    await session.deal(setup, seed);
    expect(session.puzzle).toEqual(puzzle);
  }
});

test('Part 3 is done by a grid and not by a row, whose win leads to a grid', async () => {
  const session = open(3, [[0, 0, 0]]);
  session.click({ x: 1, y: 0 });
  expect(session.view).toMatchObject({ won: true, done: [], advice: { button: { label: 'Try a grid' } } });
  await session.goOn();
  expect(session.view).toMatchObject({ part: 3, puzzle: { height: 3 } });
  session.load(
    labPuzzle([
      [0, 0],
      [0, 1],
    ]),
  );
  session.click({ x: 0, y: 0 });
  expect(session.view.done).toEqual([3]);
});

test('Part 4 is done by the computer, and not by hand or by the hints', async () => {
  vi.useFakeTimers();
  const session = open(4, [[0, 0, 0]]);
  session.click({ x: 1, y: 0 });
  expect(session.view).toMatchObject({ won: true, done: [] });
  session.seek('restart');
  while (!session.view.running) session.hint();
  vi.advanceTimersByTime(1000);
  expect(session.view).toMatchObject({ won: true, done: [] });
  await session.goOn();
  vi.advanceTimersByTime(60_000);
  expect(session.view).toMatchObject({ won: true, done: [4] });
});

test('a game in progress outlasts any number of new boards', async () => {
  const session = open(1, [[0, 0, 0, 0]]);
  session.click({ x: 0, y: 0 });
  for (const seed of [1, 2, 3]) await session.deal(FIRST_SETUPS[1], seed);
  session.bringBackPrevious();
  expect([rowsOf(session.view.puzzle), session.view.history.played]).toEqual([[[1, 1, 0, 0]], 1]);
  expect(session.view.setup.width).toBe(4);
});

test('random rows are fair and independent, and half of those of length 5 are dead ends', async () => {
  const session = open(2);
  const counts = new Map();
  let deadEnds = 0;
  for (let seed = 0; seed < 3200; seed++) {
    await session.deal({ ...FIRST_SETUPS[2], width: 5 }, seed);
    counts.set(String(session.view.puzzle.lights), (counts.get(String(session.view.puzzle.lights)) ?? 0) + 1);
    if (isDeadEnd(session)) deadEnds++;
  }
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);
  expect(counts.size).toBe(32);
  // The 0.999 quantile for 31 degrees of freedom.
  expect(chiSquare).toBeLessThan(61.1);
  expect(Math.abs(deadEnds - 1600)).toBeLessThan(100);
});

test('a seed that was written down keeps its row', async () => {
  const session = open(2);
  await session.deal({ ...FIRST_SETUPS[2], width: 5 }, 5489);
  // The top bits of the Mersenne Twister's first published outputs.
  const published = [3499211612, 581869302, 3890346734, 3586334585, 545404204];
  expect([...session.view.puzzle.lights]).toEqual(published.map((word) => word >>> 31));
});

test('the computer stops on its winning press, even within a batch', () => {
  vi.useFakeTimers();
  const session = open(4, [[0, 0, 0, 0]]);
  session.setSpeed(1000);
  session.run();
  vi.advanceTimersByTime(5000);
  expect([session.view.won, session.view.running, vi.getTimerCount()]).toEqual([true, undefined, 0]);
});

test('on a dead end the computer plays on, and what is kept stops growing', () => {
  vi.useFakeTimers();
  const session = open(4, [[0, 1]]);
  session.setSpeed(1000);
  session.run();
  vi.advanceTimersByTime(12_000);
  expect(session.view).toMatchObject({ presses: 12_000, running: 'computer', history: { length: HISTORY_LIMIT } });
  session.close();
});
