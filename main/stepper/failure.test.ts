import { expect, test } from 'vitest';
import type { Drawing } from '../../shared/checks/report';
import { feedbackText } from '../grading/export/feedback-text';
import { DEFAULT_COURSE } from '../course/default-course';
import { judged, judgedSample, sample, solutionWith } from '../checks/testing/solutions';
import { prepare } from '../python/source/prepare';
import { nodeInterpreter } from '../python/testing/node-interpreter';
import { findOrigin } from './failure';

// Each rule wraps around, so a click on light 0 also flips the far end of its row. `#!` marks the line that does that.
const NEAR = '(i - x) % 4 in (0, 1, 3)';
const NEAR_2D = `(j == y and ${NEAR} or i == x and abs(j - y) == 1)`;
const HELPER = `def rule(L, i, x):\n if ${NEAR}:\n  return 1 - L[i] #!\n return L[i]`;
const ROW = '[0, 0, 0, 0]';
const GRID = `[${ROW}, ${ROW}]`;
const inEvolve = `evolve(${ROW})`;

const ROWS: [style: string, body: string, call: string, helpers?: string][] = [
  ['a helper in a comprehension', 'return [rule(L, i, x) for i in range(4)]', `rule(${ROW}, 3, 0)`, HELPER],
  [
    'a helper in a loop that appends',
    'M = []\nfor i in range(4):\n M.append(rule(L, i, x))\nreturn M',
    `rule(${ROW}, 3, 0)`,
    HELPER,
  ],
  ['a helper under map', 'return list(map(lambda i: rule(L, i, x), range(4)))', `rule(${ROW}, 3, 0)`, HELPER],
  ['a helper in a generator', 'return list(rule(L, i, x) for i in range(4))', `rule(${ROW}, 3, 0)`, HELPER],
  [
    'a recursion',
    'return rest(L, 0, x)',
    `rule(${ROW}, 3, 0)`,
    `${HELPER}\ndef rest(L, i, x):\n return [] if i == 4 else [rule(L, i, x)] + rest(L, i + 1, x)`,
  ],
  ['a comprehension', `M = [1 - L[i] if ${NEAR} else L[i] for i in range(4)] #!\nreturn M`, inEvolve],
  [
    'a loop that appends',
    `M = []\nfor i in range(4):\n if ${NEAR}:\n  M.append(1 - L[i]) #!\n else:\n  M.append(L[i])\nreturn M`,
    inEvolve,
  ],
  [
    'a loop with +=',
    `M = []\nfor i in range(4):\n if ${NEAR}:\n  M += [1 - L[i]] #!\n else:\n  M += [L[i]]\nreturn M`,
    inEvolve,
  ],
  [
    'a loop with a sum',
    `M = []\nfor i in range(4):\n v = L[i]\n if ${NEAR}:\n  v = 1 - v #!\n M = M + [v]\nreturn M`,
    inEvolve,
  ],
  ['a change in place', 'L[x - 1] = 1 - L[x - 1] #!\nL[x] ^= 1\nL[x + 1] ^= 1\nreturn L', inEvolve],
  ['a change to a copy', 'M = L[:]\nM[x] ^= 1\nM[x - 1] ^= 1 #!\nM[x + 1] ^= 1\nreturn list(M)', inEvolve],
  [
    'a helper that changes in place',
    'for i in (x - 1, x, x + 1):\n flip(L, i)\nreturn L',
    'flip([0, 0, 0, 0], -1)',
    'def flip(L, i):\n L[i] = 1 - L[i] #!',
  ],
];

const GRIDS: typeof ROWS = [
  [
    'a helper in comprehensions',
    'return [[rule(L, i, j, x, y) for i in range(4)] for j in range(2)]',
    `rule(${GRID}, 3, 0, 0, 0)`,
    `def rule(L, i, j, x, y):\n if ${NEAR_2D}:\n  return 1 - L[j][i] #!\n return L[j][i]`,
  ],
  ['comprehensions', `return [\n [L[j][i] ^ ${NEAR_2D} for i in range(4)] #!\n for j in range(2)]`, `evolve(${GRID})`],
  [
    'loops that append',
    `M = []\nfor j in range(2):\n row = []\n M.append(row)\n for i in range(4):\n  if ${NEAR_2D}:\n   row.append(1) #!\n  else:\n   row.append(0)\nreturn M`,
    `evolve(${GRID})`,
  ],
  [
    'a change in place',
    'L[y][x] ^= 1\nL[y][x - 1] ^= 1 #!\nL[y][x + 1] ^= 1\nL[y + 1][x] ^= 1\nreturn L',
    `evolve(${GRID})`,
  ],
  [
    'a change to a deep copy',
    `M = copy.deepcopy(L)\nfor j in range(2):\n for i in range(4):\n  if ${NEAR_2D}:\n   M[j][i] = 1 #!\nreturn M`,
    `evolve(${GRID})`,
  ],
];

test.each([
  ...ROWS.map(([style, ...rest]) => [`a row made by ${style}`, false, ...rest] as const),
  ...GRIDS.map(([style, ...rest]) => [`a grid made by ${style}`, true, ...rest] as const),
])('the origin of a wrong light in %s, shown or printed', async (_style, isGrid, body, call, helpers = '') => {
  const { source } = prepare(
    [
      'from csplot import *\nimport copy',
      `def evolve(L):\n x, y = move()\n ${body.replaceAll('\n', '\n ')}`,
      helpers,
      'def shown(L):\n global move\n move = lambda: map(int, winput())\n while True:\n  show(L)\n  L = evolve(L)',
      'def printed(L):\n global move\n move = lambda: (int(input("x? ")), 0)\n while True:\n  for part in L: print(part)\n  L = evolve(L)',
    ].join('\n'),
  );
  const rows = (...both: number[][]) => both.slice(0, isGrid ? 2 : 1);
  const drawing: Drawing = {
    kind: 'move',
    before: rows([0, 0, 0, 0], [0, 0, 0, 0]),
    click: { x: 0, y: 0 },
    expected: rows([1, 1, 0, 0], [1, 0, 0, 0]),
    actual: rows([1, 1, 0, 1], [1, 0, 0, 0]),
  };
  const line = source.text.split('\n').findIndex((text) => text.includes('#!')) + 1;
  const python = await nodeInterpreter();
  await python.call({ method: 'load', source, definitionsOnly: false });
  for (const game of ['shown', 'printed']) {
    const replay = {
      call: `${game}(${isGrid ? GRID : ROW})`,
      python2: false,
      clicks: [[0, 0] as [number, number]],
      typed: ['0'],
    };
    expect(await findOrigin(python, source, { replay, drawing }), game).toEqual({ line, call });
  }
});

/** Every sample that makes a wrong board, with the start of the line that is to blame in each check. */
test.each([
  ['wraps-around.py', { game1d: 'return 1 - L[i]' }],
  ['columns-and-rows-swapped.py', { game2d: 'return L[j][i]', rectangles: 'return L[j][i]' }],
  ['squares-only.py', { rectangles: 'return [[setNewElement2d(' }],
  ['habits/part4-edited-in-place-wraps.py', { game1d: 'return L[i] ^ 1', autoplay1d: 'return L[i] ^ 1' }],
  ['habits/turtle-window-after-unfinished-rule.py', { game1d: 'return L[i] ^ 1' }],
  ['habits/mutate-no-neighbours-one-coin.py', { game1d: 'return oldL[i] ^ 1' }],
])('the report on %s has its origins', async (file, starts: Record<string, string>) => {
  const lines = `${sample(file)}`.split('\n');
  const found = Object.entries((await judgedSample(file)).checks).flatMap(([id, { origin }]) =>
    origin ? [[id, lines[origin.line - 1].trim().slice(0, starts[id]?.length)]] : [],
  );
  expect(Object.fromEntries(found)).toEqual(starts);
});

test("a computer's wrong light is found from the press that it drew", async () => {
  const rule = 'def setNewElement(L, i, x=0):\n    if i == x:\n        return 1 - L[i]\n    return L[i]';
  const { checks } = await judged(solutionWith(rule));
  const [, i, x] = /(\d), (\d)\)$/.exec(checks.autoplay1d.origin!.call)!.map(Number);
  expect([checks.autoplay1d.origin!.line, Math.abs(i - x)]).toEqual([14, 1]);
});

test('the feedback names the origin', async () => {
  const student = { assessment: { kind: 'checked', verdicts: {}, penalty: 0 }, marks: {} } as Parameters<
    typeof feedbackText
  >[0];
  const report = await judgedSample('wraps-around.py');
  expect(feedbackText(student, report, DEFAULT_COURSE, { lines: [], change: [] }).join('\n')).toContain(
    'on line 13, in the call setNewElement([0, 0, 0], 2, 0).',
  );
});
