import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { unzipSync, zipSync } from 'fflate';
import { ROOT } from '../build/project';
import { HEADINGS, worksheetOf } from '../main/grading/testing/worksheets';
import { expectAccessible } from './harness/accessibility';
import { expect, test } from './harness/app';
import { codeScreen } from './harness/code';

const sample = (name: string) => readFileSync(join(ROOT, 'main/checks/samples', name));
const GRADEBOOK = join(ROOT, 'main/grading/samples/gradebook.csv');
const MARKUP = '<img src=x> =1+1';

const CLASS = {
  'alphaada_1011_901_hw3pr1.py': Buffer.concat([Buffer.from('# By Ada Alpha\n'), sample('complete.py')]),
  'bétabo_LATE_1012_902_hw3pr1-1.py': sample('columns-and-rows-swapped.py'),
  'deltadi_1014_903_<b>lab.docx': Buffer.from('x'),
};

function zipIn(folder: string, files: Record<string, Uint8Array>) {
  const path = join(folder, 'submissions.zip');
  writeFileSync(path, zipSync(files));
  return path;
}

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const names = (page: Page) => page.getByRole('rowheader');
const rowOf = (page: Page, name: string) => page.getByRole('row').filter({ hasText: name });
const scoreOf = (page: Page, name: string) => rowOf(page, name).getByRole('cell').last();

test('a teacher grades a class, changes a score, is killed, regrades and exports', async ({
  launch,
  scratch,
  dataDir,
}) => {
  let app = await launch();
  let { page } = app;

  await test.step('drop the zip and the gradebook', async () => {
    await app.drop(zipIn(scratch, CLASS), GRADEBOOK);
    await expect(scoreOf(page, 'Alpha, Ada')).toHaveText('40');
    await expect(scoreOf(page, 'Béta, Bo')).toHaveText('25');
    await expect(rowOf(page, 'deltadi')).toContainText('Word');
    await expect(rowOf(page, 'Gamma, Cy')).toContainText('Nothing handed in');
    await button(page, 'Score of 35').click();
    await expect(names(page)).toHaveText(['deltadi', 'Gamma, Cy', 'Béta, Bo', 'Alpha, Ada']);
    await expectAccessible(page);
  });

  await test.step('read a failure, and change the score', async () => {
    await button(page, 'Béta, Bo').click();
    await expect(page.getByRole('region', { name: 'Checks' })).toContainText('x and y swapped');
    await expect(page.getByRole('region', { name: 'Checks' }).getByRole('figure').first()).toBeVisible();
    await expect(page.getByRole('region', { name: 'The student’s work' })).toContainText('csplot');
    await page.getByRole('textbox', { name: 'Score' }).fill('31,5');
    await page.getByRole('textbox', { name: 'Comment' }).fill(`${MARKUP}\nprint("out")`);
    await expect(page.getByText('Typed score', { exact: true })).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('kill and restart', async () => {
    const classes = join(dataDir, 'classes');
    const id = readdirSync(classes).find((name) => name.length === 36)!;
    await expect.poll(() => readFileSync(join(classes, id, 'class.json'), 'utf8')).toContain('print(');
    await app.kill();
    ({ page } = app = await launch());
    await expect(scoreOf(page, 'Béta, Bo')).toHaveText('31.5');
  });

  await test.step('a newer zip is shown first, keeps the score and marks the changed file', async () => {
    await app.drop(zipIn(scratch, { ...CLASS, 'bétabo_LATE_1012_902_hw3pr1-1.py': sample('squares-only.py') }));
    await expect(page.getByRole('dialog')).toContainText('Suggested: Update this class');
    await expect(page.getByRole('dialog').getByRole('row', { name: /Béta, Bo/ })).toContainText(
      'The typed score stays',
    );
    await expectAccessible(page);
    await button(page, 'Update this class').click();
    await expect(rowOf(page, 'Béta, Bo').getByRole('img', { name: 'Fails' })).toHaveCount(1);
    await expect(rowOf(page, 'Béta, Bo')).toContainText('File changed');
    await expect(scoreOf(page, 'Béta, Bo')).toHaveText('31.5');
    await expect(rowOf(page, 'Alpha, Ada')).not.toContainText('File changed');
  });

  await test.step('an earlier attempt is read and chosen, and that is undone', async () => {
    await button(page, 'Béta, Bo').click();
    await button(page, 'Read attempt 1').click();
    await expect(page.getByRole('dialog')).toContainText('Attempt 2, which counts');
    await page.getByRole('dialog').getByRole('button', { name: 'Grade attempt 1…' }).click();
    await button(page, 'Apply').click();
    await expect(page.getByRole('region', { name: 'Checks' })).toContainText('x and y swapped');
    await button(page, 'Undo: Grade another attempt, for Béta, Bo').click();
    await expect(page.getByRole('region', { name: 'Attempts' })).toContainText('Attempt 2, which counts');
  });

  await test.step('a bad number changes nothing, and the default rubric is shown first', async () => {
    const retype = async (name: string, keys: string) => {
      const box = page.getByRole('textbox', { name, exact: true });
      await box.selectText();
      await box.pressSequentially(keys);
      await box.blur();
      return box;
    };
    await expect(await retype('Score', '3o')).toHaveValue('31.5');
    await retype('Comment', 'oops');
    await button(page, 'Undo: Comment, for Béta, Bo').click();
    await expect(page.getByRole('textbox', { name: 'Comment', exact: true })).toHaveValue(/print/);
    await button(page, 'Rubric and set-up').click();
    await expect(await retype('Late penalty', '10')).toHaveValue('10');
    await expect(await retype('Late penalty', '150')).toHaveValue('10');
    await expect(page.getByText('so Late penalty stays as it was')).toBeVisible();
    await expect(await retype('Late penalty', '10%')).toHaveValue('10');
    await expect(page.getByText('so Late penalty stays as it was')).toBeHidden();
    await button(page, 'Use the default').click();
    await expect(page.getByRole('row', { name: /Late penalty/ })).toContainText(/10%\s*none/);
    await button(page, 'Apply').click();
    await expect(page.getByRole('textbox', { name: 'Late penalty' })).toHaveValue('0');
  });

  await test.step('edit the rubric and export', async () => {
    await button(page, 'Rubric and set-up').click();
    await page.getByRole('textbox', { name: 'The computer plays a grid' }).fill('1');
    await expectAccessible(page);
    await app.answerDialogs(join(scratch, 'rubric.json'));
    await button(page, 'Save as a file…').click();
    await expect(page.getByText('Saved to')).toBeVisible();
    expect(JSON.parse(readFileSync(join(scratch, 'rubric.json'), 'utf8')).points.autoplay2d).toBe(1);

    await app.answerDialogs(join(scratch, 'out'));
    await button(page, 'Export…').click();
    await button(page, 'Show them').click();
    // The first two files are nearly the same, so both are marked as much alike.
    await expect(names(page)).toHaveText(['Alpha, Ada', 'Béta, Bo', 'deltadi']);
    await button(page, 'All (4)').click();
    await button(page, 'Export…').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Choose a folder…' }).click();
    await button(page, 'Done').click();
    expect(readFileSync(join(scratch, 'out/canvas-gradebook.csv'), 'utf8')).toBe(
      'Student,ID,Section,hw3pr1: Lights On (5002)\r\n"Alpha, Ada",1011,Lab A,38\r\n"Béta, Bo",1012,Lab A,31.5\r\n',
    );
    const feedback = unzipSync(readFileSync(join(scratch, 'out/feedback.zip')));
    expect(Buffer.from(feedback['bétabo_LATE_1012_902_hw3pr1-1.py']).toString()).toContain(
      `#     ${MARKUP}\n#     print("out")\n`,
    );
  });

  await test.step('every file is accounted for, as text', async () => {
    await button(page, 'Not graded').click();
    await expect(rowOf(page, 'deltadi')).toContainText('<b>lab.docx');
  });

  await test.step('hide names, and play a student’s game', async () => {
    await button(page, 'Students').click();
    await button(page, 'Hide names').click();
    await expect(names(page)).toHaveText(['Student 1', 'Student 2', 'Student 3', 'Student 4']);
    await page.getByRole('row').filter({ hasText: '38' }).getByRole('button').click();
    await expect(page.getByRole('main')).toContainText(/# By Student \d/);
    await expect(page.getByRole('main')).not.toContainText(/Alpha|1011 ·/i);
    await button(page, 'Play their game').click();
    const code = codeScreen(page);
    await code.enter('runGenerations([0, 0, 1])');
    await expect(code.status).toContainText(/click/i);
    await code.board.getByRole('button', { name: 'column 0, row 0' }).click();
    await expect(code.output).toContainText('[1, 1, 1]');
  });

  await test.step('a mistake leads to its lesson step', async () => {
    await button(page, 'Summary').click();
    await expect(page.getByRole('img', { name: /Pass rates.*Any grid 50%/ })).toBeVisible();
    await expectAccessible(page);
    const link = page
      .getByRole('listitem')
      .filter({ hasText: 'Works on squares only' })
      .getByRole('button', { name: /Lesson/ });
    const title = (await link.innerText()).replace('Lesson:', '').trim();
    await link.click();
    await expect(page.getByRole('heading', { name: title })).toBeVisible();
  });

  await test.step('delete the class', async () => {
    await app.visit('Grade');
    await button(page, 'Rubric and set-up').click();
    await button(page, 'Delete class…').click();
    await button(page, 'Delete for good').click();
    await expect(page.getByRole('heading', { name: 'Grade a class' })).toBeVisible();
    expect(readdirSync(join(dataDir, 'classes')).filter((name) => !name.startsWith('grading.json'))).toEqual([]);
    await expectAccessible(page);
  });

  await test.step('a damaged zip from the dialog is refused', async () => {
    writeFileSync(join(scratch, 'cut.zip'), zipSync(CLASS).subarray(0, 500));
    await app.answerDialogs(join(scratch, 'cut.zip'));
    await button(page, 'Choose a zip…').click();
    await expect(page.getByText('cut.zip is damaged')).toBeVisible();
  });

  await test.step('a class from Moodle goes back in its own worksheet', async () => {
    const row = 'Teilnehmer/in7|Ada Alpha||Abgegeben - 2 Tage später||35,00|Ja|Freitag, 5. März 2027, 14:30|-|';
    writeFileSync(join(scratch, 'Bewertungen.csv'), worksheetOf([HEADINGS.de, row]));
    await app.drop(zipIn(scratch, { 'Ada Alpha_7_assignsubmission_file/hw3pr1.py': sample('complete.py') }));
    await expect(scoreOf(page, 'Student 1')).toHaveText('40');
    await button(page, 'Hide names').click();
    await app.answerDialogs(join(scratch, 'Bewertungen.csv'));
    await button(page, 'Export…').click();
    await button(page, 'Add the worksheet…').click();
    await expect(rowOf(page, 'Ada Alpha')).toContainText('Late');

    await app.answerDialogs(join(scratch, 'moodle'));
    await button(page, 'Export…').click();
    await expect(page.getByRole('dialog')).toContainText('holds 1 student to 35');
    await button(page, 'Choose a folder…').click();
    await button(page, 'Done').click();
    expect(readFileSync(join(scratch, 'moodle/moodle-worksheet.csv'), 'utf8')).toContain('später,35,"35,00"');
    await app.drop(join(scratch, 'moodle/results.json'));
    await expect(page.getByText('results.json holds the results that Lights On exported')).toBeVisible();
  });
});

test('a class of the last release is checked again, and its scores change only when the teacher says', async ({
  launch,
  dataDir,
}) => {
  await cp(join(ROOT, 'main/grading/samples/classes-v1'), join(dataDir, 'classes'), { recursive: true });
  const app = await launch();
  const { page } = app;
  await app.visit('Grade');
  await button(page, 'Hide names').click();
  await expect(scoreOf(page, 'Béta, Bo')).toHaveText('27');
  await button(page, 'Check again').click();
  await button(page, 'See the changes…').click();
  // The sample's files hold only empty functions.
  await expect(page.getByRole('dialog').getByRole('row', { name: /Béta, Bo/ })).toContainText(/27\s*none/);
  await expectAccessible(page);
  await button(page, 'Cancel').click();
  await expect(scoreOf(page, 'Béta, Bo')).toHaveText('27');
  await button(page, 'See the changes…').click();
  await button(page, 'Use the new scores').click();
  await expect(rowOf(page, 'Béta, Bo')).toContainText('No part of this lab has been attempted');
  await button(page, 'Undo: Check again').click();
  await expect(scoreOf(page, 'Béta, Bo')).toHaveText('27');
});

test('the sibling labs and a file in two parts are graded, and their games can be played', async ({
  launch,
  scratch,
}) => {
  const app = await launch();
  const { page } = app;
  const files = {
    'ada_1_1_hw3pr1.py': sample('habits/turtle-window-after-right-game.py'),
    'bo_2_2_hw3pr1.py': sample('habits/mutate-lab-without-a-mutate.py'),
    'cy_3_3_hw3pr1.py': sample('habits/two-files/hw3pr1.py'),
    'cy_3_4_mytools.py': sample('habits/two-files/mytools.py'),
  };
  await app.drop(zipIn(scratch, files));
  for (const name of ['ada', 'bo', 'cy']) await expect(scoreOf(page, name)).toHaveText('25');
  await button(page, 'ada').click();
  await expect(page.getByText('follows the turtle lab, but is scored by')).toBeVisible();
  await button(page, 'Play their game').click();
  const code = codeScreen(page);
  for (const game of ['runGenerations([0, 0, 0, 0, 0, 0])', 'evolve([0, 0, 0, 0, 0, 0], toggle)']) {
    await page.getByRole('button', { name: game }).click();
    for (const move of ['1', '4']) {
      await expect(code.status).toHaveText('Waiting for an answer');
      await code.enter(move);
    }
    await expect(code.output).toContainText(/\[1, 1, 1, 1, 1, 1\].*\n2\n$/);
    await button(page, 'Next student').click();
  }
  await code.enter('allOnes([1, 1]), allOnes.__module__');
  await expect(code.output).toContainText("(True, 'mytools')");
});
