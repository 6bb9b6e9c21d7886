import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { naivePress } from '../shared/board/testing/arbitrary';
import { expectAccessible } from './harness/accessibility';
import { expect, test } from './harness/app';
import { light, rowsShown } from './harness/board';
import { button, typeBoard } from './harness/play';

/** Tries every set of presses. */
function winningPresses(rows: number[][]) {
  const cells = rows.flatMap((row, y) => row.map((_, x) => ({ x, y })));
  for (let set = 0; set < 2 ** cells.length; set++) {
    const presses = cells.filter((_, i) => (set >> i) & 1);
    const end = presses.reduce((now, { x, y }) => naivePress(now, x, y), rows);
    if (end.flat().every(Boolean)) return presses;
  }
  throw new Error('This board is a dead end.');
}

async function clickAll(page, presses) {
  for (const { x, y } of presses) await light(page, x, y).click();
}

async function keyAll(page, presses) {
  const onLight = () => page.evaluate(() => document.activeElement!.closest('[role=grid]') !== null);
  while (!(await onLight())) await page.keyboard.press('Tab');
  for (const { x, y } of presses) {
    const keys = ['Control+End', 'Home', ...Array(x).fill('ArrowRight'), ...Array(y).fill('ArrowUp'), 'Space'];
    for (const key of keys) await page.keyboard.press(key);
  }
}

for (const [how, pressAll] of Object.entries({ clicking: clickAll, keyboard: keyAll })) {
  test(`parts 1-3 are won by ${how}`, async ({ launch }) => {
    const { page } = await launch();
    for (const [part, lights] of [7, 9, 12].entries()) {
      await expect(page.getByRole('gridcell')).toHaveCount(lights);
      if (part === 1) {
        await button(page, 'Size, seed').click();
        await page.getByLabel('Seed').fill('5489');
        await page.keyboard.press('Enter');
        await expect(page.getByText('· seed 5489')).toBeVisible();
      }
      await pressAll(page, winningPresses(await rowsShown(page)));
      await expect(page.getByRole('status')).toContainText('All on');
      await expect(button(page, `Part ${part + 1} ·`)).toContainText('(done)');
      await button(page, `On to Part ${part + 2}`).press('Enter');
    }
    await expect(button(page, 'Run')).toBeVisible();
  });
}

test('the last row of a list is on top, and the list and the board point at each other', async ({ launch }) => {
  const { page } = await launch();
  await expectAccessible(page);
  await typeBoard(page, '>>> show( [ [0,1,0], [1,1,0], [0,0,1] ] )');
  await expect
    .poll(() => rowsShown(page))
    .toEqual([
      [0, 1, 0],
      [1, 1, 0],
      [0, 0, 1],
    ]);
  const [bottom, top] = [await light(page, 2, 0).boundingBox(), await light(page, 2, 2).boundingBox()];
  expect(top!.y).toBeLessThan(bottom!.y);

  const list = page.getByRole('group', { name: 'Python list' });
  await light(page, 0, 1).hover();
  await expect(page.getByText('L[1][0] == 1')).toBeVisible();
  await expect(list.locator('[data-y="1"] .pointed')).toHaveAttribute('data-x', '0');
  await expect(page.locator('.previewed')).toHaveCount(4);
  await list.locator('[data-y="0"] [data-x="2"]').hover();
  await expect(light(page, 2, 0)).toHaveClass(/pointed/);
  await expectAccessible(page);

  // The rows of a wide board get their entries only when pointed at.
  await typeBoard(page, `${'#'.repeat(20)}\n`.repeat(2) + '.'.repeat(20));
  await expect(list.locator('[data-y="1"]')).toHaveText(`[${Array(20).fill(1).join(', ')}],`);
  await list.locator('[data-y="1"]').hover({ position: { x: 5, y: 5 } });
  await list.locator('[data-y="1"] [data-x="3"]').hover();
  await expect(light(page, 3, 1)).toHaveClass(/pointed/);
});

test('boards come and go as text, and bad text leaves the game as it was', async ({ launch, scratch }) => {
  const app = await launch();
  const { page } = app;
  await light(page, 0).click();
  await typeBoard(page, '[[0,1],\n [1]]');
  await expect(page.getByRole('alert')).toContainText('Line 2, column 2: This row has 1 light');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  expect(await rowsShown(page)).toEqual([[1, 1, 0, 0, 0, 0, 0]]);

  const file = join(scratch, 'my böard.txt');
  writeFileSync(file, 'OXO\nXXO');
  await app.drop(file);
  await expect(page.getByRole('alert')).toContainText('Line 1, column 1');
  writeFileSync(file, '\ufeff#.\r\n..\r\n', 'utf16le');
  await app.drop(file);
  await expect
    .poll(() => rowsShown(page))
    .toEqual([
      [0, 0],
      [1, 0],
    ]);
  await expect(page.getByRole('alert')).toBeHidden();
  await page.keyboard.press('ControlOrMeta+c');
  await expect.poll(() => app.clipboard()).toBe('[[0, 0],\n [1, 0]]');

  await button(page, 'Type or copy a board').click();
  await button(page, 'Board code').click();
  await page.getByRole('button', { name: 'Copy', exact: true }).click();
  await expect(button(page, 'Copied')).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Edit lights').click();
  await light(page, 1, 0).click();
  await expect
    .poll(() => rowsShown(page))
    .toEqual([
      [0, 1],
      [1, 0],
    ]);
  await page.keyboard.press('ControlOrMeta+v');
  await expect
    .poll(() => rowsShown(page))
    .toEqual([
      [0, 0],
      [1, 0],
    ]);
});

test('a wrapped board still wraps after it has been text, unless the student says otherwise', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  const wraps = page.getByText('edges wrap around');
  const wrapBox = page.getByRole('checkbox', { name: 'Wrap around the edges' });
  await button(page, 'Size, seed').click();
  await button(page, 'All off').click();
  await wrapBox.check();
  await button(page, 'Deal').click();
  const played = page.getByText('the start');

  for (const form of ['Python list', 'Picture', 'Digits', 'Board code']) {
    await light(page, 0).click();
    await expect(played).toBeHidden();
    await button(page, 'Type or copy a board').click();
    await page.getByRole('dialog').getByRole('button', { name: form }).click();
    await button(page, 'Play this board').click();
    await expect(played).toBeVisible();
    await expect(wraps).toBeVisible();
  }

  await page.keyboard.press('ControlOrMeta+c');
  await expect.poll(() => app.clipboard()).toBe('[0, 0, 0, 0, 0, 0, 0]');
  await light(page, 0).click();
  await expect.poll(() => rowsShown(page)).toEqual([[1, 1, 0, 0, 0, 0, 1]]);
  await page.keyboard.press('ControlOrMeta+v');
  await expect(played).toBeVisible();
  await expect(wraps).toBeVisible();

  await button(page, 'Type or copy a board').click();
  await wrapBox.uncheck();
  await button(page, 'Play this board').click();
  await expect(wraps).toBeHidden();
});

test('touch presses, and the history undoes, redoes, slides and restarts', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  const shows = (row: string) => expect.poll(async () => (await rowsShown(page))[0].join('')).toBe(row);
  await light(page, 0).click();
  const box = (await light(page, 3).boundingBox())!;
  const touch = await page.context().newCDPSession(page);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: box.x + 20, y: box.y + 20 }] });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await shows('1111100');
  await page.keyboard.press('ControlOrMeta+z');
  await shows('1100000');
  await app.menu('redo');
  await shows('1111100');
  await button(page, 'Restart').click();
  await shows('0000000');
  await page.getByRole('slider', { name: 'History' }).press('ArrowRight');
  await shows('1100000');
});

test('the computer steps, pauses on a dead end, and wins a row and a grid', async ({ launch }) => {
  const app = await launch({ args: ['--part', '4'] });
  const { page } = app;
  await expect(page.getByRole('status')).toContainText('16.67 presses on average');
  await button(page, 'One step').click();
  await expect(page.getByText('1 press', { exact: true })).toBeVisible();
  await page.getByLabel('Speed').selectOption('1000');
  await button(page, 'Run').click();
  await expect(page.getByRole('status')).toContainText('All on');

  await typeBoard(page, '[0, 1]');
  await expect(page.getByRole('status')).toContainText('will never stop');
  await button(page, 'Run').click();
  await expect(page.getByText(/^[\d,]{3,} presses$/)).toBeVisible();
  await button(page, 'Pause').click();
  await app.menu('theme-dark');
  await expectAccessible(page);

  await typeBoard(page, '..\n..');
  await expect(page.getByRole('gridcell')).toHaveCount(4);
  await button(page, 'Run').click();
  await expect
    .poll(() => rowsShown(page))
    .toEqual([
      [1, 1],
      [1, 1],
    ]);
  await app.menu('theme-projector');
  await expectAccessible(page);
});

test('a board of a chosen difficulty is won by hints alone', async ({ launch }) => {
  const { page } = await launch({ args: ['--part', '3'] });
  await button(page, 'Size, seed').click();
  for (const side of ['Width', 'Height']) await page.getByLabel(side).fill('5');
  await button(page, 'By difficulty').click();
  await page.getByLabel('Fewest presses').fill('4');
  await expectAccessible(page);
  await button(page, 'Deal').click();
  await expect(page.getByRole('gridcell')).toHaveCount(25);
  await button(page, 'Hint').click();
  for (const left of [4, 3]) {
    await expect(page.getByRole('status')).toContainText(`${left} presses to go`);
    await button(page, 'Where do I look?').click();
    await expect(page.locator('[data-mark=area]')).toHaveCount(5);
    await button(page, 'Show one press').click();
    await page.getByTitle('marked to press').click();
  }
  for (const step of ['Where do I look?', 'Show one press', 'Show the solution']) await button(page, step).click();
  await expect(page.getByTitle('marked to press')).toHaveCount(2);
  await expectAccessible(page);
  await button(page, 'Play it for me').click();
  await expect(page.getByRole('status')).toContainText('4 presses (the fewest possible), with 8 hints');
});

test('a dead end is proved, stays so through presses, and has a way out', async ({ launch }) => {
  const { page } = await launch({ args: ['--part', '2'] });
  await typeBoard(page, '[1, 0, 0, 0, 0]');
  await button(page, 'Show me why').click();
  await expect(page.getByTitle('in the marked set')).toHaveCount(4);
  for (const [x, off] of [
    [3, 1],
    [2, 1],
    [0, 3],
  ]) {
    await light(page, x).click();
    await expect(page.getByText(`pressed x = ${x}`)).toBeVisible();
    await expect(page.locator('[data-mark=witness][aria-pressed=false]')).toHaveCount(off);
    await expect(page.getByRole('status')).toContainText(`${off} of the boxed lights`);
  }
  await expectAccessible(page);
  await button(page, 'A way out').click();
  await button(page, 'Do it for me').dblclick();
  await expect(page.getByRole('status')).toContainText('can be won');
  await clickAll(page, winningPresses(await rowsShown(page)));
  await expect(page.getByRole('status')).toContainText('with no hints');

  await button(page, 'Deal a dead end').click();
  for (const step of ['Show me why', 'A way out']) await button(page, step).click();
  await page.getByTitle('chosen').dblclick();
  await expect(page.getByRole('status')).toContainText('This board can be won');
  await expect(page.getByRole('slider', { name: 'History' })).toHaveValue('1');
});
