import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emptyFolder } from '../storage/testing/data-folder';
import { legalName } from './legal-name';

test.each([
  ["Zoë O'Brien (2).lightson", "Zoë O'Brien (2).lightson"],
  ['Conner.py', 'Conner.py'],
  ['Con.lightson', 'Con_.lightson'],
  ['aux', 'aux_'],
  ['NUL .tar.gz', 'NUL_.tar.gz'],
  ['com¹.py', 'com¹_.py'],
  ['Sam Smith Jr.', 'Sam Smith Jr_'],
  ['hw3: "final"?.py', 'hw3_ _final__.py'],
  ['..', '._'],
  ['', '_'],
  [`${'𠮷'.repeat(300)}.py`, `${'𠮷'.repeat(59)}.py`],
])('%j becomes %j', (wanted, name) => {
  expect(legalName(wanted)).toBe(name);
});

test('this disk keeps any such name as it is', () => {
  const folder = emptyFolder();
  const piece = fc.constantFrom(...'<>:"/\\|?*. \t\0aé', 'con', 'LPT1', '.py', '語'.repeat(50));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 6 }), (pieces) => {
      const name = legalName(pieces.join(''));
      expect(legalName(name)).toBe(name);
      writeFileSync(join(folder, name), '');
      expect(readdirSync(folder)).toEqual([name]);
      rmSync(join(folder, name));
    }),
  );
});
