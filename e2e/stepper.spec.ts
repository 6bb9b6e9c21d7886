import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { zipSync } from 'fflate';
import { ROOT } from '../build/project';
import { expectAccessible, listen } from './harness/accessibility';
import { expect, test } from './harness/app';
import { light } from './harness/board';
import { codeScreen } from './harness/code';

const WRAPS = readFileSync(join(ROOT, 'main/checks/samples/wraps-around.py'), 'utf8');
const PATIENT = { timeout: 45_000 };

test.describe.configure({ timeout: 180_000 });

function stepperOf(page: Page) {
  const dialog = page.getByRole('dialog', { name: /^Step through/ });
  return {
    dialog,
    said: dialog.getByRole('region', { name: 'What happened' }),
    line: dialog.getByRole('region', { name: 'Code' }).locator('[aria-current=step]'),
    press: (name: string | RegExp) => dialog.getByRole('button', { name, exact: true }).click(),
  };
}

test('a wrong light leads to the wrong line, which is mended', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await app.resize(1024, 700);
  await app.visit('Code');
  const code = codeScreen(page);
  const stepper = stepperOf(page);
  const expectSpoken = await listen(page);
  await code.write(WRAPS);
  await page.getByRole('button', { name: /^Part 1/ }).click();
  await code.press('Check');
  await light(code.results.getByRole('grid', { name: 'Was' }), 2).click(PATIENT);

  await expect(stepper.said).toContainText('Why is light 2 on? It should be off.', PATIENT);
  await expect(stepper.said).toContainText('setNewElement([0, 0, 0], 2, 0)');
  await expect(stepper.said).toContainText('2 in (0, 2, 1)');
  await expectSpoken('Part 1: 0 of 1 check passed. On [0, 0, 0], a click on light 0');
  await expectSpoken('Why is light 2 on? It should be off.');
  await expect(stepper.line).toContainText('return 1 - L[i]');
  await expect(stepper.dialog.getByRole('row', { name: /wrong/ })).toHaveCount(1);
  await expectAccessible(page);

  await test.step('by keyboard', async () => {
    await stepper.dialog.getByRole('button', { name: 'Ask why light 2 is 1' }).press('ArrowUp');
    await page.keyboard.press('Enter');
    await expect(stepper.said).toContainText('Why is light 1 on?');
    await page.keyboard.press('u');
    await expect(stepper.said).toContainText('1 goes into the new list.');
    await page.keyboard.press('ArrowRight');
    await expect(stepper.said).toContainText('i is now 2');
    await expectSpoken('i is now 2');
    await stepper.press('Variables');
    await expect(stepper.dialog.getByRole('region', { name: 'Calls' })).toContainText('New list: [1, 1, …]');
    await expectAccessible(page);
  });

  await stepper.press(/^Run to line 12/);
  await expect(stepper.said).toContainText('The condition is true');
  await stepper.press('Go to line 12 in the code');
  await expect(code.editor).toBeFocused();
  await page.keyboard.press('End');
  await page.keyboard.press('Shift+Home');
  await page.keyboard.insertText('if abs(i - x) <= 1:');
  await code.press('Check');
  await expect(code.results).toContainText('Part 1 is done', PATIENT);

  await test.step('the mended game is played by ear', async () => {
    await code.press('Run');
    await code.enter('runGenerations([0, 0, 1])');
    await expectSpoken('F6 goes to the board');
    await page.keyboard.press('F6');
    await expectSpoken('On: light 2.');
    await page.keyboard.press('Space');
    await expectSpoken('Turned on lights 0, 1.');
    await page.keyboard.press('F6');
    await expect(code.editor).toBeFocused();
    await page.keyboard.press('Tab');
    await expectSpoken('Indent 8');
    await code.press('Earlier versions');
    await expect(page.getByRole('dialog')).toBeFocused();
  });
});

test('a run at the prompt opens at its breakpoint, its error or its endless loop', async ({ launch }) => {
  const app = await launch();
  await app.visit('Code');
  const code = codeScreen(app.page);
  const stepper = stepperOf(app.page);
  await code.write(
    'def at(L, i):\n    return L[i]\ndef spin(n):\n    while n != 0:\n        n -= 2\nn = 1\nbreakpoint()\nprint("on")\n',
  );

  await code.press('Run');
  await expect(stepper.line).toContainText('breakpoint()', PATIENT);
  await expect(code.status).toHaveText('Paused at a breakpoint');
  await app.page.keyboard.press('Escape');
  await expect(code.output).toContainText(/on\n$/);

  await code.enter('at([0, 1], 2)');
  await code.press('See what led to this');
  await expect(stepper.said).toContainText('Python raises IndexError', PATIENT);
  await expect(stepper.line).toContainText('return L[i]');
  await stepper.press('Close');

  await code.enter('spin(5)');
  await expect(code.output.getByRole('button', { name: 'Step through spin(5)' })).toBeVisible();
  await code.press('Step through');
  await expect(stepper.line).toContainText('while n != 0', PATIENT);
  await expect(stepper.dialog).toContainText('Only the first 100,000 steps are recorded');
});

test("a teacher steps through a failure on a student's page", async ({ launch, scratch }) => {
  const app = await launch();
  const zip = join(scratch, 'submissions.zip');
  writeFileSync(zip, zipSync({ 'ada_1_1_hw3pr1.py': Buffer.from(WRAPS) }));
  await app.drop(zip);
  await app.page.getByRole('button', { name: 'ada', exact: true }).click(PATIENT);
  await app.page.getByRole('button', { name: 'Step through this' }).first().click(PATIENT);
  await expect(stepperOf(app.page).said).toContainText('setNewElement([0, 0, 0], 2, 0)', PATIENT);
});
