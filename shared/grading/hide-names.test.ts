import { expect, test } from 'vitest';
import { withoutName } from './hide-names';

test.each([
  ['# Ada Béta, lab 3\nbeta = 1', 'Beta, Ada', '# ••• •••, lab 3\nbeta = 1'],
  ['"""Lights On\r\nAda Beta"""', 'betaada', '"""Lights On\r\n••• •••"""'],
  ['# Name: Addie\n# Partner: Bo\nname: int = 1', 'betaada', '# Name: •••\n# Partner: •••\nname: int = 1'],
  ['print("# ada") # ada', 'ada', 'print("# ada") # •••'],
])('%j', (source, name, hidden) => {
  expect(withoutName(source, name)).toBe(hidden);
});
