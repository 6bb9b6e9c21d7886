import { expect, type Page } from '@playwright/test';
import axeCore from 'axe-core';

declare const axe: typeof axeCore;

export async function expectAccessible(page: Page) {
  // Loading axe costs more than a scan, so a page gets it once.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${axeCore.source}; undefined`);
  const found = await page.evaluate(async () => {
    // Colours that are still fading in would be judged half-way.
    const ending = document.getAnimations().filter(({ effect }) => effect?.getTiming().iterations !== Infinity);
    ending.forEach((animation) => animation.finish());
    // Every rule runs, but the elements that pass are not described.
    const { violations } = await axe.run({ resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  });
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
