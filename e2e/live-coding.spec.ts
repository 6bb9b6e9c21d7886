import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './harness/accessibility';
import { expect, test } from './harness/app';
import { rowsShown } from './harness/board';
import { codeScreen } from './harness/code';

const PATIENT = { timeout: 45_000 };

test('a teacher codes over a slide, steps through it, and returns to the same reveal', async ({ launch, dataDir }) => {
  test.setTimeout(180_000);
  const app = await launch({ args: ['--present'] });
  const { page } = app;
  const { keyboard } = page;
  const code = codeScreen(page);
  const title = page.getByRole('heading', { level: 1 });
  const editor = page.getByRole('textbox', { name: 'Scratch file' });
  await expect(title).toHaveText('Lights On');
  await page.setViewportSize({ width: 1024, height: 768 });
  for (let presses = 0; presses < 5; presses++) await keyboard.press('PageDown');
  await expect(page.getByText('Each new list is a')).toBeVisible();
  const slide = await page.getByRole('main').innerText();

  await keyboard.press('l');
  await expect(editor).toBeFocused();
  await expect(editor).toContainText('return L[i] + 1');
  await editor.getByText('L[i] + 1').click();
  await keyboard.press('End');
  // Each of these is a presenter's key too.
  await keyboard.type('0  # blanks, 2 ds?');
  await keyboard.press('F5');
  await expect(code.prompt).toBeFocused();
  await expect.poll(() => rowsShown(code.board), PATIENT).toHaveLength(1);
  await expect(code.status).toHaveText('Ready');
  await keyboard.press('Enter');
  await expect(code.output).toContainText('[12, 10, 11]', PATIENT);

  await test.step('fits the projector, in type for the back row', async () => {
    for (const part of [editor.getByText('show'), code.board, code.prompt, ...(await page.getByRole('button').all())]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    for (const part of [editor, code.output]) {
      expect(await part.evaluate((element) => parseFloat(getComputedStyle(element).fontSize))).toBeGreaterThan(24);
    }
    await expectAccessible(page);
  });

  await code.press('Step through');
  await expect(page.getByRole('dialog')).toContainText('return L[i] + 10', PATIENT);
  await keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await editor.press('ControlOrMeta+a');
  await keyboard.press('Escape');
  await expect.poll(() => page.getByRole('main').innerText()).toBe(slide);

  await test.step('keeps its text through a pause in the talk, and out of every file', async () => {
    await keyboard.press('Escape');
    await expect(page.getByRole('navigation', { name: 'Screens' })).toBeVisible();
    await keyboard.press('F5');
    await expect(title).toHaveText('A rule makes the next list');
    await keyboard.press('l');
    await expect(editor).toContainText('L[i] + 10  # blanks, 2 ds?');
    await code.press("Start again from the step's code");
    await expect(editor).not.toContainText('blanks');
    await keyboard.press('ControlOrMeta+z');
    await expect(editor).toContainText('blanks');
    await app.quit();
    const files = readdirSync(dataDir, { recursive: true, encoding: 'utf8' }).map((name) => join(dataDir, name));
    const stored = files.filter((file) => file.endsWith('.json') && statSync(file).isFile());
    expect(stored.length).toBeGreaterThan(0);
    expect(stored.filter((file) => /blanks|setNewElement/.test(readFileSync(file, 'utf8')))).toEqual([]);
  });
});
