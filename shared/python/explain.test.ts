import { expect, test } from 'vitest';
import { explain } from './explain';

test.each([
  "unsupported operand type(s) for -: 'function' and 'int'",
  "'<' not supported between instances of 'int' and 'function'",
  'list indices must be integers or slices, not function',
  'cannot unpack non-iterable function object',
  "'function' object is not subscriptable",
])('“%s” is put down to a missing call', (message) => {
  expect(explain({ type: 'TypeError', message })).toContain('put round brackets after its name');
});
