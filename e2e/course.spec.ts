import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expectAccessible } from './harness/accessibility';
import { expect, test } from './harness/app';
import { codeScreen } from './harness/code';

const COUNT_ON = 'def countOn(L):\n    return sum(L)\n\ndef allOnes(L):\n    return L == [1] * len(L)\n';

function editorOn(page: Page) {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  return {
    button,
    press: (name: string) => button(name).click(),
    turnTo: (name: string) =>
      page.getByRole('group', { name: 'Pages of the course' }).getByRole('button', { name }).click(),
    box: (name: string) => page.getByRole('textbox', { name, exact: true }),
    preview: page.getByRole('region', { name: 'Preview' }),
    kind: page.getByRole('combobox', { name: 'Kind of question' }),
    light: (x: number, board = 'The step’s board') =>
      page.getByRole('grid', { name: board }).getByRole('button', { name: `column ${x}, row 0` }),
  };
}

async function startCourse(app) {
  await app.visit('Course');
  await app.page.getByRole('button', { name: /^Start from Lights On/ }).click();
  return editorOn(app.page);
}

test('a teacher makes a course, a student works in it, and the teacher presents and grades by it', async ({
  launch,
  scratch,
}) => {
  test.setTimeout(180_000);
  const file = join(scratch, 'lab5.lightscourse');
  const folder = join(scratch, 'class');
  mkdirSync(folder);
  const teacher = await launch();
  const { page } = teacher;
  const { press, turnTo, box, preview, kind, light } = await startCourse(teacher);

  await test.step('make it', async () => {
    await box('Title').fill('Lab 5');
    await box('Name of the students’ file').fill('lab5.py');
    await box('Assignment’s name there').fill('Week 5');
    await expect(preview).toContainText(/Save lab5\.py.*upload it to Week 5/s);

    await turnTo('Steps');
    await page.getByRole('checkbox', { name: 'Show Part 2', exact: true }).uncheck();
    await press('Add a step');
    await box('Title').fill('Three in one');
    await box('Python, shown under the board').fill('print(6 * 7)');
    for (const x of [0, 4, 5]) await light(x).click();
    await kind.selectOption({ label: 'How few presses win' });
    await expect(page.getByText('Worked out from the board: 1.')).toBeVisible();
    await expect(preview).toContainText('What is the fewest presses');

    await turnTo('Points');
    await press('Add a line to mark');
    await press('Add a check');
    await box('The function’s name').fill('countOn');
    await press('Add the check');
    await box('Call').fill('countOn([1, 0, 1]');
    await box('Your solution').click();
    await page.keyboard.insertText(COUNT_ON);
    await expect(page.getByText('Python cannot read this call')).toBeVisible({ timeout: 60_000 });
    await box('Call').fill('countOn([1, 0, 1])');
    await page.getByRole('button', { name: 'Expect that' }).click({ timeout: 60_000 });
    await expect(box('Should return')).toHaveValue('2');
    await expect(page.getByText('Your solution agrees.')).toBeVisible({ timeout: 30_000 });

    await expectAccessible(page);

    await teacher.answerDialogs(file);
    await press('Export…');
    await press('Save the file…');
    await press('Done');
    const text = readFileSync(file, 'utf8');
    expect(text).not.toContain('sum(L)');
    expect(Object.keys(JSON.parse(text))).toEqual([
      'format',
      'version',
      'title',
      'fileName',
      'handIn',
      'handMarked',
      'checks',
      'chapters',
    ]);
  });

  await test.step('pass its check as a student', async () => {
    const student = await launch({ dataDir: join(scratch, 'student'), args: [file] });
    await expect(student.page.getByRole('button', { name: 'About Lab 5' })).toBeVisible();
    await student.visit('Lesson');
    await expect(student.page.getByRole('button', { name: 'Part 1', exact: true })).toBeVisible();
    await expect(student.page.getByRole('button', { name: 'Part 2', exact: true })).toHaveCount(0);
    await student.visit('Code');
    await student.page.getByRole('textbox', { name: 'lab5.py' }).press('ControlOrMeta+a');
    await student.page.keyboard.insertText(COUNT_ON);
    await codeScreen(student.page).press('Hand in');
    const check = student.page.getByRole('dialog').getByRole('listitem').filter({ hasText: 'countOn gives' });
    await expect(check.getByRole('img', { name: /pass/i })).toBeVisible({ timeout: 60_000 });
    await student.answerDialogs(join(folder, 'ada_1011_1_lab5.py'));
    await codeScreen(student.page).press('Save lab5.py');
    await codeScreen(student.page).press('Done');
    await student.quit();
  });

  await test.step('present its step, code live and return', async () => {
    await turnTo('Steps');
    await press('Try it as a student');
    await press('Present');
    await expect(page.getByRole('heading', { name: 'Three in one', level: 1 })).toBeVisible();
    await expect(page.getByRole('button', { name: 'Stop presenting' })).toBeVisible();
    await page.keyboard.press('PageDown');
    await expect(page.getByText('Answer: 1.')).toBeVisible();

    await page.keyboard.press('l');
    await expect(box('Scratch file')).toContainText('print(6 * 7)');
    await page.keyboard.press('F5');
    await expect(codeScreen(page).output).toContainText('42', { timeout: 60_000 });
    await page.keyboard.press('Escape');
    await expect(box('Scratch file')).toBeHidden();
    await expect(page.getByText('Answer: 1.')).toBeVisible();
    await page.keyboard.press('Escape');
  });

  await test.step('print worksheets of the parts that it shows', async () => {
    await press('Worksheets');
    const dialog = page.getByRole('dialog');
    await expect(dialog.getByRole('group', { name: 'Part', exact: true })).toHaveText(/Part 1\s*Part 3\s*Part 4/);
    await expect(dialog).toContainText('Lab 5 · set');
    await page.keyboard.press('Escape');
  });

  await test.step('grade by it', async () => {
    await teacher.visit('Grade');
    await teacher.answerDialogs(folder);
    await press('Choose a folder…');
    await expect(page.getByRole('row', { name: /ada/ })).toContainText('7', { timeout: 60_000 });
    await page.getByRole('button', { name: 'ada' }).click();
    await box('Docstrings').fill('1.5');
    await expect(box('Score')).toHaveValue('8.5');
    for (const [name, slip] of Object.entries({ Score: '3o', Docstrings: '15' })) {
      await box(name).selectText();
      await box(name).pressSequentially(slip);
      await box(name).blur();
      await expect(box(name).page().getByText(`so ${name} stays as it was`)).toBeVisible();
      await expect(box('Docstrings')).toHaveValue('1.5');
      await expect(box('Score')).toHaveValue('8.5');
    }
    await expect(page.getByText('out of 39', { exact: true })).toBeVisible();
  });
});

test('edits are saved as they are made and can be undone, and what is unfinished or too large is pointed out', async ({
  launch,
}) => {
  let app = await launch();
  const { page } = app;
  const { press, button, turnTo, box, kind, light, preview } = await startCourse(app);
  await box('Title').press('End');
  await box('Title').pressSequentially(', Week 5');
  await page.getByLabel('Due date').fill('0027-03-05');
  await expect(page.getByText('This due date has passed')).toBeVisible();
  await page.getByLabel('Due date').fill('2999-03-05');
  await expect(page.getByText('This due date has passed')).toBeHidden();
  await turnTo('Screens');
  await page.getByRole('checkbox', { name: 'Show Machines' }).uncheck();
  const screens = page.getByRole('navigation', { name: 'Screens' });
  await expect(screens).not.toContainText('Machines');
  await turnTo('Steps');
  await press('Undo');
  await expect(page.getByRole('checkbox', { name: 'Show Machines' })).toBeChecked();
  await press('Redo');
  await expect(screens).not.toContainText('Machines');

  await turnTo('Steps');
  await press('Add a step');
  await page.getByRole('combobox', { name: 'Columns' }).selectOption('5');
  await light(0).click();
  await kind.selectOption({ label: 'Win the board' });
  await expect(page.getByRole('alert')).toContainText('This board is a dead end');
  await expect(button('1 to finish')).toBeVisible();
  await expect(button('Try it as a student')).toBeDisabled();
  await kind.selectOption({ label: 'Choose lights' });
  await box('What you ask').fill('Which is <b>on</b>?');
  await light(0, 'Right answer').click();
  await expect(button('Try it as a student')).toBeEnabled();
  await expect(preview).toContainText('Which is <b>on</b>?');
  await expectAccessible(page);

  await box('Words').fill('A paragraph that goes on.\n'.repeat(14));
  await expect(preview).toContainText('This step will not fit a projector');
  await box('Words').fill('One line.');
  await expect(preview).not.toContainText('will not fit');

  await turnTo('Plan');
  await press('25 minutes');
  await expect(page.getByRole('region', { name: 'Plan', exact: true })).toContainText('Left out:');
  await app.quit();

  app = await launch();
  await expect(app.page.getByRole('button', { name: 'About Lights On, Week 5' })).toBeVisible();
  await app.visit('Lesson');
  await app.page.getByRole('button', { name: 'Plan the class' }).click();
  await expect(app.page.getByRole('button', { name: '25 minutes' })).toHaveAttribute('aria-current', 'true');
});
