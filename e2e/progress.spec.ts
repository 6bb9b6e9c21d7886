import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './harness/accessibility';
import { expect, test } from './harness/app';
import { light, rowsShown } from './harness/board';
import { button } from './harness/play';

const showsRow = (page, row: string) => expect.poll(async () => (await rowsShown(page))[0]?.join('')).toBe(row);
const gamesFile = (dataDir) => join(dataDir, 'profiles', readdirSync(join(dataDir, 'profiles'))[0], 'games.json');

test('a game comes back after a kill with its history, and after damage from its backup', async ({
  launch,
  dataDir,
}) => {
  const killed = await launch();
  for (const x of [0, 3, 5]) await light(killed.page, x).click();
  await button(killed.page, 'Undo').click();
  // How soon the file follows the screen is for the benchmark and the soak to measure.
  await expect.poll(() => readFileSync(gamesFile(dataDir), 'utf8')).toContain('"moves":"0,0 3,0 5,0","step":2');
  await killed.kill();

  const again = await launch();
  await showsRow(again.page, '1111100');
  await button(again.page, 'Redo').click();
  await showsRow(again.page, '1111011');
  for (let i = 0; i < 2; i++) await button(again.page, 'Undo').click();
  await showsRow(again.page, '1100000');
  await again.menu('theme-dark');
  await again.resize(1100, 720);
  await again.menu('zoomIn');
  await again.quit();

  writeFileSync(gamesFile(dataDir), '{"format":"ga');
  const { page } = await launch();
  await expect(page.getByRole('alert')).toContainText('The last good copy is in use');
  await showsRow(page, '1100000');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect.poll(() => page.evaluate(() => innerWidth)).toBe(1000);
  await expectAccessible(page);
});

test('profiles are made, switched, renamed, exported, imported and deleted', async ({ launch, scratch }) => {
  const app = await launch();
  const { page } = app;
  const openProfiles = () => button(page, /^Profile:/).click();
  await light(page, 0).click();

  await openProfiles();
  await page.getByLabel('New profile').fill('学生 <二>');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await showsRow(page, '0000000');
  await light(page, 6).click();

  await app.answerDialogs(join(scratch, 'carried.lightson'));
  await openProfiles();
  await button(page, 'Export this profile').click();
  await expect(page.getByText('Exported to')).toBeVisible();
  await light(page, 3).click();
  await openProfiles();
  await button(page, 'Import').click();
  await expect(button(page, 'Profile: 学生 <二> (2)')).toBeVisible();
  await showsRow(page, '0000011');

  await openProfiles();
  await button(page, 'Rename Student').click();
  await page.keyboard.type('Desk 1');
  await page.keyboard.press('Enter');
  await button(page, 'Delete 学生 <二> (2)').click();
  await expect(page.getByText('This cannot be undone')).toBeVisible();
  await button(page, 'Delete for good').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(['Desk 1', '学生 <二>']);
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('Choose your own');
  await expect(page.getByRole('dialog').locator('[aria-current=true]')).toHaveCount(0);
  await page.getByRole('button', { name: '学生 <二>', exact: true }).click();
  await expect(page.getByText(/^(Exported to|Imported as)/)).toHaveCount(0, { timeout: 2000 });
  await showsRow(page, '0011111');
});

test('where nothing can be saved, play goes on and the work can be exported', async ({ launch, scratch }) => {
  writeFileSync(join(scratch, 'a file'), '');
  const app = await launch({ dataDir: join(scratch, 'a file', 'data') });
  await light(app.page, 0).click();
  await expect(app.page.getByRole('alert')).toContainText('Nothing is being saved');
  await showsRow(app.page, '1100000');
  await expectAccessible(app.page);
  const rescued = join(scratch, 'rescued.lightson');
  await app.answerDialogs(rescued);
  await button(app.page, 'Export my work').click();
  await expect(app.page.getByText('Exported to')).toBeVisible();
  await app.quit();

  await showsRow((await launch({ args: [rescued] })).page, '1100000');
});
