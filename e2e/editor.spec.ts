import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../build/project';
import { expectAccessible } from './harness/accessibility';
import { expect, test } from './harness/app';
import { light } from './harness/board';
import { codeScreen } from './harness/code';

const COMPLETE = readFileSync(join(ROOT, 'main/checks/samples/complete.py'), 'utf8');
const BROKEN = COMPLETE.replace('if abs(i - x) <= 1:', 'print("light", i)\n    if i in (x, (x - 1) % len(L), x + 1):');
const PATIENT = { timeout: 45_000 };

test.describe.configure({ timeout: 180_000 });

test('a beginner does a short exercise, with marks, hints and F5', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await app.visit('Code');
  const code = codeScreen(page);
  const problems = page.getByRole('status', { name: 'Problems' });

  await code.press('Double');
  await code.press('Add its def');
  await page.keyboard.insertText('print(“hi”); return\u00a02 * I');
  await expect(problems).toContainText(/no-break space.*2 more/s, PATIENT);
  await expectAccessible(page);
  await code.press('Fix them all');
  await expect(problems).toContainText('Nothing is called I here. Did you mean i?');
  await page.keyboard.press('End');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('i');
  await expect(problems).toBeEmpty();

  await page.keyboard.press('F5');
  await expect(code.output).toContainText('Running hw3pr1.py');
  await code.press('Check');
  await expect(code.results).toContainText(
    /Double: 0 of 1.*from the index i.*Your code printed\s*hi\nhi\nhi/s,
    PATIENT,
  );

  await code.press('Examples, hints');
  await code.press('Show hint 1 of 2');
  await expect(page.getByRole('list', { name: 'Hints' }).getByRole('listitem')).toHaveText([/one number/]);
  await expectAccessible(page);
  await code.editor.press('Backspace');
  await page.keyboard.insertText('L[i]');
  await code.press('Try doubleRule([3, 1, 4], 2)');
  await expect(code.output).toContainText(/hi\n8\n$/, PATIENT);
  await code.press('Check');
  await code.press('Go to Square');
  await expect(page.getByRole('button', { name: 'Double (done)' })).toBeVisible();
});

test('a part that breaks loses its tick, survives a visit to the lesson, and can be had back', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await app.visit('Code');
  const code = codeScreen(page);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await code.write(`${COMPLETE}print(6 * 7)`);
  await code.press('Check');
  await expect(button('Part 1 (done)')).toBeVisible(PATIENT);
  await expect(code.results).toContainText(/printed as it loaded\s*42/);

  await code.write(BROKEN);
  await code.press('Board and shell');
  await code.enter('kept = 6 * 7');
  await code.enter('runGenerations([0, 0, 0]) + kept');
  await expect(code.status).toHaveText('Waiting for a click', PATIENT);
  await code.prompt.fill('half a li');
  await code.press('Check');
  await expect(button('Part 1 (passed earlier)')).toBeVisible(PATIENT);
  await expect(code.results).toContainText('Warm-up is done.');
  await expect(code.results.getByText('Wraps around.').first()).toBeHidden();
  await code.press('Part 1 (passed earlier)');
  await expect(code.results.getByText('Wraps around.').first()).toBeVisible();
  await expectAccessible(page);

  await test.step('comes back from the lesson to the same line, tab and shell', async () => {
    const lastLine = code.editor.getByText('def computerTurn2d');
    await code.press('See it in the lesson');
    await expect(page.getByRole('main', { name: 'Lesson' })).toBeVisible();
    await app.visit('Code');
    await expect(code.results).toBeVisible();
    await expect(lastLine).toBeInViewport();
    await page.keyboard.type('# here');
    await expect(code.editor).toContainText(/range\(len\(L\)\)\]# here$/);
    await code.press('Board and shell');
    await expect(code.prompt).toHaveValue('half a li');
    await light(code.board, 1).click();
    await expect(code.output).toContainText(/kept = 6 \* 7.*\n43\n$/s);
  });

  await code.press('See that version');
  await expect(page.getByRole('textbox', { name: 'The chosen version' })).toContainText('abs(i - x) <= 1');
  await code.press('Restore this version');
  await expect(button('Part 1 (done)')).toBeVisible(PATIENT);
  await code.press('Earlier versions');
  await page.getByRole('button', { name: 'Before restoring a version' }).click();
  await expect(page.getByRole('textbox', { name: 'The chosen version' })).toContainText('print("light", i)');
});

test('several lines that arrive as typing leave the rest of a long file as it was', async ({ launch }) => {
  const app = await launch();
  await app.visit('Code');
  const { keyboard } = app.page;
  const before = Array.from({ length: 40 }, (_, i) => `def f${i}():\n    return ${i}\n\n\n`).join('');
  const added = '\ndef g():\n    a = 1\n\n    return a\n';
  const code = codeScreen(app.page);
  await code.write(before);
  await keyboard.press('ControlOrMeta+End');
  await expect(code.editor).toContainText('def f39');
  await keyboard.insertText(added);
  await expect(code.editor).toContainText('return a');
  await keyboard.press('ControlOrMeta+a');
  const copied = await code.editor.evaluate((editor) => {
    const clipboardData = new DataTransfer();
    editor.dispatchEvent(new ClipboardEvent('copy', { clipboardData, bubbles: true }));
    return clipboardData.getData('text/plain');
  });
  expect(copied).toBe(before + added);
});

test('Results say which part a short exercise is under, and are out of reach during the next check', async ({
  launch,
}) => {
  const app = await launch();
  await app.visit('Code');
  const code = codeScreen(app.page);
  const rowGame = COMPLETE.slice(0, COMPLETE.indexOf('def allOnes2d'));
  await code.write(rowGame);
  await code.press('Part 2');
  await code.press('Check');
  const onward = code.results.getByRole('button', { name: 'Go to Staircase, practice for Part 3' });
  await expect(onward).toBeVisible(PATIENT);

  await code.write(`${rowGame}while True: pass`);
  await code.press('Check');
  await expect(code.results.locator('[inert]')).toContainText('Part 2 is done.');
  await code.press('Cancel');
  await onward.click();
  await expect(app.page.getByText('staircase(width, height)').first()).toBeVisible();
});
