import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '../build/project';
import { leftOutOn } from '../build/testing/left-out';
import { LONG } from '../build/testing/long';
import { expectAccessible, listen } from './harness/accessibility';
import { expect, notesOf, test } from './harness/app';
import { classScreen, WRONG_AT_THE_EDGE } from './harness/class';
import { codeScreen } from './harness/code';
import { expectReflows } from './harness/layout';

test('a teacher and three students get through the hour on one folder', LONG, async ({ launch, scratch }) => {
  test.slow();
  const folder = join(scratch, 'Period 2');
  const start = async (who: string, options = {}) =>
    classScreen(await launch({ dataDir: join(scratch, who), ...options }));
  let teacher = await start('teacher');
  const passphrase = await teacher.make('Period 2', scratch);

  // It names the share, which here is the folder that the policy is in.
  const policy = join(scratch, 'policy.json');
  writeFileSync(policy, JSON.stringify({ class: '.', teacherTools: false }));
  const [ada, cy, dee] = await Promise.all([
    start('ada', { args: ['--class', folder], teacher: false }),
    start('cy', { env: { LIGHTS_ON_POLICY: policy } }),
    start('dee', { teacher: false }),
  ]);

  await test.step('joining', async () => {
    await dee.app.drop(folder);
    await expect(dee.dialog).toContainText('What your teacher will see');
    await expectAccessible(dee.page);
    await ada.join('Ada Lovelace', 'Bo Diddley');
    await expect(cy.dialog).toHaveAccessibleDescription(/the class code is \w+/);
    await cy.page.keyboard.press('Escape');
    await cy.app.visit('Code');
    await cy.press('Hand in');
    await cy.press('Join my class…');
    await expect(cy.dialog).toContainText('What your teacher will see');
    await cy.join('Cy');
    await expect(cy.dialog).toContainText('Handing in as Cy');
    await expect(cy.dialog.getByRole('list', { name: 'Checks' })).toBeVisible();
    await cy.page.keyboard.press('Escape');
    await cy.press('Profile: Cy');
    await cy.press('Rename Cy');
    await cy.dialog.getByRole('textbox').fill('Cy Young');
    await cy.press('Rename');
    await expect(cy.dialog).toContainText('Who is playing?');
    await cy.press('Close');
    await dee.join('Dee');
    await expect(cy.page.getByRole('button', { name: /Cy Young/ })).toBeVisible();
    await expect(teacher.dialog).toContainText(/Joined\s*3/);
    await teacher.app.resize(1024, 700);
    const name = teacher.page.locator('header .profile bdi');
    expect(await name.evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
  });

  const table = teacher.page.getByRole('table', { name: 'Students' });
  const rowOf = (name: string) => table.getByRole('row').filter({ hasText: name });
  const statusOf = ({ page }) => page.getByRole('region', { name: 'My status' });

  await test.step('a mistake reaches the table', async () => {
    await teacher.press('See the room');
    await ada.check(WRONG_AT_THE_EDGE);
    // Dee never presses Check.
    await dee.app.visit('Code');
    await codeScreen(dee.page).write('def allOnes(L:\n');
    await dee.press('Run');
    await expect(statusOf(ada)).toContainText('Wraps around', { timeout: 60_000 });
    await expect(rowOf('Ada Lovelace and Bo Diddley')).toContainText(/Warm-up.*Wraps around\s*<1 min/s);
    await expect(rowOf('Ada').getByRole('img')).toHaveAccessibleName(/^Passes allOnes, Count, randBL/);
    await expect(rowOf('Dee')).toContainText('Syntax error', { timeout: 60_000 });
    await expect(table.getByRole('row').last()).toContainText('Cy Young');

    await teacher.press('Ada Lovelace and Bo Diddley');
    await expect(teacher.dialog.getByLabel('Checked code')).toContainText('def ');
    await teacher.press('Step through this');
    await expect(teacher.dialog).toContainText('came out wrong', { timeout: 60_000 });
    await teacher.page.keyboard.press('Escape');
    await teacher.dialog.getByRole('button', { name: 'Close' }).click();
  });

  await test.step('raised hands', async () => {
    const cyHears = await listen(cy.page);
    await dee.press('Raise my hand');
    await expect(statusOf(dee)).toContainText('Hand up, no. 1');
    await cy.press('Raise my hand');
    await expect(teacher.page.getByRole('region', { name: 'Hands' })).toContainText(/1\s*Dee.*2\s*Cy Young/s);
    await expectAccessible(teacher.page);
    await cyHears('Your hand is number 2 in the queue');
    await teacher.page.getByLabel('Tick Dee').check();
    await teacher.press('Lower the hand of Dee');
    await expect(statusOf(dee)).toContainText('Syntax error');
    await expect(statusOf(cy)).toContainText('Hand up, no. 1');
    await cy.press('Raise my hand');
    await expect(teacher.page.getByRole('region', { name: 'Hands' })).toContainText('No hand is up');
  });

  await test.step('a question, on the step about the mistake', async () => {
    await teacher.page.keyboard.press('1');
    await expect(teacher.page.getByRole('heading', { name: 'A bug that makes no noise' })).toBeVisible();
    const notes = await notesOf(teacher.app);
    for (const student of [ada, cy, dee]) {
      await student.press('Follow');
      await expect(student.page.getByRole('region', { name: 'This step' })).toBeFocused();
      for (const x of student === ada ? [0, 1] : [5, 0, 1]) await student.press(`column ${x}, row 0`);
      await student.press('Send');
      await expect(student.page.getByRole('region', { name: 'This step' })).toContainText('Your answer');
    }
    await expect(notes.getByRole('region', { name: 'The class' })).toContainText('3 of 3 answered');
    await expect(ada.page.getByRole('main')).not.toContainText('You said');
    await expectAccessible(ada.page);
    await expectReflows(ada.page, 'Following the teacher');

    await teacher.page.keyboard.press('PageDown');
    const chart = teacher.page.getByRole('table', { name: 'The class’s answers' });
    await expect(chart.getByRole('row', { name: 'Lights 0, 1 and 5 2 right' })).toBeVisible();
    await expect(chart.getByRole('row', { name: 'Lights 0 and 1 1' })).toBeVisible();
    await expect(teacher.page.locator('body')).not.toContainText(/Ada|Cy Young|Dee/);
    await expect(ada.page.getByRole('main')).toContainText('You said');
    await expect(cy.page.getByRole('main')).toContainText('Right.');
    await teacher.page.keyboard.press('PageDown');
    await expect(chart).toBeHidden();
    await teacher.page.keyboard.press('Escape');
    await expect(cy.page.getByRole('button', { name: 'Stop following' })).toBeHidden();
    await expect(cy.page.getByText('Following has ended.')).toBeVisible();

    // The window has been on the projector, so the names wait to be asked for.
    await teacher.press('Room');
    await expect(table).toContainText('Student 1');
    await expect(teacher.dialog).not.toContainText(/Ada|Cy Young|Dee/);
    await teacher.page.keyboard.press('h');
    await expect(teacher.page.getByLabel('Tick Dee')).toBeChecked();
  });

  await test.step('handing in', async () => {
    await cy.handIn('def allOnes(L):\n    return 0 not in L\n');
    await expect(cy.dialog).toContainText('Your receipt is');
    await cy.press('Done');
    await cy.press('Hand in');
    await expect(cy.dialog).toContainText('You last handed in');
    await expect(cy.dialog).not.toContainText('Your receipt is');
    await dee.handIn('x = 1\n');
    await expect(dee.dialog).toContainText('Your receipt is');
    await dee.press('Change names');
    await expect(dee.dialog.getByLabel('Your full name')).toBeFocused();
    await dee.dialog.getByLabel('Your full name').fill('Dee Dee');
    await expect(dee.dialog.getByRole('button', { name: 'Done' })).toBeDisabled();
    await dee.press('Use these names');
    await expect(dee.dialog).toContainText(/Hand in again.*under the name Dee\./s);
    await dee.press('Hand in to my teacher');
    await expect(dee.dialog).toContainText('Handed in for Dee Dee');
    await expect(dee.page.getByRole('banner', { includeHidden: true }).first()).toContainText('Dee Dee');
    await cy.page.keyboard.press('Escape');
    await codeScreen(cy.page).write('x = 2\n');
    await expect(statusOf(cy)).not.toContainText('Handed in');
    await expect(rowOf('Cy Young')).toContainText('Changed since');
  });

  await test.step('a pair hands in during an outage', async () => {
    await expect(() => renameSync(folder, `${folder} away`)).toPass();
    await ada.handIn(WRONG_AT_THE_EDGE);
    await expect(ada.dialog).toContainText('Not handed in yet');
    await expect(ada.dialog).not.toContainText('receipt');
    await expect(teacher.dialog).toContainText('This is not live');
    renameSync(`${folder} away`, folder);
    await expect(ada.dialog).toContainText(/Handed in for Ada Lovelace and Bo Diddley.*Your receipt is/s);
    await ada.press('Done');
    await expect(teacher.dialog).toContainText('3 of 3 here · 3 handed in');
  });

  await test.step('grading, on another machine', async () => {
    await Promise.all([teacher, cy, dee].map(({ app }) => app.quit()));
    teacher = await start('home');
    await teacher.app.visit('Grade');
    await expect(teacher.page.getByRole('heading', { name: 'Grade a class' })).toBeVisible();
    await teacher.app.drop(folder);
    await teacher.unlock('a guess');
    await expect(teacher.dialog.getByRole('alert')).toContainText('does not open');
    await teacher.unlock(passphrase);
    await expect(teacher.page.getByRole('table')).toContainText(/Ada Lovelace.*Bo Diddley.*Cy Young.*Dee/s);
    await teacher.press('Bo Diddley');
    await expect(teacher.page.getByRole('region', { name: 'Checks' })).toBeVisible();
    await teacher.page.getByRole('textbox', { name: 'Comment' }).fill('Mind the edge.');
  });

  await test.step('feedback', async () => {
    await teacher.press('Return feedback…');
    await teacher.press('Return it here');
    await expect(teacher.dialog.getByRole('status')).toContainText('is in the folder');
    await ada.press('Class: Period 2, Feedback');
    await expect(ada.page.getByRole('region', { name: 'Feedback for Ada Lovelace' })).toContainText(
      /Score: \d+ out of 35/,
    );
    const bo = ada.page.getByRole('region', { name: 'Feedback for Bo Diddley' });
    await expect(bo).toContainText('Mind the edge.');
    await expect(bo.getByRole('grid', { name: 'Should be' }).first()).toBeVisible();
    await expectAccessible(ada.page);
    await expectReflows(ada.page, 'Feedback');
  });

  await test.step('an export keeps out of the share, and owns up to a later hand-in', async () => {
    await Promise.all([teacher, ada].map(({ page }) => page.keyboard.press('Escape')));
    await teacher.press('Export…');
    const exportTo = async (place: string) => {
      await teacher.app.answerDialogs(place);
      await teacher.dialog.getByRole('button', { name: /^Choose a/ }).click();
    };
    await exportTo(scratch);
    await expect(teacher.dialog).toContainText('students could read');
    await ada.handIn('x = 2\n');
    await expect(ada.dialog).toContainText('Your receipt is');
    mkdirSync(join(scratch, 'grades'));
    await exportTo(join(scratch, 'grades'));
    await expect(teacher.dialog).toContainText(/These files are now in.*These grades lack 1 later hand-in in/s);
  });

  await test.step('work that waits shows above the feedback, and goes when the stick is found again', async () => {
    await teacher.app.quit();
    await ada.page.keyboard.press('Escape');
    await expect(() => renameSync(folder, `${folder} moved`)).toPass();
    await ada.handIn('x = 3\n');
    await ada.press('Done');
    await expect(statusOf(ada)).toContainText('Hand-in not sent');
    await ada.press('Class: Period 2, Not sent');
    await expect(ada.dialog).toContainText(/Not handed in yet.*on an earlier hand-in/s);
    await ada.app.answerDialogs(scratch);
    await ada.press('Choose another folder…');
    await expect(ada.dialog).toContainText('Your receipt is');
    await ada.press('Leave this class…');
    await ada.press('Leave');
    await expect(ada.dialog).toContainText('Join a class…');
  });

  // A running app makes and removes temporary files.
  await Promise.all([ada, cy, dee].map(({ app }) => app.quit()));
  for (const entry of readdirSync(scratch, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  )) {
    expect(readFileSync(join(entry.parentPath, entry.name), 'latin1')).not.toContain(passphrase);
  }
});

test('with no class, Hand in offers to fill in the name, and saves the file', async ({ launch, scratch }) => {
  const app = await launch();
  await app.visit('Code');
  const code = codeScreen(app.page);
  await code.press('Hand in');
  await app.page.getByLabel('Your name is not in the file yet').fill('Ada Lovelace');
  await app.answerDialogs(join(scratch, 'hw3pr1.py'));
  await code.press('Save hw3pr1.py');
  await expect(app.page.getByRole('dialog')).toContainText('Saved as');
  await expect(code.editor).toContainText('# Name: Ada Lovelace');
  expect(readFileSync(join(scratch, 'hw3pr1.py'), 'utf8')).toContain('\n# Name: Ada Lovelace\n');
});

test('a class that is made after the launch opens no dialog over the student', async ({ launch, scratch }) => {
  const share = join(scratch, 'share');
  mkdirSync(share);
  const app = await launch({ args: ['--class', share], teacher: false });
  await expect(app.page.getByText('There is no class in')).toBeVisible();
  await cp(join(ROOT, 'main/classroom/samples/v1'), join(share, 'Lab 3'), { recursive: true });
  await expect(app.page.getByRole('alert')).toContainText('Your class is ready');
  await expect(app.page.getByRole('dialog')).toHaveCount(0);
  await app.visit('Code');
  await classScreen(app).press('Hand in');
  await expect(app.page.getByRole('dialog')).toContainText('You have not joined your class');
  await app.page.keyboard.press('Escape');
  await app.drop(share);
  await expect(app.page.getByRole('dialog')).toContainText('What your teacher will see');
});

test(
  'a folder that hangs holds up no launch, click, save or quit, and a swapped one is noticed',
  { ...LONG, ...leftOutOn('windows', 'A pipe stands in for the share that hangs.') },
  async ({ launch, scratch, dataDir }) => {
    const folder = join(scratch, 'Lab 3');
    await cp(join(ROOT, 'main/classroom/samples/v1'), folder, { recursive: true });
    const file = join(folder, 'class.lightsclass');
    const text = readFileSync(file, 'utf8');
    let student = classScreen(await launch({ args: [file] }));
    await student.join('Ada');
    await student.app.quit();

    // Opening a pipe that nobody writes to blocks for good, in the system and not in Node.
    rmSync(file);
    execFileSync('mkfifo', [file]);
    student = classScreen(await launch({ args: ['--class', folder] }));
    await student.handIn('waiting = 1\n');
    const [profile] = readdirSync(join(dataDir, 'profiles'));
    await expect.poll(() => readFileSync(join(dataDir, 'profiles', profile, 'code.json'), 'utf8')).toContain('waiting');
    await expect(student.dialog).toContainText(/Not handed in yet.*does not answer/s);
    await student.app.quit();

    rmSync(file);
    writeFileSync(file, text.replace('Lab 3', 'Lab 4'));
    student = classScreen(await launch());
    await student.press('Class: Lab 3, Changed!');
    await expect(student.dialog).toContainText('Tell your teacher');
    await expectAccessible(student.page);
    writeFileSync(file, text);
    await expect(student.dialog).toContainText('Your receipt is');
  },
);
