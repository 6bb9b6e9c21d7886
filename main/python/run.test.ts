import { describe, expect, test } from 'vitest';
import type { RunEvent } from '../../shared/python/events';
import { explain } from '../../shared/python/explain';
import { Run } from './run';
import { nodeInterpreter } from './testing/node-interpreter';

/** Runs a file, and gives a function that enters a line and tells what came of it. */
async function started(source: string, { answers = [] as unknown[], forgiving = false } = {}) {
  const events: RunEvent[] = [];
  const run = new Run(source, (some) => events.push(...some));
  const take = () => {
    const all = events.splice(0);
    const of = (kind: string) => all.filter((event) => event.kind === kind) as any[]; // eslint-disable-line @typescript-eslint/no-explicit-any
    const text = (kind: string) =>
      of(kind)
        .map((event) => event.text)
        .join('');
    return {
      output: text('output'),
      notices: text('notice'),
      shown: of('show').at(-1)?.rows,
      asks: of('ask'),
      error: of('error')[0],
      last: all.at(-1),
    };
  };
  await run.start(() => nodeInterpreter(answers), forgiving);
  return { loading: take(), enter: async (line: string) => (await run.enter(line), take()) };
}

describe('csplot', async () => {
  const { enter } = await started('from csplot import *', { answers: [[2, 0], [1, 0], 'Zoë'] });
  const coloured = (colour: string, on = false) => ({ on, colour });

  test('a click needs a board', async () => {
    expect((await enter('sqinput()')).error.message).toMatch(/call show first/);
  });

  test('0 and 1 are lights, other numbers blue, and names and triples colours', async () => {
    expect((await enter('show([0, 1, True, 1.0, 7, "green", (1, 0.5, 0), (0, 128, 255)])')).shown).toEqual([
      [0, 1, 1, 1, coloured('blue'), coloured('green'), coloured('#ff8000'), coloured('#0080ff')],
    ]);
  });

  test('sqinput gives the column, and sqinput2 the column and then the row', async () => {
    expect(await enter('show([0, 0, 0]); sqinput("Go")')).toMatchObject({
      output: '2\n',
      asks: [{ wants: 'click', prompt: 'Go' }],
    });
    expect((await enter('sqinput2()')).output).toMatch(/use sqinput.\n\(-1, -1\)\n$/);
    expect(await enter('show([[0, 1], [1, 1]]); sqinput2()')).toMatchObject({
      output: '(1, 0)\n',
      shown: [
        [0, 1],
        [1, 1],
      ],
    });
    expect(await enter('input("Name? ")')).toMatchObject({
      output: "'Zoë'\n",
      asks: [{ wants: 'line', prompt: 'Name? ' }],
    });
  });

  test('colours that are set last from the next show on', async () => {
    expect((await enter('setColor(1, "gold")')).shown).toBeUndefined();
    await enter('show([0], {0: "black"})');
    expect((await enter('show([0, 1])')).shown).toEqual([[coloured('black'), coloured('gold', true)]]);
  });

  test("it hands over three modules, and none of tkinter's names", async () => {
    expect((await enter('random.__name__, time.__name__, math.__name__')).output).toBe("('random', 'time', 'math')\n");
    expect((await enter('N')).error.type).toBe('NameError');
  });

  test('what cannot be drawn is refused, with the reason', async () => {
    expect((await enter('show([0] * 51)')).error.message).toBe('show draws at most 50 by 50 lights');
    expect((await enter('show([1, None])')).error.message).toMatch(/^show cannot draw None/);
    expect((await enter('show(None)')).error.message).toMatch(/needs a list/);
  });
});

describe('the prompt', async () => {
  const { enter } = await started(
    'import sys\nsys.setrecursionlimit(100000)\ndef down(n):\n    return down(n - 1) if n else [][0]\ndef deep(n):\n    return n and 1 + deep(n - 1)\n',
  );

  test('waits for the rest of a block', async () => {
    expect((await enter('for i in range(2):')).last).toEqual({ kind: 'prompt', more: true });
    expect(await enter('for i in range(2):\n    print(i)\n')).toMatchObject({
      output: '0\n1\n',
      last: { more: false },
    });
  });

  test("a traceback has only the file's frames, and counts repeats", async () => {
    expect((await enter('down(500)')).error).toMatchObject({
      type: 'IndexError',
      frames: [{ line: 4, name: 'down', times: 501 }],
    });
  });

  test('recursion goes as deep as the file asks', async () => {
    expect((await enter('deep(90000)')).output).toBe('90000\n');
  });

  // The explanations match Python's own wording, so each is tried on the real thing.
  test.each([
    ['true', /capital letter/],
    ['show([1])', /from csplot import/],
    ['dowm(3)', /Nothing is called dowm/],
    ['def f():\n    n += 1\nf()', /reads n before/],
    ['[1][1]', /places 0 to n - 1/],
    ['deep(-1)', /kept calling itself/],
    ['1 + print()', /without a return/],
    ['down()', /^down was called/],
    ['len(3)', /as if it were a list/],
    ['1 - [1]', /as if it were a number/],
    ['1 - "1"', /int\(\.\.\.\)/],
    ['[1][1 / 2]', /whole number/],
    ['x, y = 3', /two names/],
    ['1 - (1, 2)', /sqinput2 gives two/],
    ['sys.path(0)', /square brackets/],
    ['from random import *; random.choice([1])', /Write choice/],
    ['int("one")', /whole number/],
    ['1 % 0', /is 0 here/],
    ['import tkinter', /no tkinter here/],
    ['import numpy', /standard library/],
    ['if 1:\nprint(1)', /same column/],
    ['def f()\n    pass', /ends with a colon/],
    ['print(1))', /bracket/],
    ['print("a)', /quote/],
    ['if x = 1: pass', /Two, ==/],
    ['print(“a”)', /Curly quotes/],
  ])('%s is explained', async (line, explanation) => {
    expect(explain((await enter(line)).error)).toMatch(explanation);
  });
});

test('a syntax error is placed on its line of the file', async () => {
  const { loading } = await started('x = 1\r\n\r\ndef f(:\r\n    pass\r\n');
  expect(loading.error).toMatchObject({ type: 'SyntaxError', frames: [{ line: 3 }] });
});

test('Python 2 runs with its own meanings, at the prompt too', async () => {
  const source =
    'print "a", 7 / 2,\nprint range(2) + [input()], raw_input()\nprint\nprint >>__import__("sys").stderr, `1L`, 010\n';
  const { loading, enter } = await started(source, { answers: ['1 + 1', 'b'] });
  expect(loading).toMatchObject({ output: 'a 3 [0, 1, 2] b\n\n1 8\n', notices: expect.stringMatching(/Python 2/) });
  expect((await enter('print 1 / 2, 1 / 2.0, {1: 2}.has_key(1)')).output).toBe('0 0.5 True\n');
});

test('two runs draw different random numbers', async () => {
  const draw = async () => (await started('import random\nprint(random.random())')).loading.output;
  expect(await draw()).not.toBe(await draw());
});

test("someone else's file is loaded past its faults, with the player's evolve put back", async () => {
  const source =
    'def evolve(L): return input()\nwhile True: pass\n1 / 0\ndef evolve(L): return 0\ndef later(): return evolve([])\n';
  const { loading, enter } = await started(source, { answers: ['mine'], forgiving: true });
  expect(loading.notices).toMatch(/Line 2 was skipped.*Line 3 was skipped.*evolve of line 1/);
  expect((await enter('later()')).output).toBe("'mine'\n");
});
