import { existsSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '../build/project';
import { expectAccessible } from './harness/accessibility';
import { expect, test } from './harness/app';
import { light } from './harness/board';
import { codeScreen } from './harness/code';
import { expectReflows } from './harness/layout';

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
    await expectReflows(app.page, 'Waiting for the data folder');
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

test('closing the window over unsaved work asks first, and offers an export', async ({ launch, dataDir, scratch }) => {
  await cp(join(ROOT, 'e2e/released/samples/1.0.0/data'), dataDir, { recursive: true });
  const exported = join(scratch, 'rescued.lightson');
  let app = await launch();
  const quitAnd = (answer: string) =>
    app.electron.evaluate(
      ({ dialog, Menu }, answer) =>
        new Promise((resolve) => {
          const showMessageBox = async (_window, { message, buttons }) => {
            resolve([message, ...buttons]);
            return { response: buttons.indexOf(buttons.includes(answer) ? answer : 'Keep working') };
          };
          Object.assign(dialog, { showMessageBox });
          Menu.getApplicationMenu()!.getMenuItemById('quit')!.click();
        }),
      answer,
    );
  await app.visit('Code');
  await codeScreen(app.page).write('mine = 1');
  await app.visit('Grade');
  await app.page.getByRole('button', { name: 'Béta, Bo' }).click();
  const comment = app.page.getByRole('textbox', { name: 'Comment', exact: true });
  await comment.waitFor();

  renameSync(dataDir, `${dataDir}.away`);
  await comment.fill('Well done.');
  await expect(app.page.getByRole('alert')).toContainText('Changes to a class are lost if you quit');
  const marksOnly = ['Quitting now loses the latest changes in Grade.', 'Keep working', 'Quit without saving'];
  expect(await quitAnd('Keep working')).toEqual(marksOnly);

  await app.visit('Code');
  await codeScreen(app.page).write('mine = 2');
  await app.answerDialogs(exported);
  expect(await quitAnd('Export and quit…')).toEqual([
    'Quitting now loses Desk 2’s latest work and the latest changes in Grade.',
    'Export and quit…',
    ...marksOnly.slice(1),
  ]);
  await expect(app.page.getByText(`Exported to ${exported}`)).toBeVisible();

  const closed = app.electron.waitForEvent('close');
  await quitAnd('Quit without saving').catch(() => undefined);
  await closed;
  app = await launch({ dataDir: join(scratch, 'other'), args: [exported] });
  await app.page.getByRole('button', { name: 'Profile: Desk 2' }).waitFor();
  await app.visit('Code');
  await expect(codeScreen(app.page).editor).toHaveText('mine = 2');

  await test.step('with everything saved, it just quits', async () => {
    const closed = app.electron.waitForEvent('close');
    await app.menu('quit').catch(() => undefined);
    await closed;
  });
});
