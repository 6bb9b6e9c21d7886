import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../build/project';
import { expectAccessible } from './harness/accessibility';
import { expect, test } from './harness/app';
import { light, rowsShown } from './harness/board';
import { codeScreen } from './harness/code';

const SAMPLES = join(ROOT, 'main/checks/samples');
const WRAPS = readFileSync(join(SAMPLES, 'wraps-around.py'), 'utf8');
const MENDED = WRAPS.replace(/if i in \(x, .*:/, 'if abs(i - x) <= 1:');
/** For a step that starts Python, on a machine that may be busy. */
const PATIENT = { timeout: 45_000 };

test.describe.configure({ timeout: 180_000 });

function savedCode(dataDir: string) {
  const file = readdirSync(dataDir, { recursive: true, encoding: 'utf8' }).find((name) => name.endsWith('code.json'));
  return file && JSON.parse(readFileSync(join(dataDir, file), 'utf8')).data;
}

test('a student writes, plays, stops, mends, restarts and hands in', async ({ launch, scratch, dataDir }) => {
  let app = await launch();
  const pages = () => app.electron.evaluate(({ webContents }) => webContents.getAllWebContents().length);
  expect(await pages(), 'no sandbox is started at launch').toBe(1);
  await app.visit('Code');
  let code = codeScreen(app.page);
  await code.write(WRAPS);

  await test.step('wins by clicking', async () => {
    await code.press('Run');
    await code.enter('runGenerations([0, 0, 0, 0, 0, 0])');
    for (const x of [1, 4]) {
      await expect(code.status).toHaveText('Waiting for a click', PATIENT);
      await light(code.board, x).click();
    }
    await expect(code.output).toContainText(/\[1, 1, 1, 1, 1, 1\]\n2\n$/);
    expect(await rowsShown(code.board)).toEqual([[1, 1, 1, 1, 1, 1]]);
  });

  await test.step('stops an endless loop', async () => {
    await code.enter('n = 0');
    await code.enter('while True: n += 1; print(n)');
    await code.enter('');
    await expect(code.output).toContainText('Only the last 10,000 lines', PATIENT);
    await code.press('Stop');
    await expect(code.output).toContainText(/Stopped\.$/);
    await code.press('Run');
  });

  await test.step('sees the failure drawn', async () => {
    await code.press('Part 1');
    await code.press('Check');
    await expect(code.results).toContainText('Wraps around.', PATIENT);
    const drawn = (name: string) => rowsShown(code.results.getByRole('grid', { name }));
    expect([await drawn('Should be'), await drawn('Was')]).toEqual([[[1, 1, 0]], [[1, 1, 1]]]);
    await expectAccessible(app.page);
  });

  await test.step('mends it, and the app is killed', async () => {
    await code.write(MENDED);
    await code.press('Check');
    await expect(code.results).toContainText('Part 1 is done.', PATIENT);
    await expect.poll(() => savedCode(dataDir).done).toContain('part-1');
    await app.kill();
  });

  app = await launch();
  await app.visit('Code');
  code = codeScreen(app.page);
  await expect(app.page.getByRole('button', { name: 'Part 1 (done)' })).toHaveAttribute('aria-current', 'true');
  await code.prompt.press('ArrowUp');
  await expect(code.prompt).toHaveValue('while True: n += 1; print(n)');

  await app.answerDialogs(join(scratch, 'hw3pr1.py'));
  await code.press('Hand in');
  const dialog = app.page.getByRole('dialog');
  await expect(dialog.getByRole('img', { name: 'Passes' })).toHaveCount(6, PATIENT);
  await code.press('Save hw3pr1.py');
  await expect(dialog).toContainText('Now upload it to Canvas');
  expect(readFileSync(join(scratch, 'hw3pr1.py'), 'utf8')).toBe(MENDED);
});

test('the shell explains errors, takes answers, and outlives whatever a program does', async ({ launch }) => {
  const app = await launch();
  await app.visit('Code');
  const code = codeScreen(app.page);
  await code.write(
    'import builtins\ndef last(L):\n    return L[len(L)]\ndef down(n):\n    return sum(map(down, [n]))\n',
  );

  await code.enter('last([input("Name? ")])');
  await expect(code.status).toHaveText('Waiting for an answer', PATIENT);
  await code.enter('<b>Zoë</b>');
  await expect(code.output).toContainText(/Name\? <b>Zoë<\/b>.*Line 3, in last.*IndexError.*places 0 to n - 1/s);
  await expect(app.page.locator('.cm-marked')).toHaveText('    return L[len(L)]');
  await expectAccessible(app.page);

  await code.enter('builtins.left = open("left", "w").write("behind")');
  await code.press('Run');
  await code.enter('hasattr(builtins, "left"), __import__("os").path.exists("left")');
  await expect(code.output).toContainText('(False, False)');

  await code.enter('[0] * 200_000_000');
  await expect(code.output).toContainText('used all the memory');
  await code.enter('down(1)');
  await expect(code.output).toContainText('Python itself gave out', PATIENT);

  await code.enter('print("begun".upper()); sum(range(10**15))');
  await expect(code.output).toContainText('BEGUN', PATIENT);
  await code.press('Stop');
  await code.enter('6 * 7');
  await expect(code.output).toContainText(/Stopped\..*42/s, PATIENT);
  await expect(code.editor).toContainText('def last(L):');
});

test('opening a file asks first, keeps the old code, and saves the same bytes', async ({ launch, scratch }) => {
  const app = await launch();
  await app.visit('Code');
  const code = codeScreen(app.page);
  await code.write('mine = 1');
  const bytes = Buffer.from('# Zo\xeb\r\nprint "caf\xe9", 7 / 2\r\n', 'latin1');
  writeFileSync(join(scratch, 'old.py'), bytes);

  await app.drop(join(scratch, 'old.py'));
  await code.press('Cancel');
  await expect(code.editor).toHaveText('mine = 1');
  await app.answerDialogs(join(scratch, 'old.py'));
  await code.press('Open a file');
  await code.press('Replace my code');
  await expect(code.editor).toContainText('# Zoë');
  await code.press('Run');
  await expect(code.output).toContainText(/This is Python 2.*café 3/s, PATIENT);

  await app.answerDialogs(join(scratch, 'copy.py'));
  await code.press('Save a copy');
  await expect(app.page.getByText('Saved as')).toBeVisible();
  expect(readFileSync(join(scratch, 'copy.py'))).toEqual(bytes);

  await code.press('Earlier versions');
  await app.page.getByRole('button', { name: 'Before opening old.py' }).click();
  await expect(app.page.getByRole('textbox', { name: 'The chosen version' })).toHaveText('mine = 1');
  await expectAccessible(app.page);
  await code.press('Restore this version');
  await expect(code.editor).toHaveText('mine = 1');
});

test('a file that Python cannot run says so first, in Results and in Hand in', async ({ launch }) => {
  const app = await launch();
  await app.visit('Code');
  const code = codeScreen(app.page);
  await code.write(`${MENDED}\nif True\n    pass\n`);
  await code.press('Check');
  const concerns = code.results.getByRole('list', { name: 'Concerns' });
  await expect(concerns).toContainText(/Line 53 has a syntax error.*ends with a colon/, PATIENT);
  await expectAccessible(app.page);
  await concerns.getByRole('button', { name: 'Line 53' }).click();
  await expect(code.editor).toBeFocused();
  await code.press('Hand in');
  await expect(app.page.getByRole('dialog').getByRole('list', { name: 'Concerns' })).toContainText('Line 53');
});

test('quitting while Python starts ends the app cleanly', async ({ launch }) => {
  const app = await launch();
  await app.visit('Code');
  const ended = once(app.electron.process(), 'exit');
  await codeScreen(app.page).press('Hand in');
  await app.quit();
  expect(await ended).toEqual([0, null]);
});
