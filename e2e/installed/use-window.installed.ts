import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { codeScreen } from '../harness/code';
import { contentsOf, expect, SELF_TEST_PASSED, test } from './fixtures';
import { CLASS, MACHINES } from './lab-files';
import { STEPS } from '../../main/lesson/testing/default-lesson';

test('one sitting plays, runs Python, solves machines, grades, reads the manual and presents', async ({ user }) => {
  const app = await user.open();
  const { page } = app;

  await test.step('win Part 1', async () => {
    expect(await app.press(0, 3, 6)).toEqual([[1, 1, 1, 1, 1, 1, 1]]);
    await expect(page.getByRole('status')).toContainText('All on');
  });

  await test.step('run Python', async () => {
    await app.visit('Code');
    const code = codeScreen(page);
    await code.write('print("répondu", sum(range(101)))');
    await code.press('Run');
    await expect(code.output).toContainText('répondu 5050');
  });

  // A second launch hands its file to the open window, as a file manager's "Open with" does.
  await test.step('solve machines', async () => {
    user.start([user.save('dixième jour.txt', MACHINES)]);
    await expect(page.getByRole('main').getByText('33', { exact: true })).toBeVisible();
  });

  await test.step('grade', async () => {
    user.start([user.save('devoirs rendus.zip', CLASS)]);
    await expect(page.getByRole('row').filter({ hasText: 'alphaada' }).getByRole('cell').last()).toHaveText('40');
  });

  await test.step('read the manual', async () => {
    await app.visit('Help');
    await page.getByRole('button', { name: 'For administrators' }).click();
    await expect(page.getByRole('heading', { name: 'The policy file' })).toBeAttached();
  });

  await test.step('present', async () => {
    user.start(['--present']);
    const title = page.getByRole('heading', { level: 1 });
    await expect(title).toHaveText(STEPS[0].title);
    await expect(page.getByRole('navigation', { name: 'Screens' })).toBeHidden();
    await expect(async () => {
      await page.keyboard.press('PageDown');
      expect(await title.textContent()).not.toBe(STEPS[0].title);
    }).toPass();
  });

  await app.quit();
});

test('self-test opens a window, and leaves the work in the data folder as it was', async ({ user }) => {
  const app = await user.open();
  await app.press(0, 2);
  await app.quit();
  const before = contentsOf(user.dataFolder);

  const testing = user.start(['self-test']);
  const [report, ending] = await Promise.all([text(testing.stdout), once(testing, 'exit')]);
  expect(report).toMatch(SELF_TEST_PASSED);
  expect(report).toContain('It opened');
  expect(report).toContain(realpathSync.native(user.dataFolder));
  expect([ending, contentsOf(user.dataFolder)]).toEqual([[0, null], before]);
});
