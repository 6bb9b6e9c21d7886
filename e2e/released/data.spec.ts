import { readFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '../../build/project';
import { expect, type RunningApp, test } from '../harness/app';
import { rowsShown } from '../harness/board';
import { codeScreen } from '../harness/code';
import { button } from '../harness/play';

const RELEASE = join(ROOT, 'e2e/released/samples/1.0.0');

async function expectWholeProfile(app: RunningApp, scratch: string) {
  const { page } = app;
  const picture = async () => (await rowsShown(page)).map((row) => row.join('')).join(' ');
  await expect.poll(picture).toBe('001 000 100');
  await expect(page.getByText('edges wrap around · seed 5489')).toBeVisible();
  await expect(button(page, 'Part 1 ·')).toContainText('(done)');
  await button(page, 'Redo').click();
  await expect.poll(picture).toBe('000 111 101');

  await app.visit('Lesson');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('A rule makes the next list');
  await expect(page.getByRole('region', { name: 'This step' }).getByRole('status')).toContainText('Right');

  await app.visit('Machines');
  await expect(button(page, 'Redo')).toBeEnabled();
  await page.getByRole('group', { name: 'Part' }).getByRole('button', { name: 'Lights' }).click();
  await expect(page.getByRole('region', { name: 'Game' })).toContainText('Solved in 2 presses');

  await app.visit('Code');
  const code = codeScreen(page);
  await expect(code.editor).toContainText('# café “lights”');
  await app.answerDialogs(join(scratch, 'saved.py'));
  await app.menu('save');
  await expect(page.getByText('saved.py')).toBeVisible();
  expect(readFileSync(join(scratch, 'saved.py'))).toEqual(readFileSync(join(RELEASE, 'inputs/windows-1252.py')));
  await code.prompt.press('ArrowUp');
  await expect(code.prompt).toHaveValue('1 + 1');
  await button(page, /versions/i).click();
  await button(page, 'Before opening mine.py').click();
  await expect(page.getByRole('dialog')).toContainText('print("héllo")');
  await page.keyboard.press('Escape');
}

test('the data folder of 1.0.0 opens whole', async ({ launch, dataDir, scratch }) => {
  await cp(join(RELEASE, 'data'), dataDir, { recursive: true });
  const app = await launch({ teacher: false });
  const { page } = app;
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect.poll(() => rowsShown(page)).toEqual([[0, 0, 0, 0, 0, 1, 1]]);
  await button(page, 'Profile: Desk 2').click();
  await page.getByRole('button', { name: 'Student', exact: true }).click();
  await expectWholeProfile(app, scratch);

  await app.visit('Grade');
  const scoreOf = (name: string) => page.getByRole('row').filter({ hasText: name }).getByRole('cell').last();
  await expect(scoreOf('Alpha, Ada')).toHaveText('38');
  await expect(scoreOf('Béta, Bo')).toHaveText('31.5');
  await button(page, 'Béta, Bo').click();
  await expect(page.getByRole('textbox', { name: 'Comment', exact: true })).toHaveValue('Rows come first.');
  await expect(page.getByRole('region', { name: 'Checks' })).toContainText('x and y swapped');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a profile that 1.0.0 exported opens whole', async ({ launch, scratch }) => {
  const app = await launch({ args: [join(RELEASE, 'inputs/exported.lightson')] });
  await expectWholeProfile(app, scratch);
});
