import { expect, test } from 'vitest';
import { emptyFolder } from '../../storage/testing/data-folder';
import { lab, savedFolder } from '../testing/classes';
import { deskIn } from '../testing/desk';
import { holdsOthersResults } from './earlier-export';

test('an export is told from another class’s by its students', async () => {
  const { library, drop } = await deskIn(emptyFolder());
  await drop(savedFolder({ 'ada.py': lab(), 'bo.py': lab(), 'cy.py': lab() }));
  const { students } = library.view.open;
  const out = emptyFolder();
  expect(await holdsOthersResults(out, students)).toBe(false);
  await library.current.exportTo(out);
  expect(await holdsOthersResults(out, students.slice(1))).toBe(false);
  expect(await holdsOthersResults(out, students.slice(2))).toBe(true);
});
