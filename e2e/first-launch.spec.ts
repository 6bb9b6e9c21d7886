import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './harness/accessibility';
import { expect, test } from './harness/app';
import { light, rowsShown } from './harness/board';
import { button } from './harness/play';

const STUDENTS = ['Play', 'Lesson', 'Why', 'Code', 'Machines', 'Help'];
const TEACHERS = ['Play', 'Lesson', 'Why', 'Code', 'Machines', 'Course', 'Grade', 'Help'];

test('a first launch shows a student’s screens, until a teacher asks for theirs', async ({ launch, scratch }) => {
  const app = await launch({ teacher: false });
  const { page } = app;
  const screens = page.getByRole('navigation', { name: 'Screens' }).getByRole('button');
  const welcome = page.getByRole('region', { name: 'Welcome' });
  const inMenu = () =>
    app.electron.evaluate(({ Menu }) =>
      ['present', 'worksheets'].map((id) => Menu.getApplicationMenu()!.getMenuItemById(id)!.visible),
    );

  await test.step('the welcome is in nobody’s way, and the teacher’s keys do nothing', async () => {
    await expect(welcome.getByRole('button', { name: 'I teach this lab' })).toBeVisible();
    for (const key of ['F5', 'ControlOrMeta+p']) await page.keyboard.press(key);
    await light(page, 0).click();
    await expect.poll(() => rowsShown(page)).toEqual([[1, 1, 0, 0, 0, 0, 0]]);
    await expect(screens).toHaveText(STUDENTS);
    expect(await inMenu()).toEqual([false, false]);
    await expectAccessible(page);
  });

  await test.step('the lesson and the manual are a student’s', async () => {
    await button(page, 'Start the lesson').click();
    await expect(button(page, 'Outline')).toBeVisible();
    await expect(button(page, /^(Present|Worksheets)/)).toHaveCount(0);
    await app.visit('Help');
    const contents = page.getByRole('navigation', { name: 'Manual' });
    await expect(contents.getByRole('button', { name: /^For / })).toHaveText(['For students']);
    await contents.getByRole('searchbox').fill('find and replace');
    await expect(contents.getByRole('button', { name: 'Keyboard shortcuts' })).toBeVisible();
    await contents.getByRole('searchbox').clear();
    await contents.getByRole('checkbox').check();
    await expect(contents.getByRole('button', { name: 'For administrators' })).toBeVisible();
    await app.visit('Play');
    await expect(light(page, 0)).toBeVisible();
    await expect(welcome).toBeHidden();
  });

  await test.step('a dropped folder asks first', async () => {
    const folder = join(scratch, 'downloads');
    mkdirSync(folder);
    await app.drop(folder);
    await expect(page.getByRole('dialog', { name: 'Are you the teacher?' })).toContainText('downloads opens in Grade');
    await button(page, 'Cancel').click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(screens).toHaveText(STUDENTS);
    await app.drop(folder);
    await button(page, 'Show the teacher’s screens').click();
    await expect(screens).toHaveText(TEACHERS);
    expect(await inMenu()).toEqual([true, true]);
  });

  await test.step('the menu puts them away again', async () => {
    await app.visit('Grade');
    await app.menu('teacher');
    await expect(screens).toHaveText(STUDENTS);
    await expect(page.getByRole('main', { name: 'Play' })).toBeVisible();
  });
});
