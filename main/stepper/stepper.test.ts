import { describe, expect, test } from 'vitest';
import type { Jump } from '../../shared/ipc/stepper';
import type { Account } from '../../shared/stepper/view';
import { solutionWith } from '../checks/testing/solutions';
import { plain, stepped } from './testing/stepping';

const stagesOf = ({ stages }: Account) => stages.map((stage) => stage.map(({ text }) => text).join(''));

describe('a game at the prompt whose rule has a bare sum', async () => {
  const rule = 'def setNewElement(L, i, x=0):\n    if i == x or x - 1:\n        return 1 - L[i]\n    return L[i]';
  const { stepper, overview, all } = await stepped(solutionWith(rule), ['runGenerations([0, 0, 1])'], [[0, 0]]);
  const opening = overview.opening!;
  const after = (jump: Jump, from = opening.step) => stepper.jump(from, jump)!;

  test('opens at its wrong light, with a row for each', () => {
    const { names, rows } = opening.table!;
    expect(names).toEqual(['i', 'x']);
    expect(rows.map(({ values, gave, expected, isWrong }) => [...values, gave, expected, isWrong])).toEqual([
      ['0', '0', '1', '1', false],
      ['1', '0', '1', '1', false],
      ['2', '0', '0', '1', true],
    ]);
    expect(plain(opening.why!.title)).toBe('Why is light 2 off? It should be on.');
    expect(plain(opening.why!.lead)).toContain('setNewElement([0, 0, 1], 2, 0)');
    expect([opening.account.line, opening.building]).toEqual([13, '[1, 1, …]']);
    expect(opening.variables[0].drawn!.marks).toEqual([{ cell: { x: 2, y: 0 }, kind: 'area', label: 'i' }]);
  });

  test('shows the condition part by part', () => {
    const [condition] = opening.why!.path;
    expect(stagesOf(condition)).toEqual(['i == x or x - 1', '2 == 0 or 0 - 1', 'False or -1', '-1']);
    expect(condition.notes.map(plain)).toEqual(['x - 1 is -1, and -1 counts as true, as every number but 0 does.']);
    const [first] = after({ to: 'light', board: 1, cell: { x: 0, y: 0 } }).why!.path;
    expect(first.stages.at(-2)!.filter(({ kind }) => kind === 'skipped')).toEqual([{ kind: 'skipped', text: 'x - 1' }]);
  });

  test('steps over, out and to a line', () => {
    const said = (jump: Jump, from?: number) => plain(after(jump, from).account.words);
    const turn = all().findIndex(({ account }) => plain(account.words).includes('i is now 1'));
    expect(said({ to: 'next' }, turn)).toBe('Line 18 calls setNewElement([0, 0, 1], 1, 0).');
    expect(said({ to: 'over' }, turn)).toBe('1 goes into the new list.');
    expect(said({ to: 'out' }, turn + 1)).toBe('1 goes into the new list.');
    expect(said({ to: 'line', line: 16 })).toBe('The program waits for a move here.');
    expect(after({ to: 'back' }, 0).step).toBe(0);
  });

  test('prints in step', () => {
    expect([...new Set(all().map(({ printed }) => printed))]).toEqual(['', '[0, 0, 1]\n', '[0, 0, 1]\n[1, 1, 0]\n']);
  });
});

test('shared lists and the far end are pointed out', async () => {
  const { all } = await stepped('L = [0, 0, 1]\nM = L\nG = [[0, 0]] * 2\nx = 0\nM[x - 1] = 0');
  const { variables, account } = all().at(-1)!;
  expect(variables.map(({ names, text, note }) => [names, text, plain(note)])).toEqual([
    [['L', 'M'], '[0, 0, 0]', expect.stringContaining('Two names for one list')],
    [['G'], '[[0, 0], [0, 0]]', 'Rows 0 and 1 are one and the same list.'],
    [['x'], '0', ''],
  ]);
  expect(variables[0].drawn!.marks).toEqual([{ cell: { x: 2, y: 0 }, kind: 'area', label: '-1' }]);
  expect(account.notes.map(plain)).toEqual(['M[-1] counts from the far end, so it is M[2].']);
});

test('a list that is changed in place many times is right at every step', async () => {
  const { all } = await stepped('L = [0] * 7\nfor k in range(150):\n    L[k * k % 7] = k\n    print(L)');
  const prints = all().filter(({ account }) => account.line === 4);
  expect(prints).toHaveLength(150);
  for (const { variables, printed } of prints) expect(variables[0].text).toBe(printed.split('\n').at(-2));
});

test('a grid that loses a column has its missing lights marked', async () => {
  const evolve =
    'def evolve2d(L):\n    x, y = sqinput2()\n    return [[setNewElement2d(L, i, j, x, y) for i in range(2)] for j in range(2)]';
  const { overview } = await stepped(solutionWith(evolve), ['runGenerations2d([[0, 0, 0], [0, 0, 0]])'], [[0, 0]]);
  const { table, why } = overview.opening!;
  expect(table!.rows.filter(({ isWrong }) => isWrong).map(({ cell }) => cell.x)).toEqual([2, 2]);
  expect(plain(why!.title)).toBe('Why is the light at column 2, row 0 missing? It should be off.');
});

test('a store past the end names the last place', async () => {
  const { account } = (await stepped('L = [0, 1]\nL[len(L)] = 1')).overview.opening!;
  expect(account.notes.map(plain)).toEqual(['L has a length of 2, so its last place is 1.']);
});

test('each stage is further on than the last', async () => {
  const { all } = await stepped('G = [[0, 1]]\nj = 0\nk = j\nv = 1 - G[j][k + 1]\nprint(oops)');
  expect(
    all()
      .slice(2)
      .map(({ account }) => stagesOf(account)),
  ).toEqual([['j', '0'], ['1 - G[j][k + 1]', '1 - G[0][0 + 1]', '1 - 1', '0'], []]);
});

test('a light in a grid whose rows are one list is told so', async () => {
  const evolve = 'def evolve2d(L):\n    x, y = sqinput2()\n    M = [[0] * 2] * 2\n    M[y][x] = 1\n    return M';
  const { why } = (await stepped(solutionWith(evolve), ['runGenerations2d([[0, 0], [0, 0]])'], [[0, 0]])).overview
    .opening!;
  expect(why!.note).toBe('Rows 0 and 1 are one and the same list.');
});

test('a light that nothing touched is explained by what the move did instead', async () => {
  const evolve = 'def evolve(L):\n    moves = 7\n    x = sqinput()\n    if x > 0:\n        L[x - 1] = 1\n    return L';
  const { why, table } = (await stepped(solutionWith(evolve), ['runGenerations([0, 0, 0])'], [[1, 0]])).overview
    .opening!;
  expect(why!.path.map(({ words }) => plain(words))).toEqual([expect.stringContaining('true'), 'L[0] is now 1.']);
  expect(table!.names).toEqual(['x']);
});

test('a light that a loop passed over is explained by the test that it failed', async () => {
  const evolve =
    'def evolve(L):\n    x = sqinput()\n    for i in range(len(L)):\n        if abs(i - x) == 1:\n            L[i] = 1 - L[i]\n    return L';
  const { why } = (await stepped(solutionWith(evolve), ['runGenerations([0, 0, 0])'], [[1, 0]])).overview.opening!;
  expect(plain(why!.lead)).toMatch(/^No line gave it a value/);
  expect(why!.path.map(stagesOf)).toEqual([['abs(i - x) == 1', 'abs(1 - 1) == 1', '0 == 1', 'False']]);
});

test.each([
  [
    'an error',
    'def f(L, i):\n    return 1 - L[i + 1]\nf([0, 1], 1)',
    2,
    /ended with IndexError/,
    ['L[i + 1]', 'L[1 + 1]', 'L[2]'],
  ],
  ['an endless recursion', 'def f(n):\n    return f(n + 1)\nf(0)', 1, /f kept calling itself/, []],
])('%s opens at its place', async (_name, source, line, headline, stages) => {
  const { overview } = await stepped(source);
  const { account, calls } = overview.opening!;
  expect([account.line, stagesOf(account)]).toEqual([line, stages]);
  expect(plain(overview.headline!.words)).toMatch(headline);
  expect(calls.length).toBeLessThanOrEqual(5);
});
