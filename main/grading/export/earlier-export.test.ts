import { expect, test } from 'vitest';
import { emptyFolder } from '../../storage/testing/data-folder';
import { lab, savedFolder } from '../testing/classes';
import { deskIn } from '../testing/desk';
import { countOthersResults } from './earlier-export';

test('an export is told from another class’s by its students', async () => {
  const { library, drop } = await deskIn(emptyFolder());
  await drop(savedFolder({ 'ada.py': lab(), 'bo.py': lab(), 'cy.py': lab() }));
  const { students } = library.view.open;
  const out = emptyFolder();
  expect(await countOthersResults(out, students)).toBe(0);
  await library.current.exportTo(out);
  expect(await countOthersResults(out, students)).toBe(0);
  expect(await countOthersResults(out, students.slice(1))).toBe(1);
});
