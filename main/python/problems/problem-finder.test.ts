import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SAMPLE_VERDICTS, sample } from '../../checks/testing/solutions';
import { decodeText } from '../../system/text-encoding';
import { nodeInterpreter } from '../testing/node-interpreter';
import { ProblemFinder } from './problem-finder';

const finder = new ProblemFinder(() => nodeInterpreter());

/** Each problem as its line, what is marked, and what is said. */
async function marked(text: string) {
  const lines = text.split(/\r?\n/);
  return (await finder.find(text)).map(
    ({ line, start, end, message }) => `${line} «${lines[line - 1].slice(start, end)}» ${message}`,
  );
}

test.each([
  ['def f(L)\n    return L', /^1 «def f\(L\)» A colon is missing/],
  ['x = max([1, 2]\ny = 3', /^1 «\(» This \( is never closed/],
  ['x = [1, 2)', /^1 «\)» This \) does not match the \[/],
  ['x = 1\n2 = x = 3', /^2 .* write ==/],
  ['x = 1\nif x = 2: pass', /^2 «x = 2» One = gives/],
  ['def f():\n\n', /^1 «def f\(\):» Line 1 ends with a colon/],
  ['x = 1\n  y = 2', /^2 «y = 2» This line is indented further/],
  ['def f():\n    pass\nreturn 1', /^3 «return 1» This return is not inside a function/],
  ['if 1: pass\nelse if 2: pass', /^2 .* as elif/],
  ['x = 1 && 2', /^1 «&» .*in place of &&/],
  ['x = "a', /^1 «"» This text has a quote at its start/],
  ['def allOnes(L):\n    return allones(L[1:])', /^2 «allones» Nothing is called allones here. Did you mean allOnes\?/],
  ['def f(L):\n    return [x for i in L]', /^2 «x» Nothing is called x/],
  ['def f():\n    N = 1\ndef g():\n    return N', /^4 «N» Nothing is called N/],
  ['y = "😀é", true', /^1 «true» .*Did you mean True\?/],
  ['def evolve(L): return evolve2d(L)', /^1 «evolve2d» Nothing is called evolve2d at this point/],
  ['show([1])', /^1 «show» show comes from csplot/],
  ['time.sleep(1)', /^1 «time» .*import time/],
  ['from csplot import *\nshow([len(N)])', /^2 «N» Nothing/],
  ['f()\ndef f(): pass', /^1 «f» f is used here before/],
  ['n = 0\ndef f():\n    n += 1', /^3 «n» This function gives n a value/],
  ['print "a", totl', /^1 «totl» Nothing/],
  ['x = 3 – 1', /^1 «–» – is a dash from a word processor.*plain -/],
  ['x\u200b = 1', /^1 «\u200b» .*invisible.*zero-width space \(U\+200B\)/],
  ['if 1:\r\n\u00a0\u00a0pass', /^2 «\u00a0\u00a0» .*no-break space/],
  ['if 1：pass', /^1 «：» .*full-width :/],
])('%j has one problem', async (text, said) => {
  expect(await marked(text)).toEqual([expect.stringMatching(said)]);
});

test('each function gets its own syntax error, and each curly quote its plain one', async () => {
  const problems = await finder.find('def f(:\n    pass\ndef g():\n    print(“a”)\ndef h()\n    pass');
  expect(problems.map(({ line, plain }) => [line, plain])).toEqual([
    [1, undefined],
    [4, '"'],
    [4, '"'],
    [5, undefined],
  ]);
});

test.each([
  'def f(): return g()\ndef g(): return f()',
  'def f():\n    global n\n    n = 1\ndef g(): return n',
  'def f(L):\n    for i in L:\n        if i: print(last)\n        last = i',
  'def f(a):\n    try: b = 1 / a\n    except ZeroDivisionError: b = 0\n    return b',
  'class A:\n    x = 1\n    y = x\n    def f(self): return __class__, __name__',
  'def f(L: Row) -> Row: return [y for x in L if (y := x)]',
  'from random import *\nfrom math import *\nprint(choice([pi]))',
  'async def f():\n    def g(): pass\n    await g()',
  'from mine import *\nhelper()',
  'try: read = raw_input\nexcept NameError: read = input',
  'for i in xrange(3): print i, reduce',
  'print("“a” – b\u00a0")  # it’s fine\nzoë = 1',
  'x = 1\n>>> f(“a”)\n3',
  'while True: pass\nimport antigravity',
  `x = ${'('.repeat(100)}1${')'.repeat(100)}`,
])('%j has none', async (text) => {
  expect(await marked(text)).toEqual([]);
});

test('the starter, and every sample that fails no check, have none', async () => {
  const right = SAMPLE_VERDICTS.filter((row) => row.includes('pass') && !row.includes('fail')).map(([path]) => path);
  expect(right.length).toBeGreaterThan(20);
  const said = await marked(readFileSync(new URL('../../course/starter.py', import.meta.url), 'utf8'));
  for (const path of right) {
    said.push(...(await marked((await decodeText(sample(path))).text)).map((problem) => `${path} ${problem}`));
  }
  expect(said).toEqual([]);
});
