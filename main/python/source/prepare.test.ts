import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitLines } from '../../../shared/text/lines';
import { prepare } from './prepare';

test.each([
  ['print L', 'print( L)'],
  ['print L, # so far', "print( L, end=' ') # so far"],
  ['print"x"', 'print("x")'],
  ['print "a"; print', 'print( "a"); print()'],
  ['if x: print L[1:]\nelse: print {1: 2}', 'if x: print( L[1:])\nelse: print( {1: 2})'],
  ['print (1 + 2) * 3', 'print( (1 + 2) * 3)'],
  ['print (a), (b)', 'print( (a), (b))'],
  ['print [1,\n  2]', 'print( [1,\n  2])'],
  ['print a, \\\n  b', 'print( a, \\\n  b)'],
  ['print """a\nprint b"""', 'print( """a\nprint b""")'],
  ['print map(lambda x: x, L)', 'print( map(lambda x: x, L))'],
  ['print lambda: 1', 'print( lambda: 1)'],
  ['except ValueError, e:', 'except ValueError as  e:'],
  ['raise ValueError, "no"', 'raise ValueError( "no")'],
  ['exec "x = 1"', 'exec ("x = 1")'],
  ['x = a <> 10L + 017', 'x = a != 10 + 0o17'],
])('Python 2: %s', (before, after) => {
  expect(prepare(before).source).toMatchObject({ text: after, python2: true });
});

test.each([
  'print(L)',
  'print(a) if a else print(b)',
  'print(a), print(b)',
  'print (L)\nprint',
  'x = "print L" # print L <> `y` 010',
  "'''\nprint L\n>>> f()\n'''",
  'printed = 1; print_board(L); log.print',
  'print("a", end="")',
  'print("never closed"',
  'x = 1e-05 + 0.017 + 00 + a017',
  'except (A, B) as e:',
  'except A, B:',
  'xrange = range\nfor i in xrange(3): pass',
  'L = list(range(3)) + [1]',
  'if x:\n\tpass',
])('Python 3 is left as it is: %s', (text) => {
  expect(prepare(text).source).toMatchObject({ text, python2: false });
});

test.each([
  'x = raw_input()',
  'for i in xrange(3): pass',
  'L = range(3) + [1]',
  'L = range(3)\nL[0] = 1',
  'L = range(3)\nshuffle(L)',
])('Python 2 is known by its habits: %s', (text) =>
  expect(prepare(text).source).toMatchObject({ text, python2: true }),
);

test('division stays true where the file asks for that, or is mostly Python 3', () => {
  const rounds = (text: string) => prepare(text).source.wholeDivision;
  expect([rounds('print 1'), rounds('from __future__ import division\nprint 1'), rounds('print f"{1}"')]).toEqual([
    true,
    false,
    false,
  ]);
});

test('tabs among spaces go to multiples of eight, but not inside strings', () => {
  expect(prepare('if x:\n\ta = """\n\tb"""\n        c').source.text).toBe('if x:\n        a = """\n\tb"""\n        c');
});

test('a transcript is blanked up to the next definition', () => {
  const { source, transcripts } = prepare("x = 1\n>>> f(\nit's [0, 1]\n\ndef g():\n  '''\n  >>> g()\n  '''");
  expect(source.text).toBe("x = 1\n\n\n\ndef g():\n  '''\n  >>> g()\n  '''");
  expect(transcripts).toEqual([2]);
});

test('statements start in the first column, except those that go on with the one before', () => {
  expect(
    prepare('a = [\n1]\n@d\ndef f():\n  """\nx"""\nif a: b\nelse: c\nd(\ndef g(): pass').source.blockStarts,
  ).toEqual([0, 2, 6, 8, 9]);
});

const PIECES = [
  'print',
  'except',
  'raise',
  'exec',
  'lambda',
  'def ',
  '>>>',
  '>>',
  '"',
  "'",
  '"""',
  '#',
  '\\',
  '\n',
  '\r\n',
  '\r',
  '\t',
  ' ',
  '(',
  ')',
  '[',
  ',',
  ':',
  ';',
  '`',
  '<>',
  '01',
  '1L',
  'x',
  'é',
  '😀',
];

test('whatever the text, every line keeps its number', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...PIECES), { maxLength: 40, size: 'max' }), (pieces) => {
      const text = pieces.join('');
      expect(prepare(text, true).source.text.split('\n')).toHaveLength(splitLines(text).length);
    }),
    { numRuns: 3000 },
  );
});

// A pattern that backtracked would take minutes on these, and run into the test's time limit.
test.each([...PIECES, 'range(', 'print ', '0', 'x = range(1)\n', '] ', 'lambda:', ' \t'])(
  'a long run of %j is read',
  (piece) => {
    const text = piece.repeat(2 ** 17 / piece.length);
    expect(prepare(text).source.blockStarts[0]).toBe(0);
  },
);
