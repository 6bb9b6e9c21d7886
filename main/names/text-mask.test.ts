import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_COURSE } from '../course/default-course';
import { ordinaryWordsOf } from './ordinary-words';
import { TextMask } from './text-mask';

const ordinary = ordinaryWordsOf(DEFAULT_COURSE);

function maskFor(names: string[], ids: string[] = []) {
  const people = names.map((name, at) => ({ names: [name], alias: `Student ${at + 1}` }));
  return new TextMask({ people, ids: new Set(ids), files: new Set(['shorty.py']) }, ordinary);
}

test.each([
  ['Doe, Jane', 'print("Jane Doe’s game, by DOE, JANE")', 'print("Student 1’s game, by Student 1")'],
  ['Doe, Jane', 'janesList, helper_jane, JaneDoe99, jdoe, doej', '•••List, helper_•••, •••99, •••, •••'],
  ['Doe, Jane', 'C:\\Users\\jane\\doejane.py', 'C:\\Users\\•••\\Student 1.py'],
  ['Lovelace, Ada', "xxlovelacexx, 'Ada Lov…'", "•••, '••• •••…'"],
  ['doejane', '# Jane Doe\nprint("Hi Jane", "doe")', '# Student 1\nprint("Hi •••", "•••")'],
  ['garcialopezmaria', 'Maria, or Lopez', '•••, or •••'],
  ['Núñez, José', 'Jose, JOSÉ, Jose\u0301 and nunez', '•••, •••, ••• and •••'],
  ['McDonald, Siobhan O’Neil', 'McDonald and ONeil', '••• and •••'],
  ['Иванов Пётр', 'print("Привет, Петр")', 'print("Привет, •••")'],
  ['山田 太郎', '# 作者は山田太郎です。太郎より', '# 作者は•••です。•••より'],
  ['김민수', 'print("민수의 게임")', 'print("•••의 게임")'],
  ['Lab_1', 'Lab_1 or lab 1, and Lab 12', 'Student 1 or Student 1, and Lab 12'],
  [
    'Power, Max',
    'max(L)  # Max made it. max power or max_power, by max',
    'max(L)  # ••• made it. Student 1 or Student 1, by •••',
  ],
  ['Light, Row', 'for row in L: light = row[0]  # Row', 'for row in L: light = row[0]  # •••'],
  ['theodorenewman', 'The setNewElement for the list', 'The setNewElement for the list'],
  ['smithjones', 'allOnes(L)', 'allOnes(L)'],
  [
    'nobody',
    '# Name: Shorty O\'Neil\n"""Partner: JD"""\n__author__ = "jd"',
    '# Name: •••\n"""Partner: •••"""\n__author__ = "•••"',
  ],
  ['nobody', '# written by Shorty for fun', '# written by ••• for fun'],
  ['nobody', 'name = input("Your name: ")\nif a: id = 3', 'name = input("Your name: ")\nif a: id = 3'],
  ['nobody', 'a.b+c@uni.example 20251234, 100000, 0.123456789', '••• •••, 100000, 0.123456789'],
  ['nobody', '“shorty.py” and whoever_12_345_a.zip', '“•••” and •••_a.zip'],
])('with %j in the class, %j is shown as %j', (name, text, shown) => {
  expect(maskFor([name]).masked(text)).toBe(shown);
});

test('ids and logins are blanked, but not a number that any program has', () => {
  const mask = maskFor([], ['1011', '7', 'jq42', 'x.yz@uni.example']);
  expect(mask.masked('user 1011, jq42 and x.yz: 7 moves, 10111')).toBe('user •••, ••• and •••: 7 moves, 10111');
});

test('two students of one name do not lend it one alias', () => {
  expect(maskFor(['Jane Doe', 'Doe, Jane']).masked('Jane Doe')).toBe('•••');
});

test('wherever a name is planted it is gone, every line stays, and a position keeps its character', () => {
  const mask = maskFor(['Quibble, Zephyrine', 'vortigernxanthe']);
  const name = fc.constantFrom(
    'Zephyrine',
    'quibble',
    'QUIBBLE',
    'zquibble',
    'Xanthe',
    'vortigern',
    'Xanthe Vortigern',
  );
  const between = fc.constantFrom(' ', '\n', '\r\n', '_', '"', '# ', '/', '(', '7', ', ', '.', '\t', 'Name: ');
  fc.assert(
    fc.property(fc.array(fc.tuple(name, between), { minLength: 1 }), (planted) => {
      const text = `${planted.flat().join('')}\n§`;
      const masked = mask.masked(text);
      expect(masked).not.toMatch(/zephyr|quibb|xanth|vortig/i);
      expect(masked.split('\n')).toHaveLength(text.split('\n').length);
      expect(masked[mask.positionIn(text, text.length - 1)]).toBe('§');
    }),
  );
});
