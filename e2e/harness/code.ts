import { expect, type Page } from '@playwright/test';

/** The parts of the Code screen. */
export function codeScreen(page: Page) {
  const shell = page.getByRole('region', { name: 'Shell' });
  const editor = page.getByRole('textbox', { name: 'hw3pr1.py' });
  const prompt = shell.getByRole('textbox');
  const status = shell.getByRole('status');
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  return {
    editor,
    prompt,
    status,
    press,
    output: shell.getByRole('log'),
    board: page.getByRole('grid', { name: 'Shown by the program' }),
    results: page.getByRole('region', { name: 'Results' }),
    async write(source: string) {
      await editor.press('ControlOrMeta+a');
      await page.keyboard.insertText(source);
    },
    async enter(line: string) {
      await expect(status).toHaveText(/Ready|empty line|an answer/, { timeout: 30_000 });
      await prompt.fill(line);
      await prompt.press('Enter');
    },
  };
}
