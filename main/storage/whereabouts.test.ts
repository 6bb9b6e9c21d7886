import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { emptyFolder } from './testing/data-folder';
import { isStill, whereaboutsOf } from './whereabouts';

test('on a disk that keeps no time of birth, a folder that was saved in is still itself, and an emptied one is not', () => {
  const folder = emptyFolder();
  const [seen] = whereaboutsOf(folder);
  const later = Date.now() + 60_000;
  const found = Object.assign(statSync(folder), { birthtimeMs: later, ctimeMs: later });
  expect(isStill(seen, found)).toBe(false);
  writeFileSync(join(folder, 'settings.json'), '');
  expect(isStill(seen, found)).toBe(true);
  expect(isStill(seen, Object.assign(found, { birthtimeMs: later - 1 })), 'one that was born later').toBe(false);
});
