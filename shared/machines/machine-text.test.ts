import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../input-error';
import { EXAMPLE_MACHINE, MachineReader, makeMachineText, parseMachine } from './machine-text';
import { machines } from './testing/arbitrary';

const SMALL = { lights: [1, 0], buttons: [[0, 1], [1]], targets: [3, 50] };

test('reads what it writes', () => {
  const any = machines({ counters: [1, 64], buttons: [0, 128], presses: 1e9 });
  fc.assert(
    fc.property(any, (machine) => void expect(parseMachine(makeMachineText(machine))).toEqual(machine)),
    { numRuns: 20 },
  );
});

test.each([
  '[#.](0,1)(1){3,50}',
  '  [ # . ]  ( 0 , 1 )\t(1) { 3, 050 }  ',
  '\ufeff\r\n\r\n[#.]\u00a0(0,1) (1) {3,50}\u200b\r\n \n\x1a',
])('ignores blanks: %j', (text) => {
  expect(parseMachine(text)).toEqual(SMALL);
});

test.each([
  '# my machines\n[#.] (0,1) (1) {3,50}\n',
  'Day 10 (2025), by hand\r\n\r\n#\n##########\n// [.] {0}\n[#.] (0,1) (1) {3,50}',
  '# [#] (0) {1}\n[#.] (0,1) (1) {3,50} # easy\n# the end',
])('skips a title and comments: %j', (text) => {
  expect(parseMachine(text)).toEqual(SMALL);
});

test.each([
  ['#.] (0) {1,1}\n[.] {0}', 'Line 1, column 1'],
  ['#. (0) {1,1}\n[.] {0}', 'Line 1, column 1'],
  ['First: [#.] (0) {1,1}\n[.] {0}', 'Line 1, column 1'],
  ['# mine\n[.] {0}\nand more\n[.] {1}', 'Line 3, column 1'],
])('a line that may be a damaged machine is never skipped: %j', (text, place) => {
  const reader = new MachineReader(text);
  expect(() => [reader.next(), reader.next()]).toThrow(`${place}: Expected "["`);
});

test('counts lines of any ending, and can start again at one', () => {
  const text = 'Title\n[.] {0}\r\n# two\r\n[.] {1} // one\r  [#.] (0,1) (1) {3,50}\n';
  const reader = new MachineReader(text);
  const lines = [];
  let offset = 0;
  while (reader.next()) {
    lines.push(reader.line);
    offset = reader.lineStart;
  }
  expect(lines).toEqual([2, 4, 5]);
  expect(new MachineReader(text, offset).next()).toEqual(SMALL);
});

test.each([
  ['hello', 'column 1: Expected "[" to start the lights, but found "h".'],
  ['[] {}', 'column 2: Expected a light'],
  ['[#x] (0) {1,1}', 'column 3: Expected ".", "#" or "]", but found "x".'],
  ['[#.] (0, 2) {1,1}', 'column 10: There is no such light: they are numbered 0 to 1.'],
  ['[#.] (1,0,1) {1,1}', 'column 11: This button lists light 1 twice.'],
  ['[#.] (0 1) {1,1}', 'column 9: Expected "," or ")", but found "1".'],
  ['[#.] (0,) {1,1}', 'column 9: Expected the number of a light'],
  ['[#.] (0)', 'column 9: Expected a button in "( )" or the targets in "{ }", but the line ends.'],
  ['[#.] (0)\n{1,1}', 'column 9: Expected a button'],
  ['[#.] (0) {1}', 'column 10: This machine has 2 lights but 1 target.'],
  ['[#.] (0) {1,-1}', 'column 13: Expected a target, a whole number from 0 up, but found "-".'],
  ['[#.] (0) {1,1.5}', 'column 14: Expected "," or "}", but found ".".'],
  ['[#.] (0) {1,1} x', 'column 16: Expected the end of the line'],
  ['[#.] \0', 'column 6: Expected a button in "( )" or the targets in "{ }", but found U+0000.'],
  ['[#] (0) {1000000000001}', 'column 10: The limit for a target is 10^12'],
  [`[${'.'.repeat(65)}]`, 'column 66: The limit is 64 lights and counters.'],
  [`[#]${' (0)'.repeat(129)} {1}`, 'column 517: The limit is 128 buttons.'],
  [`[#] ${'(0)'.repeat(129)} {1}`, 'column 389: The limit is 128 buttons.'],
])('names the place and cause in %j', (text, message) => {
  expect(() => parseMachine(`\n${text}`)).toThrow(`Line 2, ${message}`);
});

test('a damaged line is read or refused, and nothing else', () => {
  const junk = fc.string({
    unit: fc.oneof(fc.constantFrom(...'[](){},.# 09\n\r'), fc.string({ unit: 'binary', maxLength: 1 })),
  });
  fc.assert(
    fc.property(fc.nat(EXAMPLE_MACHINE.length), fc.nat(4), junk, (at, cut, added) => {
      const text = EXAMPLE_MACHINE.slice(0, at) + added + EXAMPLE_MACHINE.slice(at + cut);
      try {
        const { lights, buttons, targets } = parseMachine(text);
        return lights.length === targets.length && buttons.flat().every((wire) => wire < lights.length);
      } catch (error) {
        return error instanceof InputError;
      }
    }),
    { numRuns: 2000 },
  );
});

test('the short cut for plain lines reads and refuses just what the full reader does', () => {
  const outcome = (text: string): unknown => {
    try {
      return parseMachine(text);
    } catch (error) {
      return String(error);
    }
  };
  const plain = machines({ counters: [1, 11], buttons: [0, 4], presses: 4e11 }).map(makeMachineText);
  const junk = fc.string({ unit: fc.constantFrom(...'[](){},.# 019:/\n'), maxLength: 2 });
  fc.assert(
    fc.property(plain, fc.nat(), fc.nat(2), junk, (line, place, cut, added) => {
      const at = place % line.length;
      const text = line.slice(0, at) + added + line.slice(at + cut);
      // A tab means what a space does, and no plain line has one.
      expect(outcome(text)).toEqual(outcome(text.replaceAll(' ', '\t')));
    }),
    { numRuns: 1000 },
  );
});

test('a long text is read rightly after characters of any width, and in lines of any length', () => {
  const long = { ...SMALL, buttons: Array.from({ length: 128 }, () => [0, 1]) };
  const written = Array.from({ length: 3000 }, (_, at) => ({ ...(at % 7 ? SMALL : long), targets: [at, 1] }));
  const remarks = ['', ' # é', ' // 🙂', ' # \ud800'];
  const reader = new MachineReader(written.map((machine, at) => makeMachineText(machine) + remarks[at % 4]).join('\n'));
  expect(written.map(() => JSON.stringify(reader.next()))).toEqual(written.map((machine) => JSON.stringify(machine)));
  expect(reader.line).toBe(written.length);
});
