import type { Page } from '@playwright/test';

export function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name });
}

/** Types a board into the Play screen's dialog, and asks to play it. */
export async function typeBoard(page: Page, text: string) {
  await button(page, 'Type or copy a board').click();
  await page.getByRole('textbox', { name: 'Board text' }).fill(text);
  await button(page, 'Play this board').click();
}
