import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expectAccessible } from './harness/accessibility';
import { expect, type RunningApp, test } from './harness/app';
import { rowsShown } from './harness/board';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const heading = (page: Page) => page.getByRole('heading', { level: 2 });
const chooseBoard = (page: Page, label: string) =>
  page.getByRole('combobox', { name: 'Board' }).selectOption({ label });
const toLastStep = (page: Page) => page.getByRole('slider', { name: 'Step' }).press('End');
const outcome = (page: Page) => page.getByRole('main').getByRole('status');
const allOn = (side: number) => new Array(side).fill(new Array(side).fill(1));

async function openTopic(app: RunningApp, topic: string) {
  await app.visit('Why');
  await button(app.page, topic).click();
  return app.page;
}

test('each explainer steps forwards and back, to a win or a proved dead end', async ({ launch }) => {
  const page = await openTopic(await launch(), 'Order');
  await expect(heading(page)).toHaveText('Does the order matter?');
  for (let step = 0; step < 3; step++) await page.keyboard.press('PageDown');
  const shown = (name: string) => rowsShown(page.getByRole('grid', { name }));
  await expect(heading(page)).toHaveText('The same board');
  expect(await shown('After A, B, C')).toEqual(await shown('After C, A, B'));
  await button(page, 'Step back').click();
  await expect(heading(page)).toHaveText('Two presses each');
  await expectAccessible(page);

  await toLastStep(page);
  await button(page, 'On to Chasing').click();
  await expect(heading(page)).toHaveText('Chase the lights');
  await toLastStep(page);
  expect(await shown('The end')).toEqual(allOn(5));

  await button(page, 'Elimination').click();
  await chooseBoard(page, 'Row of 5, a dead end');
  await expect(page.getByRole('table', { name: 'The equations' }).getByRole('row')).toHaveCount(6);
  await toLastStep(page);
  await expect(heading(page)).toHaveText('A dead end, proved');
  await expect(page.getByRole('table').getByRole('row').last().getByRole('cell')).toHaveText([...'000001']);
  await expectAccessible(page);

  await button(page, 'Quiet patterns').click();
  await expect(heading(page)).toHaveText('Presses that change nothing');
  await toLastStep(page);
  await page.keyboard.press('PageUp');
  await expect(heading(page)).toHaveText('This size has 3 quiet patterns');

  // The main process has the place, so a page that starts again finds it.
  await page.reload();
  await expect(heading(page)).toHaveText('This size has 3 quiet patterns');
});

test('random play is forecast, wins a 5x5, stops when told, is plotted, and races the solver', async ({ launch }) => {
  const page = await openTopic(await launch(), 'Random play');
  await expect(page.getByText('8,773,774 presses on average')).toBeVisible();
  await button(page, 'Play at full speed').click();
  await expect(outcome(page)).toContainText('Won in');
  expect(await rowsShown(page)).toEqual(allOn(5));

  await chooseBoard(page, '5×5, a dead end');
  await expect(page.getByText('random play can never win')).toBeVisible();
  await expect(button(page, 'Play at full speed')).toBeDisabled();
  await chooseBoard(page, '7×7, all off');
  await expect(outcome(page)).toContainText('Not started');

  await chooseBoard(page, '5×5, all off');
  await button(page, 'Many').click();
  await page.getByRole('combobox', { name: 'Games' }).selectOption('100,000');
  await button(page, 'Play the games').click();
  await expect(page.getByRole('img', { name: /The lengths of [1-9]/ })).toBeVisible();
  await button(page, 'Stop').click();
  await expect(outcome(page)).toContainText('Stopped. Won');

  await chooseBoard(page, 'Row of 5, all off');
  await expect(page.getByText('16.67 presses')).toBeVisible();
  await button(page, 'Play the games').click();
  await expect(outcome(page)).toContainText(/Won 100,000 games in 1[67]/);
  await expectAccessible(page);

  await button(page, 'Race').click();
  await button(page, 'Race the solver').click();
  await expect(outcome(page)).toContainText(/won in 2 presses/);
  await expect(page.getByRole('button', { name: /^column/, pressed: true })).toHaveCount(10);
});

test('Fast mode in Part 4 brings its board along', async ({ launch }) => {
  const { page } = await launch({ args: ['--part', '4'] });
  const grid = page.getByRole('main').getByRole('grid').first();
  await expect(button(page, 'Fast mode…')).toBeVisible();
  const inPlay = await rowsShown(grid);
  await button(page, 'Fast mode…').click();
  await expect(page.getByRole('grid', { name: 'Random: 0 presses' })).toBeVisible();
  expect(await rowsShown(grid)).toEqual(inPlay);
});

test('the experiment shows which lengths of row have dead ends', async ({ launch }) => {
  const page = await openTopic(await launch(), 'Dead ends');
  await page.getByRole('combobox', { name: 'Boards of each size' }).selectOption('All of them');
  await page.keyboard.press('PageDown');
  await expect(outcome(page)).toContainText('16.7%');
  const halves = [2, 5, 8, 11, 14, 17].map((length) => `length ${length}: 50%`).join(', ');
  await expect(page.getByRole('img', { name: `${halves}. None at other sizes.` })).toBeVisible();
  await button(page, 'Half').click();
  await expect(page.getByText('Yes: half at lengths 2, 5, 8')).toBeVisible();
  await expectAccessible(page);
});

test('with hints switched off, the board from Play is neither explained nor raced', async ({ launch, scratch }) => {
  const policy = join(scratch, 'policy.json');
  writeFileSync(policy, JSON.stringify({ hints: false }));
  const page = await openTopic(await launch({ env: { LIGHTS_ON_POLICY: policy } }), 'Chasing');
  await expect(heading(page)).toHaveText('Chase the lights');
  await expect(page.getByRole('option', { name: 'My board from Play' })).toHaveCount(0);
  await button(page, 'Random play').click();
  await expect(button(page, 'Race')).toBeVisible();
  await chooseBoard(page, 'My board from Play');
  await expect(button(page, 'Race')).toBeHidden();
});
