import { existsSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './harness/accessibility';
import { expect, test } from './harness/app';
import { light } from './harness/board';
import { codeScreen } from './harness/code';

test('screens wait for a data folder that is away, and all carries on when it is back', async ({ launch, dataDir }) => {
  const away = `${dataDir}.away`;
  const saved = (name: string) => {
    const [only, ...others] = readdirSync(join(dataDir, 'profiles'));
    expect(others).toEqual([]);
    return readFileSync(join(dataDir, 'profiles', only, name), 'utf8');
  };
  let app = await launch();
  const waiting = () => app.page.getByRole('region', { name: 'Waiting' });
  const editor = () => codeScreen(app.page).editor;
  await app.visit('Code');
  await codeScreen(app.page).write('mine = 1');
  await app.menu('theme-dark');
  await app.visit('Play');
  await light(app.page, 0).waitFor();
  await app.quit();

  await test.step('in the middle of a lesson', async () => {
    app = await launch();
    await light(app.page, 0).waitFor();
    renameSync(dataDir, away);
    await light(app.page, 0).click();
    await expect(app.page.getByRole('alert')).toContainText('the data folder cannot be reached');
    for (const screen of ['Lesson', 'Machines', 'Grade', 'Code']) {
      await app.visit(screen);
      await expect(app.page.getByRole('main', { name: screen }).getByRole('status')).toContainText('has been moved');
    }
    await expectAccessible(app.page);
    expect([existsSync(dataDir), await editor().count()]).toEqual([false, 0]);
    renameSync(away, dataDir);
    await expect(editor()).toHaveText('mine = 1');
    await expect.poll(() => saved('games.json')).toContain('"moves":"0,0"');
    await expect(app.page.getByRole('alert').or(waiting())).toHaveCount(0);
  });

  await test.step('while typing', async () => {
    renameSync(dataDir, away);
    await codeScreen(app.page).write('mine = 2');
    await expect(app.page.getByRole('alert')).toBeVisible();
    renameSync(away, dataDir);
    await expect.poll(() => saved('code.json')).toContain('mine = 2');
    await app.visit('Grade');
    await expect(app.page.getByRole('main').getByRole('button', { name: /zip/ })).toBeVisible();
    await app.quit();
  });

  await test.step('at launch', async () => {
    renameSync(dataDir, away);
    app = await launch();
    await app.visit('Code');
    await expect(waiting().getByRole('button', { name: 'Start a new data folder' })).toBeVisible();
    expect(existsSync(dataDir)).toBe(false);
    renameSync(away, dataDir);
    await expect(editor()).toHaveText('mine = 2');
    await expect(app.page.getByRole('button', { name: 'Profile: Student', exact: true })).toBeVisible();
    await expect(app.page.locator('html')).toHaveAttribute('data-theme', 'dark');
  });
});
