import { expect, test } from 'vitest';
import { parseUserJson } from './user-json';

const parse = (text: string) => parseUserJson(text, (cause) => new Error(cause));

test('a file that is cut at any place is said to be cut short', () => {
  const whole = JSON.stringify({ title: 'Café "5"\u0001', list: [-1.5e-7, true, false, null, {}] }, null, 2);
  expect(parse(whole)).toHaveProperty('list');
  for (let length = 1; length < whole.length; length++) {
    expect(() => parse(whole.slice(0, length)), whole.slice(0, length)).toThrow('its end is missing');
  }
});

test.each([
  ['', /^it is empty\. Get a fresh copy/],
  [' \r\n', /^it is empty/],
  ['<!doctype html>', /^it is another kind of file/],
  ['{\n"a": 1\n"b": 2}', /has a mistake \(.* on line 3\)/],
  ['{"a": 1}}', /has a mistake \(.* on line 1\)/],
  ['{"a": True}', /has a mistake \(.*True/],
])('%j is refused with its cause', (text, message) => {
  expect(() => parse(text)).toThrow(message);
});
