// However a board is written, it is read as that board or refused with a place. It is never read as another.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../input-error';
import { rowsOf } from './board';
import { parseBoard } from './board-text';
import { anyRows } from './testing/arbitrary';

type Rows = number[][];
const picture =
  (off: string, on: string, between = '') =>
  (rows: Rows) =>
    rows
      .toReversed()
      .map((row) => row.map((light) => (light ? on : off)).join(between))
      .join('\n');
const listed = (row: number[], off = '0', on = '1', between = ', ') =>
  `[${row.map((light) => (light ? on : off)).join(between)}]`;
const numpy = (off: string, on: string) => (rows: Rows) =>
  `[${rows.map((row) => listed(row, off, on, ' ')).join('\n ')}]`;

const PLAIN = {
  picture: picture('.', '#'),
  digits: picture('0', '1'),
  'spaced digits': picture('0', '1', ' '),
  commas: picture('0', '1', ','),
  'quoted semicolons': picture('"FALSE"', '"TRUE"', ';'),
  tabs: picture('0', '1', '\t'),
  squares: picture('□', '■'),
  list: (rows: Rows) => `L = [${rows.map((row) => listed(row)).join(',\n')}]`,
  numpy: numpy('0', '1'),
  'numpy floats': numpy('0.', '1.'),
  'numpy booleans': numpy('False', ' True'),
};
/** Some boards cannot be told from others when they are written in these ways. */
const SOMETIMES_DOUBTFUL = {
  'spaced picture': picture('.', '#', ' '),
  'spaced squares': picture('□', '■', ' '),
  'spaces for off': picture(' ', '#'),
  'squares and spaces': picture(' ', '■'),
  'blank cells': picture('', '1', '\t'),
  'blank cells in a CSV': picture('', '1', ','),
  'blank cells and decimal commas': picture('', '1,0', ';'),
  'decimal commas': picture('0,0', '1,0', ';'),
  'decimal commas and tabs': picture('0,00', '1,00', '\t'),
  'quoted decimal commas': picture('"0,0"', '"1,0"', ','),
};
const ALWAYS_DOUBTFUL = {
  'O and X': picture('O', 'X'),
  'x and o': picture('x', 'o', ' '),
  'one list a line': (rows: Rows) => [...rows, rows[0]].map((row) => listed(row)).join('\n'),
};

const TITLES = [
  '',
  '# puzzle 3\n',
  '# 10\n',
  '#7\n\n',
  '// 0 1 0\n',
  'My board [easy]\n',
  'Lab 5: a 3x3\n# by me\n',
  '练习题\n',
];
const DOUBTFUL_TITLES = ['# 1\n', '# 0 1\n', 'Puzzle 1\n', 'Board 101\n', '## Week 10\n'];

/** One column has no separators to go by, so "1,0" is two lights there, and a blank at its end leaves no trace. */
const wideRows = anyRows(6).filter((rows) => rows[0].length > 1);

function outcomes(spell: (rows: Rows) => string, titles: string[], boards = wideRows) {
  const counts = { read: 0, refused: 0 };
  const endings = fc.tuple(fc.constantFrom('\n', '\r\n', '\r'), fc.constantFrom('', '\n', '\n\n'));
  fc.assert(
    fc.property(boards, fc.constantFrom(...titles), endings, (rows, title, [lineEnd, last]) => {
      const text = (title + spell(rows) + last).replaceAll('\n', lineEnd);
      let board;
      try {
        board = parseBoard(text, 50);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        return void counts.refused++;
      }
      expect(rowsOf(board), JSON.stringify(text)).toEqual(rows);
      counts.read++;
    }),
    { numRuns: 300, seed: 18 },
  );
  return counts;
}

test.each(Object.entries(PLAIN))('%s: every board is read, under any clear title', (_name, spell) => {
  expect(outcomes(spell, TITLES, anyRows(6)).refused).toBe(0);
});

test.each(Object.entries({ ...PLAIN, ...SOMETIMES_DOUBTFUL }))('%s: never another board', (_name, spell) => {
  expect(outcomes(spell, [...TITLES, ...DOUBTFUL_TITLES]).read).toBeGreaterThan(100);
});

test.each(Object.entries(ALWAYS_DOUBTFUL))('%s: always refused', (_name, spell) => {
  expect(outcomes(spell, TITLES).read).toBe(0);
});

test('a slip in the top row never turns that row into a title', () => {
  const slips = fc.constantFrom('x', 'O', 'l', '2', '-', '?', 'Ture', 'on');
  fc.assert(
    fc.property(
      wideRows,
      fc.constantFrom(...Object.values(PLAIN).slice(0, 7)),
      fc.nat(),
      slips,
      (rows, spell, pick, slip) => {
        const text = spell([...rows, rows[0]]);
        const lights = [...text.split('\n')[0].matchAll(/[01#.■□]|TRUE|FALSE/g)];
        const { 0: light, index } = lights[pick % lights.length];
        const slipped = text.slice(0, index) + slip + text.slice(index + light.length);
        // "#2" is as good a comment as "#7", and nobody slips a word into a row that has no separators.
        fc.pre(!slipped.startsWith('#2\n') && (slip !== 'Ture' || /[ ,;\t]/.test(text)));
        expect(() => parseBoard(slipped, 50), JSON.stringify(slipped)).toThrow(InputError);
      },
    ),
    { numRuns: 2000, seed: 18 },
  );
});
