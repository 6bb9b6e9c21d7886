import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { ROOT } from '../build/project';
import { expectAccessible } from './harness/accessibility';
import { expect, test } from './harness/app';

const sample = (name: string) => readFileSync(join(ROOT, 'main/checks/samples', name), 'utf8');
const WRAPS = Buffer.from(sample('wraps-around.py'));
const CLASS = {
  'ada_1_901_hw3pr1.py': Buffer.from(
    sample('complete.py').replace('if abs(i - x) <= 1:', 'if abs(i - x) <= 1  # near'),
  ),
  'bo_2_902_hw3pr1.py': WRAPS,
  'bo_2_903_draft.py': Buffer.concat([Buffer.from('# An early draft\n'), WRAPS]),
  'cy_3_904_hw3pr1.py': WRAPS,
  'di_4_905_lab.docx': Buffer.from('x'),
};

test('a teacher fixes, comments and scores from the keyboard, and it all reaches the feedback', async ({
  launch,
  scratch,
}) => {
  const app = await launch();
  const { page } = app;
  const { keyboard } = page;
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const onPageOf = (name: string) => expect(page.getByRole('heading', { name, exact: true })).toBeVisible();
  const score = page.getByRole('textbox', { name: 'Score', exact: true });
  const work = page.getByRole('region', { name: 'The student’s work' });
  const scoreOf = (name: string) =>
    page
      .getByRole('row')
      .filter({ has: button(name) })
      .getByRole('cell')
      .last();

  await test.step('the rows to look at say why', async () => {
    writeFileSync(join(scratch, 'submissions.zip'), zipSync(CLASS));
    await app.drop(join(scratch, 'submissions.zip'));
    await expect(scoreOf('bo')).toHaveText('25');
    await button('To look at (3)').click();
    await expect(page.getByRole('table', { name: 'Students' })).toContainText('Line 12 has a syntax error');
    await keyboard.press('n');
    await onPageOf('ada');
    await expect(button('Comment on line 12…')).toBeVisible();
  });

  await test.step('a missing colon takes four keys', async () => {
    await keyboard.press('f');
    await expect(page.getByRole('textbox', { name: 'A copy of the student’s file' })).toBeFocused();
    await keyboard.press(':');
    await keyboard.press('ControlOrMeta+Enter');
    await expect(button(/^Award 39 of 35/)).toBeVisible();
    await expect(page.getByRole('dialog').locator('.cm-marked')).toHaveCount(0);
    await expectAccessible(page);
    await keyboard.press('Enter');
    await expect(score).toHaveValue('39');
    await expect(page.getByRole('table', { name: 'How the score adds up' })).toContainText('For needing the fix−1');
    await keyboard.press('l');
  });

  await test.step('a comment on a line is kept in the bank', async () => {
    await onPageOf('bo');
    await expect(button('Comment on line 13…')).toBeVisible();
    await keyboard.press('ArrowUp');
    await keyboard.press('c');
    await keyboard.type('No % here.');
    for (const key of ['Tab', '2', 'Tab', 'Space', 'Enter']) await keyboard.press(key);
    await expect(work).toContainText('No % here. (−2)');
    await expect(score).toHaveValue('23');
    await expectAccessible(page);
  });

  await test.step('the bank’s comment goes to everyone with the mistake, once that has been shown', async () => {
    await keyboard.press('c');
    await keyboard.press('ArrowDown');
    await page.getByRole('combobox', { name: 'Apply to' }).selectOption({ index: 2 });
    await expectAccessible(page);
    await button('Show who gets it…').press('Enter');
    await expect(page.getByRole('dialog').getByRole('row').last()).toContainText(/cy\s*25\s*23/);
    await button('Apply').press('Enter');
  });

  await test.step('a check’s points change, and another file is read without being graded', async () => {
    await page.getByText('Change the points of a check').click();
    await page
      .getByRole('textbox', { name: /^Points for/ })
      .nth(2)
      .fill('7');
    await keyboard.press('Enter');
    await expect(score).toHaveValue('30');
    await button('Read draft.py').click();
    await expect(work).toContainText('# An early draft');
    await expect(score).toHaveValue('30');
    await keyboard.press('l');
  });

  await test.step('a score and an overall comment are typed', async () => {
    await onPageOf('di');
    await keyboard.type('s20\noNext, please send a .py file.');
    await keyboard.press('Escape');
    await keyboard.press('ControlOrMeta+z');
    await expect(page.getByRole('textbox', { name: 'Comment' })).not.toHaveValue(/file\.$/);
    await keyboard.press('ControlOrMeta+Shift+z');
    await expect(page.getByRole('textbox', { name: 'Comment' })).toHaveValue(/file\.$/);
    await keyboard.press('p');
    await onPageOf('bo');
    await keyboard.press('Escape');
    await button('All (4)').click();
    for (const [name, points] of Object.entries({ ada: '39', bo: '30', cy: '23', di: '20' }))
      await expect(scoreOf(name)).toHaveText(points);
  });

  await test.step('the feedback shows the change and the comment', async () => {
    await app.answerDialogs(join(scratch, 'out'));
    await button('Export…').click();
    await button('Choose a folder…').click();
    await button('Done').click();
    const feedback = unzipSync(readFileSync(join(scratch, 'out/feedback.zip')));
    expect(Buffer.from(feedback['ada_1_901_hw3pr1.py']).toString()).toContain(
      '#     Line 12:\n#     -     if abs(i - x) <= 1  # near\n#     +     if abs(i - x) <= 1:  # near\n',
    );
    expect(Buffer.from(feedback['cy_3_904_hw3pr1.py']).toString()).toContain('Line 13: No % here. (-2)');
    expect(readFileSync(join(scratch, 'out/results.csv'), 'utf8')).toContain('Next, please send a .py file.');
  });
});
