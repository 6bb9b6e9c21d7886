import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

export async function expectAccessible(page: Page) {
  // Colours that are still fading in would be judged half-way.
  await page.evaluate(() => {
    const ending = document.getAnimations().filter(({ effect }) => effect?.getTiming().iterations !== Infinity);
    ending.forEach((animation) => animation.finish());
  });
  // Axe's usual mode opens a second page, which Electron cannot do.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(found).toEqual([]);
}

/** Starts to note what the page announces to a screen reader. The function returned waits for these words. */
export async function listen(page: Page) {
  const announced = await page.evaluateHandle(() => {
    const texts: string[] = [];
    Object.assign(document, { ariaNotify: (text: string) => texts.push(text) });
    return texts;
  });
  return (words: string) => expect.poll(() => announced.evaluate((texts) => texts.join(' '))).toContain(words);
}
