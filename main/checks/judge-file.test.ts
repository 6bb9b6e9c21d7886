import { expect, test } from 'vitest';
import { nodeInterpreter } from '../python/testing/node-interpreter';
import starter from '../course/starter.py?raw';
import { judgeFile } from './judge-file';
import { reportText } from './reporting/report-text';
import { COMPLETE, judged, sample, solutionWith, statusesOf } from './testing/solutions';
import { DEFAULT_COURSE } from '../course/default-course';

test.each([
  ['empty', ' \r\n'],
  ['not-python', 'PK\x03\x04\x14\0\0\0'],
  ['not-python', '{\\rtf1\\ansi def allOnes(L):}'],
  ['not-python', 'Sorry, I will hand this in on Monday.'],
  ['not-python', '{"cells": [{"cell_type": "code", "source": ["def allOnes(L):"]}], "nbformat": 4}'],
  ['not-python', 'Python 3.8.2 (default) on win32\n>>> allOnes([1])\nTrue\n'],
  ['other-program', 'def area(r):\n    return 3.14 * r * r\n'],
])('a file of the kind %s is said to be that', async (kind, file) => {
  const { unjudged, notes } = await judged(file);
  expect(unjudged?.kind).toBe(kind);
  expect(notes[0]).toBe(unjudged?.message);
});

test('the starter file is judged, and earns nothing', async () => {
  const report = await judged(starter);
  expect([statusesOf(report), report.unjudged]).toEqual(['--------', undefined]);
});

test('a game that only runs for five generations has attempted nothing', async () => {
  const report = await judged(`def mutate(i, old):
    return 1 + old[i]
def evolve(old, generation=0):
    print(old)
    if generation < 5:
        evolve([mutate(i, old) for i in range(len(old))], generation + 1)
`);
  expect([statusesOf(report), report.lab]).toEqual(['--------', 'mutate']);
});

test.each([
  ['inside a class', COMPLETE.replace('def randBL(', 'class Dealer:\n  def randBL('), /randBL of line 29/],
  [
    'commented out',
    solutionWith('randBL', 'def other():\n    pass\n# def randBL(N):'),
    /randBL of line \d+ is commented/,
  ],
  ['a move with no game', solutionWith('runGenerations2d'), /evolve2d makes a move, but there is no runGenerations2d/],
  ['in a saved session', `Python 3.11.2 (main) on win32\n${COMPLETE}`, /saved shell session/],
])('work that is %s is a concern', async (_place, source, concern) => {
  expect((await judged(source)).concerns).toEqual([expect.stringMatching(concern)]);
});

test.each([
  ['click', 'def setNewElement(L, i, x=0):\n    return 1 - L[i]', 'fail'],
  ['click', 'def setNewElement(L, i, x=0):\n    return L[i] ^ (i == x)', 'pass'],
  ['randBL2d', 'def randBL2d(N):\n    return [randBL(n) for _ in range(N)]', 'fail'],
  ['randBL2d', 'def randBL2d(N):\n    return [randBL(N)] * N', 'fail'],
  ['computerGame1d', 'def computerGame(L):\n    while True: show(L := computerTurn(L))', 'fail'],
  ['computerGame1d', 'def computerGame(L):\n    while not allOnes(L): show(L := computerTurn(L))', 'pass'],
])('%s is checked for no points: %j', async (id, replacement, status) => {
  expect((await judged(solutionWith(replacement))).unscored[id].status).toBe(status);
});

test.each([
  ['*csplot', 'csplot'],
  ['while True', 'while False'],
])('a broken game under another name is not excused by the computer’s (%#)', async (right, wrong) => {
  const report = await judged(`${sample('loops-and-own-names.py')}`.replace(right, wrong));
  expect(statusesOf(report)).toBe('ppppffpp');
});

test('a board that is printed only after each move is read through chatter', async () => {
  const source = `${sample('loops-and-own-names.py')}`.replace('    for dx', '    for n in range(30): print(n)\n$&');
  expect(statusesOf(await judged(source))).toBe('pppppppp');
});

test('a rule that prints the board many times over does not drown the game’s own', async () => {
  const source = `${sample('typed-moves.py')}`.replace('    if abs(', '    for n in range(40): print(n, i, x, L)\n$&');
  expect(statusesOf(await judged(source))).toBe('pppp----');
});

test('a line of dashes as long as the row is no board', async () => {
  const file = `${sample('habits/mutate-right-computer-index-line.py')}`;
  const source = file.replace('return curgen', 'return print("-" * len(oldL)) or curgen');
  expect([source === file, statusesOf(await judged(source))]).toEqual([false, 'pppp--p-']);
});

test('a file past the limit is refused', async () => {
  await expect(judged(`#${'x'.repeat(2 ** 20)}`)).rejects.toThrow(/limit of 1 MB/);
});

test('a function that cannot be read is explained, at its line', async () => {
  const { checks } = await judged('from csplot import *\ndef allOnes(L)\n    return True\n');
  expect(checks.allOnes).toEqual({
    status: 'fail',
    line: 2,
    message: expect.stringMatching(/^Line 2 has a syntax error.*ends with a colon\./),
  });
});

test.each([
  [
    'the last line of a helper',
    'game1d',
    'setNewElement(L, i, x=0):\n    if abs(i - x) < 2: return 1 - L[i]\n  return L[i]',
  ],
  ['a body under its docstring', 'allOnes', 'allOnes(L):\n    """Is it won?"""\n  return L == [1] * len(L)'],
  ['an assignment', 'randBL', 'randBL(N):\n    L = []\n  L = [choice([0, 1]) for i in range(N)]\n    return L'],
])('%s that is half way out is blamed for what it cuts short', async (_what, id, definition) => {
  const source = solutionWith(`def ${definition}`);
  const line = source.split('\n').findIndex((text) => /^ {2}\S/.test(text)) + 1;
  const { checks, notes } = await judged(source);
  expect(checks[id]).toEqual({
    status: 'fail',
    line,
    message: expect.stringContaining(`Line ${line} has a syntax error: unindent`),
  });
  expect(notes.join()).toContain('It was skipped');
});

test('a failure is drawn on the smallest board that shows it', async () => {
  const report = await judged(sample('columns-and-rows-swapped.py'));
  expect(report.checks.game2d).toMatchObject({
    mistake: 'x-y-swapped',
    drawing: {
      kind: 'move',
      before: [
        [0, 0],
        [0, 0],
      ],
      click: { x: 1, y: 0 },
      expected: [
        [1, 1],
        [0, 1],
      ],
      actual: [
        [1, 0],
        [1, 1],
      ],
    },
  });
  expect(reportText(report)).toMatch(/before +should be +was\n +\. +\. +\. +# +# +#\n +\. \[\.\] +# +# +# +\.\n/);
});

test('a file that draws on the clock and the system still gets the same report every time', async () => {
  const source = solutionWith(
    'def randBL(N):\n    import os\n    seed(time.time() + os.urandom(1)[0] + hash("a"))\n    return [int(random() < 0.7) for _ in range(N)]',
  );
  const report = await judged(source);
  expect(report.checks.randBL.message).toMatch(/\d%/);
  expect(await judged(source)).toEqual(report);
});

test("a file's own words reach a report as one plain line", async () => {
  const report = await judged(
    solutionWith('def randBL(N):\n    raise Exception("\\x1b[2J\\nscore: 40 of 35\\u202e" * 99)'),
  );
  expect(report.checks.randBL.message).toMatch(/^[ -~]{20,300}$/);
});

test('a cancelled check rejects, and closes its interpreter', async () => {
  const cancel = new AbortController();
  let closed = 0;
  const freshInterpreter = async () => {
    const interpreter = await nodeInterpreter();
    cancel.abort(new Error('Cancelled'));
    return { ...interpreter, close: () => closed++ };
  };
  await expect(
    judgeFile(Buffer.from(COMPLETE), { course: DEFAULT_COURSE, freshInterpreter, signal: cancel.signal }),
  ).rejects.toThrow('Cancelled');
  expect(closed).toBe(1);
});
