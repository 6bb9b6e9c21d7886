import { expect, test } from 'vitest';
import { LONG } from '../../build/testing/long';
import type { Mistake } from '../../shared/checks/mistakes';
import { DEFAULT_COURSE } from '../course/default-course';
import { impatientInterpreter } from '../python/testing/node-interpreter';
import { judgeFile } from './judge-file';
import { solutionWith, statusesOf } from './testing/solutions';

const def = (heading: string, ...lines: string[]) => [`def ${heading}:`, ...lines].join('\n    ');
const rule = (flips: string) => def('setNewElement(L, i, x=0)', `return 1 - L[i] if ${flips} else L[i]`);
const rule2d = (flips: string) =>
  def('setNewElement2d(L, i, j, x=0, y=0)', `return 1 - L[j][i] if ${flips} else L[j][i]`);
const game = (...lines: string[]) => def('runGenerations(L)', 'show(L)', ...lines);
const randBL = (...lines: string[]) => def('randBL(N)', ...lines);
const computer = (x: string) =>
  def('computerTurn(L)', `x = ${x}`, 'return [setNewElement(L, i, x) for i in range(len(L))]');
const computer2d = (place: string) =>
  def(
    'computerTurn2d(L)',
    `x, y = ${place}`,
    'return [[setNewElement2d(L, i, j, x, y) for i in range(len(L[0]))] for j in range(len(L))]',
  );

// Statuses are in the order allOnes, count, game1d, randBL, game2d, rectangles, autoplay1d, autoplay2d.
const WRONG: [fault: string, functions: string[], statuses: string, mistakes: Partial<Record<string, Mistake>>][] = [
  ['allOnes looks for a 0', [def('allOnes(L)', 'return 0 not in L')], 'fppppppp', { allOnes: 'only-looks-for-zero' }],
  ['allOnes adds up', [def('allOnes(L)', 'return sum(L) == len(L)')], 'fppppppp', {}],
  ['allOnes of []', [def('allOnes(L)', 'return set(L) == {1}')], 'fppppppp', { allOnes: 'empty-list' }],
  [
    'allOnes prints',
    [def('allOnes(L)', 'print(L == [1] * len(L))')],
    'ffppffpp',
    { allOnes: 'not-returned', count: 'never-stops', game2d: 'never-stops' },
  ],
  [
    'allOnes looks at one light',
    [def('allOnes(L)', 'return L == [] or L[-1] == 1')],
    'ffppffpp',
    { count: 'stops-early' },
  ],
  [
    'count from 1',
    [game('return 1 if allOnes(L) else 1 + runGenerations(evolve(L))')],
    'pfpppppp',
    { count: 'count-off-by-one' },
  ],
  [
    'count dropped',
    [game('if allOnes(L): return 0', 'runGenerations(evolve(L))')],
    'pfpppppp',
    { count: 'not-returned' },
  ],
  [
    'count added to None',
    [game('if allOnes(L): return 0', '1 + runGenerations(evolve(L))')],
    'pfpppppp',
    { count: 'not-returned' },
  ],
  ['count never grows', [game('return 0 if allOnes(L) else runGenerations(evolve(L))')], 'pfpppppp', {}],
  [
    'a move before looking',
    [game('M = evolve(L)', 'return 1 if allOnes(M) else 1 + runGenerations(M)')],
    'pfpppppp',
    { count: 'moves-before-looking' },
  ],
  ['no end', [game('runGenerations(evolve(L))')], 'pfpppppp', { count: 'never-stops' }],
  [
    'no move is made',
    [game('if allOnes(L): return 0', 'return 1 + runGenerations(L)')],
    'pf-ppppp',
    { count: 'endless' },
  ],
  [
    'the new board is dropped',
    [game('if allOnes(L): return 0', 'evolve(L)', 'return 1 + runGenerations(L)')],
    'pffppppp',
    {},
  ],
  ['one move only', [game('if allOnes(L): return 0', 'show(evolve(L))', 'return 1')], 'pffppppp', {}],
  [
    'a board that is never shown',
    [def('runGenerations(L)', 'return 0 if allOnes(L) else 1 + runGenerations(evolve(L))')],
    'ppfppppp',
    {},
  ],
  ["the warm-up's rule", [rule('i == x')], 'ppfpppfp', { game1d: 'no-neighbours' }],
  ['neighbours only', [rule('abs(i - x) == 1')], 'ppfpppfp', { game1d: 'only-neighbours' }],
  ['all but the clicked', [rule('i != x')], 'ppfpppfp', { game1d: 'all-but-clicked' }],
  [
    'lights only go on',
    [def('setNewElement(L, i, x=0)', 'return 1 if abs(i - x) < 2 else L[i]')],
    'ppfpppfp',
    { game1d: 'never-turns-off' },
  ],
  [
    'index -1',
    [
      def(
        'evolve(L)',
        'x = sqinput()',
        'for i in (x - 1, x, x + 1):',
        '    if i < len(L): L[i] = 1 - L[i]',
        'return L',
      ),
    ],
    'ppfppppp',
    { game1d: 'wraps-around' },
  ],
  [
    'past the right end',
    [def('evolve(L)', 'x = sqinput()', 'for i in (x - 1, x, x + 1):', '    if i >= 0: L[i] = 1 - L[i]', 'return L')],
    'ppfppppp',
    { game1d: 'crash' },
  ],
  ['a branch with no return', [def('setNewElement(L, i, x=0)', 'if abs(i - x) < 2: return 1 - L[i]')], 'pffpppfp', {}],
  [
    'a click for every light',
    [def('setNewElement(L, i, x=0)', 'return 1 - L[i] if abs(i - sqinput()) < 2 else L[i]')],
    'pffppp-p',
    { game1d: 'click-per-light' },
  ],
  ['an or that compares nothing', [rule('i == x or x - 1 or x + 1')], 'ppfpppfp', { game1d: 'always-true' }],
  [
    'x is never passed on',
    [def('evolve(L)', 'x = sqinput()', 'return [setNewElement(L, i) for i in range(len(L))]')],
    'ppfppppp',
    { game1d: 'click-ignored' },
  ],
  [
    'sqinput with no brackets',
    [def('evolve(L)', 'x = sqinput', 'return [setNewElement(L, i, x) for i in range(len(L))]')],
    'pffppppp',
    { count: 'click-not-read', game1d: 'click-not-read' },
  ],
  [
    'a rule that prints',
    [def('setNewElement(L, i, x=0)', 'print(1 - L[i] if abs(i - x) < 2 else L[i])')],
    'pffpppfp',
    { game1d: 'not-returned' },
  ],
  [
    'a rule that changes the list',
    [
      def(
        'setNewElement(L, i, x=0)',
        'for n in range(len(L)):',
        '    if i == x and abs(n - x) < 2: L[n] ^= 1',
        'return L[i]',
      ),
    ],
    'ppfpppfp',
    { game1d: 'changed-while-read' },
  ],
  [
    'a wrong rule, stored back harmlessly',
    [
      rule('i in (x, x + 2)'),
      def('evolve(L)', 'x = sqinput()', 'for i in range(len(L)): L[i] = setNewElement(L, i, x)', 'return L'),
    ],
    'ppfpppfp',
    { game1d: undefined },
  ],
  [
    'rows that are one list',
    [
      def(
        'evolve2d(L)',
        'x, y = sqinput2()',
        'new = [[0] * len(L[0])] * len(L)',
        'for j in range(len(L)):',
        '    for i in range(len(L[0])): new[j][i] = setNewElement2d(L, i, j, x, y)',
        'return new',
      ),
    ],
    'ppppffpp',
    { game2d: 'shared-rows' },
  ],
  ['diagonals', [rule2d('abs(i - x) < 2 and abs(j - y) < 2')], 'ppppffpf', { game2d: 'diagonals' }],
  ['a whole cross', [rule2d('i == x or j == y')], 'ppppffpf', { game2d: 'whole-line' }],
  [
    'a torus',
    [
      rule2d(
        '(i, j) in [((x + a) % len(L[0]), (y + b) % len(L)) for a, b in ((0, 0), (0, 1), (1, 0), (0, -1), (-1, 0))]',
      ),
    ],
    'ppppffpf',
    { game2d: 'wraps-around' },
  ],
  ['rows upside down', [rule2d('abs(i - x) + abs(len(L) - 1 - j - y) < 2')], 'ppppffpp', {}],
  [
    'the grid game calls evolve',
    [def('runGenerations2d(L)', 'show(L)', 'if not allOnes2d(L): runGenerations2d(evolve(L))')],
    'ppppffpp',
    { game2d: 'crash' },
  ],
  ['the grid game calls allOnes', [def('allOnes2d(L)', 'return allOnes(L)')], 'ppppffpp', { game2d: 'never-stops' }],
  ['a win in the first row', [def('allOnes2d(L)', 'return allOnes(L[0])')], 'ppppffpp', { game2d: 'stops-early' }],
  [
    'a win on squares only',
    [def('allOnes2d(L)', 'return L == [[1] * len(L)] * len(L)')],
    'pppppfpp',
    { rectangles: 'squares-only' },
  ],
  ['one light short', [randBL('return [choice([0, 1]) for _ in range(1, N)]')], 'pppfpppp', { randBL: 'wrong-length' }],
  [
    'no case for 0',
    [randBL('return [choice([0, 1])] + (randBL(N - 1) if N != 1 else [])')],
    'pppfpppp',
    { randBL: 'endless' },
  ],
  ['a three-sided coin', [randBL('return [randint(0, 2) for _ in range(N)]')], 'pppfpppp', {}],
  [
    'a coin that is 5 in 11',
    [randBL('return [int(randint(0, 10) > 5) for _ in range(N)]')],
    'pppfpppp',
    { randBL: 'unfair' },
  ],
  ['always 0', [randBL('return [randrange(0, 1) for _ in range(N)]')], 'pppfpppp', { randBL: 'unfair' }],
  ['a fixed seed', [randBL('seed(7)', 'return [choice([0, 1]) for _ in range(N)]')], 'pppfpppp', { randBL: 'unfair' }],
  ['half and half, shuffled', [randBL('return sample([0, 1] * N, N)')], 'pppfpppp', { randBL: 'unfair' }],
  [
    'a list that is kept between calls',
    [def('randBL(N, L=[])', 'while len(L) < N: L.append(choice([0, 1]))', 'return L')],
    'pppfpppp',
    {},
  ],
  ['never the last light', [computer('randrange(len(L) - 1)')], 'ppppppfp', { autoplay1d: 'wrong-range' }],
  ['one past the last light', [computer('randint(0, len(L))')], 'ppppppfp', { autoplay1d: 'wrong-range' }],
  ["a light's value for its place", [computer('choice(L)')], 'ppppppfp', { autoplay1d: 'wrong-range' }],
  ['always nine lights', [computer('randrange(9)')], 'ppppppfp', { autoplay1d: 'wrong-range' }],
  ['a computer with no chance in it', [computer('0')], 'ppppppfp', { autoplay1d: 'wrong-range' }],
  ['the diagonal only', [computer2d('[randrange(len(L))] * 2')], 'pppppppf', { autoplay2d: 'wrong-range' }],
  [
    'the sides mixed up',
    [computer2d('randrange(len(L)), randrange(len(L[0]))')],
    'pppppppf',
    { autoplay2d: 'wrong-range' },
  ],
  ['a computer that raises', [computer('random.choice(range(len(L)))')], 'ppppppfp', { autoplay1d: 'crash' }],
  [
    "the warm-up's random rule",
    ['computerTurn', def('scramble(L)', 'return [choice([0, 1]) for _ in L]')],
    'pppppp-p',
    {},
  ],
  ['a syntax error in one function', ['def randBL(N)\n    return []'], 'pppfpppp', { randBL: undefined }],
  ['a body not yet written', [randBL('pass'), 'runGenerations2d'], 'ppp---pp', {}],
  ['no grid at all', ['runGenerations2d', 'evolve2d', 'computerTurn2d'], 'pppp--p-', {}],
  [
    'an endless rule',
    [def('setNewElement(L, i, x=0)', 'while True: pass')],
    'pffpppfp',
    { game1d: 'endless', count: 'endless' },
  ],
  ['a flood of prints', [def('evolve2d(L)', 'while True: print("x" * 1000)')], 'ppppffpp', { game2d: 'endless' }],
];

test.each(WRONG)('%s', LONG, async (_fault, functions, statuses, mistakes) => {
  const report = await judgeFile(Buffer.from(solutionWith(...functions)), {
    course: DEFAULT_COURSE,
    // samples.test.ts has an endless loop at the true limit.
    freshInterpreter: impatientInterpreter,
  });
  const failures = JSON.stringify(
    Object.values(report.checks)
      .filter(({ status }) => status !== 'pass')
      .map(({ message, mistake }) => [message, mistake]),
    null,
    1,
  );
  expect(statusesOf(report), failures).toBe(statuses);
  for (const [check, mistake] of Object.entries(mistakes)) expect(report.checks[check].mistake, failures).toBe(mistake);
});
