import { copyFileSync, linkSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EVERY_OUTPUT_NAME } from '../../../shared/grading/outputs';
import { emptyFolder } from '../../storage/testing/data-folder';
import { kindOfFile } from '../../system/file-kind';
import { parseGradebook } from '../gradebook/parse-gradebook';
import { graded, lab, saved, savedZip } from '../testing/classes';
import { HEADINGS, worksheetOf } from '../testing/worksheets';
import { exportClass } from './export-class';
import { refuseOwnExport, refuseToOverwrite } from './own-files';

const WORKSHEET = worksheetOf([HEADINGS.en, 'Participant 7|Ada||Submitted||35.00|Yes|5 March 2027, 14:30|-|']);
const drop = async (path: string) => refuseOwnExport(path, await kindOfFile(path));

test('each exported file, and their folder, says what it is when dropped', async () => {
  const out = emptyFolder();
  const gradebook = await parseGradebook(Buffer.from(WORKSHEET), 'w.csv');
  await exportClass(await graded({ 'Ada_7_assignsubmission_file/a.py': lab() }, { gradebook }), out);
  await expect(drop(out)).rejects.toThrow('holds an export from Lights On');
  for (const name of EVERY_OUTPUT_NAME) {
    await expect(drop(join(out, name))).rejects.toThrow(new RegExp(`^${name} holds .* exported\\. .* drop the zip`));
  }
  copyFileSync(join(out, 'results.json'), join(out, 'week 3.json'));
  await expect(drop(join(out, 'week 3.json'))).rejects.toThrow('holds the results');
});

test('a teacher’s own files pass, whatever they are called', async () => {
  const handedInAgain = `${lab()}\n# ====\n# Feedback on Lights On\n`;
  for (const path of [
    saved('moodle-worksheet.csv', WORKSHEET),
    saved('canvas-gradebook.csv', readFileSync(new URL('../samples/gradebook.csv', import.meta.url))),
    savedZip({ 'ada.py': handedInAgain }),
  ]) {
    await expect(drop(path)).resolves.toBeUndefined();
  }
});

test('no input may be a file that the export replaces or deletes, under any of its names', async () => {
  const out = emptyFolder();
  const work = join(out, 'work');
  mkdirSync(work);
  const inputs = [...EVERY_OUTPUT_NAME, '.results.csv.part', 'work/a.csv'].map((name) => join(out, name));
  for (const path of [...inputs, join(out, 'mine.csv')]) writeFileSync(path, 'x');
  linkSync(inputs[0], join(out, 'linked.csv'));
  for (const input of [...inputs, join(out, 'linked.csv'), `${work}/../results.csv`]) {
    await expect(refuseToOverwrite([input], out, work)).rejects.toThrow(`${input} would be overwritten`);
  }
  await expect(refuseToOverwrite([out, join(out, 'mine.csv'), 'not there'], out, work)).resolves.toBeUndefined();
});
