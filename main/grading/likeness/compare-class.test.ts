import { describe, expect, test } from 'vitest';
import { LONG } from '../../../build/testing/long';
import { DEFAULT_COURSE } from '../../course/default-course';
import { compareClass, type ComparedStudent } from './compare-class';
import { fingerprinted } from './fingerprints';
import { givenIn } from './given-code';
import { madeUpClass, resultOn, STARTER } from './testing/made-up-class';

const given = givenIn(DEFAULT_COURSE);
/** Each got as far as the grid, and none is a copy. */
const OWN = madeUpClass(50, 24, 12)
  .slice(0, 12)
  .map(({ source }) => source);

/** By name. A student with no file has `undefined`. */
function compared(files: Record<string, string | undefined>, about: Record<string, Partial<ComparedStudent>> = {}) {
  const students = Object.entries(files).map(([name, hash]) => ({
    key: name,
    name,
    hash,
    mistakes: [],
    teams: [],
    ...about[name],
  }));
  const sources = new Map(Object.values(files).flatMap((source) => (source ? [[source, source] as const] : [])));
  const { pairs, names } = compareClass({ students, given }, sources);
  return {
    pairs: pairs.map(({ keys }) => keys.join('+')),
    names: names.map(({ key, named, line }) => `${key} names ${named} on ${line}`),
    evidence: pairs.at(0)?.evidence,
  };
}

const signed = (line: string, source = OWN[0]) => source.replace('# Name:', line);
const others = (count: number) => Object.fromEntries(OWN.slice(1, count + 1).map((source, at) => [`${at}`, source]));

describe('made-up classes, on seeds that the thresholds were not chosen on', LONG, () => {
  test('of 10 disguised copies in 200 files, 9 are found, with at most 2 false pairs', () => {
    const { missed, falsePairs } = resultOn(madeUpClass(101, 200, 10), given);
    expect(missed.length).toBeLessThanOrEqual(1);
    expect(falsePairs).toBeLessThanOrEqual(2);
  });

  test('classes of five have no false pair, and most of their copies are found', () => {
    const results = Array.from({ length: 20 }, (_, at) => resultOn(madeUpClass(101 + at, 5, 1), given));
    expect(results.filter(({ falsePairs }) => falsePairs > 0)).toEqual([]);
    expect(results.flatMap(({ missed }) => missed).length).toBeLessThanOrEqual(3);
  });
});

test('names, comments, layout, line ends, Python 2’s print and the order of functions leave the fingerprints alone', () => {
  const first = 'def f(L, i):\n    print(L)\n    if L[i] == 0 and i > 2:\n        return 1 - L[i]\n';
  const second = 'def g(N):\n    return [choice([0, 1]) for k in range(N) if k != 7]\n';
  const disguised = `${second.replaceAll('N', 'size')}\ndef flip(row,at): # mine\n\t"Flips."\n\tprint row\n\tif (row[at]==0 and at>2): return 1-row[at]\n`;
  const hashes = (source: string) => [...fingerprinted(source).code.keys()].sort();
  expect(hashes(first + second).length).toBeGreaterThan(10);
  expect(hashes(disguised.replaceAll('\n', '\r\n'))).toEqual(hashes(first + second));
  expect(hashes(first.replace('1 - L[i]', '1 - i[L]'))).not.toEqual(hashes(first));
});

describe('what is left alone', () => {
  test.each([2, 3, 5, 12])('the starter, untouched or with a short answer, in a class of %i', (size) => {
    const warmUp = STARTER.replace('1 - L[i]', 'L[i] + 1');
    expect(compared({ a: STARTER, b: STARTER, ...others(size - 2) }).pairs).toEqual([]);
    expect(compared({ a: warmUp, b: warmUp, ...others(size - 2) }).pairs).toEqual([]);
  });

  test('code that the course does not know of, but that most of the class was given', () => {
    const files = Object.fromEntries([1, 2, 3, 4, 5].map((at) => [at, `${OWN[0]}\ndef mine(): return ${at}\n`]));
    expect(compared(files).pairs).toEqual([]);
  });

  test('partners who handed in one file, though a third with their file is shown beside each', () => {
    const file = signed('# Names: Ada Alpha and Bo Beta');
    const team = { 'Ada Alpha': { teams: ['x'] }, 'Bo Beta': { teams: ['x'] } };
    expect(compared({ 'Ada Alpha': file, 'Bo Beta': file, ...others(3) }, team)).toMatchObject({
      pairs: [],
      names: [],
    });
    expect(compared({ 'Ada Alpha': file, 'Bo Beta': file, 'Cy Gamma': file, ...others(3) }, team)).toMatchObject({
      pairs: ['Ada Alpha+Cy Gamma', 'Bo Beta+Cy Gamma'],
      names: ['Cy Gamma names Ada Alpha on 2', 'Cy Gamma names Bo Beta on 2'],
    });
  });

  test('two who each name the other, but not one who only names the other', () => {
    const [ada, bo] = [signed('# Name: Ada Alpha\n# Partner: Bo'), signed('# Bo, worked with Ada Alpha')];
    expect(compared({ alphaada: ada, betabo: bo, ...others(3) })).toMatchObject({ pairs: [], names: [] });
    expect(compared({ alphaada: signed('# Name: Ada Alpha'), betabo: bo, ...others(3) }).pairs).toEqual([
      'alphaada+betabo',
    ]);
  });

  test('the same comments alone, on code that differs', () => {
    const comments = Array.from(
      { length: 9 },
      (_, at) => `# remember that lamp ${at} of the row may be off at first\n`,
    ).join('');
    expect(compared({ a: comments + OWN[0], b: comments + OWN[9], ...others(3) }).pairs).toEqual([]);
  });
});

describe('what is shown', () => {
  test.each([2, 5, 12])('an identical file with the classmate’s name still in it, in a class of %i', (size) => {
    const file = signed('# Name: Ada Alpha');
    expect(compared({ 'Alpha, Ada': file, 'Beta, Bo': file, ...others(size - 2) })).toMatchObject({
      pairs: ['Alpha, Ada+Beta, Bo'],
      names: ['Beta, Bo names Alpha, Ada on 2'],
      evidence: { isSameText: true },
    });
  });

  test('one file that three of five, or four of twelve, handed in', () => {
    expect(compared({ a: OWN[0], b: OWN[0], c: OWN[0], ...others(2) }).pairs).toHaveLength(3);
    expect(compared({ a: OWN[0], b: OWN[0], c: OWN[0], d: OWN[0], ...others(8) }).pairs).toHaveLength(6);
  });

  test('the evidence: the lines in each file, the wording and the rare mistake, and not the starter', () => {
    const remark = '# my cat walked over the keyboard here\n';
    const [a, b] = [OWN[0] + remark, `\n\n${OWN[0].replaceAll('allOnes2d', 'won')}${remark}`];
    const odd = { mistakes: ['diagonals' as const] };
    const { lines, sharedComments, mistakes } = compared({ a, b, ...others(5) }, { a: odd, b: odd }).evidence!;
    const marked = lines[0].map((line) => a.split('\n')[line - 1]);
    expect(lines[1]).toEqual(lines[0].map((line) => line + 2));
    expect(marked).toContain(remark.trim());
    expect(marked.join()).not.toMatch(/import|setrecursionlimit|hw3pr1/);
    expect(sharedComments).toBeGreaterThan(0);
    expect(mistakes).toEqual([{ mistake: 'diagonals', files: 2 }]);
  });

  test('rare comments tip a pair that its code alone does not', () => {
    const comments = Array.from({ length: 9 }, (_, at) => `# lamp ${at} is the one that my cat likes\n`).join('');
    const functions = OWN[0].split(/^(?=def )/m);
    const isShown = (kept: number, wording: string) => {
      const [a, b] = [
        OWN[0],
        functions.slice(0, kept).join('') +
          OWN[9]
            .split(/^(?=def )/m)
            .slice(kept)
            .join(''),
      ].map((source) => source.replace(/""".*"""|#.*/g, ''));
      return compared({ a: wording + a, b: wording + b, ...others(5) }).pairs.length > 0;
    };
    const leastKept = (wording: string) => functions.findIndex((_, kept) => isShown(kept, wording));
    expect(leastKept(comments)).toBeGreaterThan(0);
    expect(leastKept(comments)).toBeLessThan(leastKept(''));
  });
});

test.each([
  ['# Name: Jane Doe', 'doejane', true],
  ['"""Written by DOE, JANE"""', 'Jane Doe', true],
  ['print("Welcome to Jane Doe\'s game")', 'Doe, Jane Marie', true],
  ['# José Núñez, lab 3', 'nunezjose', true],
  ['# 山田 太郎', '山田太郎', true],
  ['# Author: max', 'max', true],
  ['# Max is the last index', 'max', false],
  ['# each light row is drawn', 'Row, Light', false],
  ['jane_doe = 1', 'Jane Doe', false],
  ['# Name: Jane', 'Jane Doe', false],
  ['# Name: Mary Ann Lee', 'Ann Lee', false],
  ['# Name: Mary Ann Lee', 'Lee, Mary Ann', false],
  ['# compare with max of the row', 'max', false],
])('in Mary Ann Lee’s file, whether %j names a classmate called %j', (line, name, isNamed) => {
  expect(compared({ 'Mary Ann Lee': `${line}\n`, [name]: undefined }).names).toHaveLength(Number(isNamed));
});

test.each([
  ['# mokafor@school.edu', 'mokafor', true],
  ['# Mail me: <MOkafor@school.edu>.', 'mokafor', true],
  ['print("ask mokafor@school.edu.")', 'mokafor@school.edu', true],
  ['# mokafor@elsewhere.org', 'mokafor@school.edu', false],
  ['# tmokafor@school.edu', 'mokafor', false],
  ['# flip the light', 'light', false],
  ['# tbecker@school.edu @ home', '', false],
])('in Tom’s file, whether %j has the address of a classmate whose login is %j', (line, login, isNamed) => {
  const { names } = compared({ Tom: `${line}\n`, Maya: undefined }, { Tom: { login: 'tbecker' }, Maya: { login } });
  expect(names).toEqual(isNamed ? ['Tom names Maya on 1'] : []);
});

test('a name that much of the class has written is the teacher’s', () => {
  const files = Object.fromEntries(OWN.map((source, at) => [at, signed('# For Grace Hopper', source)]));
  expect(compared({ ...files, 'Hopper, Grace': undefined }).names).toEqual([]);
});

test('files that are not Python, or are huge or deeply nested, are compared without a fault', () => {
  const files = {
    a: '\0\ufffd"""',
    b: `x = ${'('.repeat(20_000)}`,
    c: `# ${'by A b '.repeat(140_000)}`,
    d: 'x = 1\n'.repeat(170_000),
  };
  expect(compared(files).pairs).toEqual([]);
});
