import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { setLines, setPath, setText } from '../main/engine/machines/testing/sets';
import { connectTo } from '../main/machines/testing/client';
import { HOPELESS } from '../main/machines/testing/hard-machines';
import { expectAccessible, listen } from './harness/accessibility';
import { expect, test } from './harness/app';
import { light, rowsShown } from './harness/board';

const button = (page: Page, name: string | RegExp) => page.getByRole('main').getByRole('button', { name, exact: true });
const total = (page: Page, part: 1 | 2) =>
  page.getByRole('region', { name: `${part === 1 ? 'Lights' : 'Counters'} total` });
const grid = (page: Page, name: string) => page.getByRole('grid', { name });
const game = (page: Page) => page.getByRole('region', { name: 'Game' });

async function press(page: Page, ...buttons: number[]) {
  for (const index of buttons) await light(grid(page, 'Buttons'), index).click();
}

test('opens a file, plays both parts, steps a search, and finds the game again', async ({ launch }) => {
  const app = await launch({ args: [setPath('example')] });
  const { page } = app;
  await expect(total(page, 1).getByText('7', { exact: true })).toBeVisible();
  await expect(total(page, 2).getByText('33', { exact: true })).toBeVisible();
  await expect(page.getByRole('row')).toHaveCount(4);
  await expectAccessible(page);

  await button(page, 'Play line 1').click();
  await expect(page.getByRole('group', { name: 'Machine: example.txt, line 1' })).toBeFocused();
  const expectSpoken = await listen(page);
  await press(page, 4, 5);
  await expectSpoken('2 presses. On: lights 1, 2.');
  await expect(game(page)).toContainText('Solved in 2 presses Nobody can do it in fewer.');
  expect((await rowsShown(grid(page, 'Lights'))).flat()).toEqual([0, 1, 1, 0]);

  await button(page, 'On to the counters').click();
  await page.getByRole('spinbutton', { name: 'Times for each click' }).fill('4');
  await press(page, 5);
  await expect(game(page)).toContainText('Counter 0 is 1 over');
  await expectSpoken('4 presses. Counters: 4, 4, 0, 0.');
  await expectAccessible(page);
  await button(page, 'Undo').click();
  await press(page, 3);
  await page.getByRole('spinbutton').fill('1');
  await press(page, 0, 1, 1);
  await button(page, 'Hint').click();
  await expect(game(page)).toContainText('takes 3 more presses');
  await button(page, 'Tell me more').click();
  await expect(light(grid(page, 'Buttons'), 5)).toHaveAttribute('title', 'marked to press');
  // The main process has the hint, so a page that starts again finds it.
  await page.reload();
  await button(page, 'Tell me more').click();
  await button(page, 'Do it for me').click();
  await expect(game(page)).toContainText('Solved in 10 presses');
  await page.getByRole('slider', { name: 'History' }).press('Home');
  await expect(page.getByText('0 presses', { exact: true })).toBeVisible();
  await page.getByRole('slider', { name: 'History' }).press('End');
  await expect(game(page)).toContainText('Solved in 10 presses');

  await button(page, 'Search').click();
  const search = page.getByRole('region', { name: 'Search' });
  await expect(search).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect(search.getByRole('listitem').filter({ hasText: 'frontier' })).toHaveCount(6);
  await expect(page.getByRole('region', { name: 'Elimination' })).toContainText('Row 3 settles button 0.');
  await button(page, 'Dijkstra').click();
  await page.getByRole('slider', { name: 'Step' }).press('End');
  await expect(search).toContainText('Found the goal in 2 presses');
  await expect(page.getByRole('region', { name: 'Elimination' })).toContainText('The fewest is 2 presses');
  await expectAccessible(page);

  await app.quit();
  const again = await launch();
  await expect(again.page.getByRole('combobox', { name: 'Machine' })).toContainText(
    'example.txt, line 1 (both parts won)',
  );
  await expect(game(again.page)).toContainText('Solved in 10 presses');
});

test('explains part 2, makes a machine of the lab board, and answers over the socket', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await light(page, 0).click();
  await expect(light(page, 0)).toHaveAttribute('aria-pressed', 'true');
  const board = await rowsShown(page);
  const stage = page.locator('.stage').first();
  const onPlay = await stage.boundingBox();
  await app.visit('Machines');
  await expect(grid(page, 'Buttons')).toBeVisible();
  expect(await stage.boundingBox()).toEqual(onPlay);
  await button(page, 'Use my board').click();
  await expect.poll(() => rowsShown(grid(page, 'The lab board'))).toEqual(board);
  await light(grid(page, 'The lab board'), 3).click();
  await expect(light(grid(page, 'Buttons'), 3)).toHaveAttribute('aria-pressed', 'true');

  await page.getByRole('combobox', { name: 'Machine' }).selectOption({ label: '4. No half presses' });
  await button(page, 'Equations').click();
  await expect(page.getByRole('status').filter({ hasText: 'Button 0 cannot be pressed 11/2 times.' })).toBeVisible();
  await page.getByRole('spinbutton', { name: 'b4' }).fill('3');
  await expect(page.getByRole('region', { name: 'The free buttons' })).toContainText('That works, in 13 presses.');
  await expect(page.getByRole('region', { name: 'Fractions' })).toContainText(/best total is 10.*takes 11 presses/s);
  await expectAccessible(page);

  await button(page, 'Socket').click();
  await expect(page.getByText('The socket is off.')).toBeVisible();
  await page.getByRole('spinbutton', { name: 'Port' }).fill('0');
  await button(page, 'Switch on').click();
  const address = await page.getByText('Listening on 127.0.0.1:').textContent();
  await expect(page.getByRole('spinbutton', { name: 'Port' })).toHaveValue(address!.split(':')[1]);
  const client = await connectTo(Number(address!.split(':')[1]));
  expect(await client.ask(setLines('example')[1])).toBe('12');
  await client.ask('<b>text</b>\n');
  await expect(page.getByRole('row')).toContainText(['Request', '<b>text</b>', setLines('example')[1]]);
  await expectAccessible(page);
  await button(page, 'Switch off').click();
  expect(await client.reply()).toBeUndefined();
});

test('takes long, bad and hard files, under a policy with no hints or socket', async ({ launch, scratch }) => {
  const [policy, long] = [join(scratch, 'policy.json'), join(scratch, 'long.txt')];
  writeFileSync(policy, '{ "hints": false, "socket": false }');
  writeFileSync(long, `${setText('example').repeat(33_333)}[#] (0) {77}\n`);
  const app = await launch({ env: { LIGHTS_ON_POLICY: policy } });
  const { page } = app;
  await app.drop(long);
  await expect(total(page, 2)).toContainText('1,100,066', { timeout: 30_000 });
  await button(page, 'Copy the total for the counters').click();
  await expect.poll(() => app.clipboard()).toBe('1100066');
  await page.getByRole('group', { name: 'Rows' }).press('End');
  await expect(page.getByRole('row').last()).toContainText(/100,000.*\{77\}/s);
  expect(await page.getByRole('row').count()).toBeLessThan(50);

  await button(page, 'Type or paste…').click();
  await page.getByRole('textbox').fill('[#] (0) {1}\n[#] (1) {1}');
  await button(page, 'Solve').click();
  await expect(page.getByRole('alert').filter({ hasText: 'Line 2, column 6' })).toBeVisible();
  await expect(total(page, 2)).toBeHidden();

  await app.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), `[#] (0) {1}\n${HOPELESS}`);
  await page.keyboard.press('ControlOrMeta+V');
  await expect(total(page, 2)).toContainText('1 machine unproved');
  await page.getByRole('checkbox', { name: 'Show only the 1 without an answer' }).check();
  await expect(page.getByRole('rowheader')).toHaveText(['2']);
  await page.getByRole('checkbox').uncheck();
  await button(page, 'Stop').click();
  await expect(page.getByRole('progressbar')).toBeHidden();

  await button(page, 'Play line 1').click();
  await expect(grid(page, 'Buttons')).toBeVisible();
  await expect(button(page, /Hint|Socket/)).toHaveCount(0);
});
