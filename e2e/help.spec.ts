import { join } from 'node:path';
import manifest from '../package.json' with { type: 'json' };
import { expectAccessible } from './harness/accessibility';
import { expect, test } from './harness/app';

test('the manual is there offline, and can be searched and followed', async ({ launch }) => {
  const { page } = await launch();
  await page.keyboard.press('F1');
  const contents = page.getByRole('navigation', { name: 'Manual' });
  const article = page.getByRole('article');

  await contents.getByRole('button', { name: 'For students' }).click();
  const picture = article.getByRole('img', { name: /^The Play screen/ });
  await expect.poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);

  await contents.getByRole('button', { name: 'Keyboard shortcuts' }).click();
  await expect(article.getByRole('heading', { level: 1 })).toBeFocused();
  await expect(article.getByRole('row', { name: /^Undo/ })).toContainText('+Z');
  await expectAccessible(page);

  await contents.getByRole('searchbox').fill('policy file');
  await contents.getByRole('button', { name: /^The policy file/ }).click();
  await expect(article.getByRole('heading', { name: 'The policy file' })).toBeFocused();
  await expect(article.getByRole('heading', { name: 'The policy file' })).toBeInViewport();
  await expectAccessible(page);

  await article.getByRole('link', { name: 'data folder' }).first().click();
  await expect(article.getByRole('heading', { name: 'The data folder' })).toBeFocused();
  await expect(article.getByRole('heading', { name: 'The data folder' })).toBeInViewport();

  await contents.getByRole('searchbox').fill('live coding');
  await page.keyboard.press('Enter');
  await expect(article.getByRole('heading', { name: 'Live coding' })).toBeFocused();
});

test("diagnostics hold no student's name", async ({ launch, scratch }) => {
  const app = await launch({ dataDir: join(scratch, 'Zzsample Pupil') });
  const { page } = app;
  await page.getByRole('button', { name: /^Profile/ }).click();
  await page.getByLabel('New profile').fill('Zzsample Pupil');
  await page.getByRole('button', { name: 'Create' }).click();
  await expect(page.getByRole('button', { name: 'Profile: Zzsample Pupil' })).toBeVisible();

  await app.visit('Help');
  await page.getByRole('button', { name: 'About and diagnostics' }).click();
  await page.getByRole('button', { name: 'Copy diagnostics' }).click();
  await expect.poll(() => app.clipboard()).toContain(`Lights On: ${manifest.version}`);
  expect(await app.clipboard()).toContain('Profiles: 2\n');
  expect(await app.clipboard()).not.toMatch(/Zzsample|[\\/]/);
  await expectAccessible(page);

  await page.getByText('Licences of the software it includes').click();
  await expect(page.getByRole('article')).toContainText('PYTHON SOFTWARE FOUNDATION LICENSE');
});
