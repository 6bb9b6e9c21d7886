import { expect, test } from 'vitest';
import { messageWithLine } from './message-with-line';

test.each([
  ['It raised NameError.', 4, 'It raised NameError. (line 4)'],
  ['It could not be loaded: line 1 raised SyntaxError.', 1, 'It could not be loaded: line 1 raised SyntaxError.'],
  [
    'It could not be loaded: line 12 raised NameError.',
    1,
    'It could not be loaded: line 12 raised NameError. (line 1)',
  ],
  ['Line 2 has a syntax error.', 2, 'Line 2 has a syntax error.'],
  ['Wrong.', undefined, 'Wrong.'],
])('%s, at line %s', (message, line, expected) => {
  expect(messageWithLine({ message, line })).toBe(expected);
});
