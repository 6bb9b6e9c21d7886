import { LONG } from '../build/testing/long';
import { seededRandom } from '../main/engine/random';
import { SCREEN_TITLES, SCREENS } from '../shared/screens';
import { expectAccessible } from './harness/accessibility';
import { expect, test } from './harness/app';

const KEYS_A_SCREEN = Number(process.env.RANDOM_KEYS ?? 80);
const KEYS = [
  ...['Tab', 'Tab', 'Tab', 'Tab', 'Shift+Tab', 'Space', 'Space', 'Enter', 'Escape', 'Backspace', 'Delete'],
  ...['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End', 'PageUp', 'PageDown', ...'019b.r[-é'],
  ...[...'zynreliac'].map((key) => `ControlOrMeta+${key}`),
];

test.use({ contextOptions: { reducedMotion: 'no-preference' } });

// One app visits every screen in turn, so this also catches one screen's styles or keys leaking into the next.
test('random keys on every screen raise no fault, and leave every screen in order', LONG, async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await app.resize(1024, 700);
  await app.electron.evaluate(({ dialog }) => {
    dialog.showOpenDialog = async () => ({ canceled: true, filePaths: [] });
    dialog.showSaveDialog = async () => ({ canceled: true, filePath: '' });
  });
  const random = seededRandom(Number(process.env.PROPERTY_SEED ?? 1));
  const visit = (title: string) =>
    expect(async () => {
      // The keys may have opened a dialog, or begun to present.
      await page.keyboard.press('Escape');
      const tab = page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name: title });
      await tab.click({ timeout: 1000 });
      await expect(page.getByRole('main')).toHaveAccessibleName(title, { timeout: 5000 });
      await expect(page.getByRole('heading', { level: 1 })).toBeAttached({ timeout: 5000 });
    }).toPass();

  for (const screen of SCREENS) {
    await visit(SCREEN_TITLES[screen]);
    const fit = await page.getByRole('main').evaluate((main) => ({
      type: getComputedStyle(document.documentElement).fontSize,
      scrolls: main.scrollWidth > main.clientWidth || main.scrollHeight > main.clientHeight,
    }));
    expect(fit, screen).toEqual({ type: '16px', scrolls: false });
    await expectAccessible(page);

    await page.getByRole('main').getByRole('button').first().focus();
    for (let i = 0; i < KEYS_A_SCREEN; i++) {
      const key = KEYS[random.below(KEYS.length)];
      await (key.length === 1 ? page.keyboard.type(key) : page.keyboard.press(key));
    }
    await expect(page.getByText('Something went wrong'), screen).toHaveCount(0);
  }
});
