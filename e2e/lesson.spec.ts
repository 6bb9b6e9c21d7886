import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { LONG } from '../build/testing/long';
import { beatsOf } from '../main/lesson/beats';
import { rightActions } from '../main/lesson/testing/answers';
import type { Action } from '../shared/lesson/action';
import { plainText } from '../shared/lesson/markup';
import type { Step } from '../shared/lesson/step';
import { expectAccessible } from './harness/accessibility';
import { expect, test } from './harness/app';
import { light, rowsShown } from './harness/board';
import { codeScreen } from './harness/code';
import { STEPS } from '../main/lesson/testing/default-lesson';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const title = (page: Page) => page.getByRole('heading', { level: 1 });
const panel = (page: Page) => page.getByRole('region', { name: 'This step' });

async function perform(page: Page, action: Action) {
  if (action.kind === 'click') await light(page, action.cell.x, action.cell.y).click();
  else if (action.kind === 'choose') await button(page, plainText(action.label)).click();
  else {
    if (action.kind === 'enter') await page.getByLabel('Your answer').fill(String(action.value));
    await button(page, 'Check').click();
  }
}

async function complete(page: Page, step: Step) {
  await expect(title(page)).toHaveText(step.title);
  if (step.question) {
    for (const action of rightActions(step.question)) await perform(page, action);
    await expect(panel(page).getByRole('status')).toContainText('Right');
  }
  const pages = step.question ? 1 : beatsOf(step).length;
  for (let turn = 0; turn < pages; turn++) await page.keyboard.press('PageDown');
}

async function openStep(page: Page, name: string) {
  await button(page, 'Outline').click();
  await page.getByRole('dialog').getByRole('button', { name }).click();
  await expect(title(page)).toHaveText(name);
}

test('a student completes the lesson, across a kill', LONG, async ({ launch, dataDir }) => {
  const halfWay = STEPS.findIndex(({ id }) => id === 'find-a-light');
  let app = await launch();
  await app.resize(1024, 700);
  await app.visit('Lesson');
  for (const step of STEPS.slice(0, halfWay)) await complete(app.page, step);
  await expect(title(app.page)).toHaveText(STEPS[halfWay].title);
  await light(app.page, 2, 1).click();
  await expect(panel(app.page)).toContainText('You went across first');
  await expectAccessible(app.page);
  await button(app.page, 'Outline').click();
  for (const step of await app.page.getByRole('dialog').getByRole('list').all()) {
    await expect(step).toBeInViewport({ ratio: 0.99 });
  }
  await app.page.keyboard.press('Escape');
  const saved = join(dataDir, 'profiles', readdirSync(join(dataDir, 'profiles'))[0], 'lesson.json');
  await expect
    .poll(() => existsSync(saved) && JSON.parse(readFileSync(saved, 'utf8')).data.answers)
    .toHaveProperty('find-a-light');
  await app.kill();

  app = await launch();
  const { page } = app;
  await expect(panel(page)).toContainText('You went across first');
  for (const step of STEPS.slice(halfWay)) await complete(page, step);
  await app.menu('theme-dark');
  await expectAccessible(page);

  await button(page, 'Outline').click();
  const exercises = STEPS.filter(({ link }) => link?.screen === 'code');
  const steps = page.getByRole('dialog').getByRole('listitem');
  await expect(steps.filter({ hasNot: page.getByRole('img', { name: 'done' }) })).toHaveText(
    exercises.map(({ title }) => title),
  );
  await expectAccessible(page);
});

test('a step leads to free play on its board, and a part is done when its exercise passes', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await app.visit('Lesson');
  await openStep(page, 'Win a grid');
  const rows = await rowsShown(page);
  await button(page, 'Free play').click();
  await expect(panel(page)).toBeHidden();
  await expect.poll(() => rowsShown(page)).toEqual(rows);

  await app.visit('Lesson');
  await openStep(page, 'Your turn: deal a row');
  await button(page, 'Write Part 2').click();
  const code = codeScreen(page);
  await code.write('import random\nrandBL = lambda N: [random.choice([0, 1]) for i in range(N)]\n');
  await code.press('Check');
  await expect(code.results).toContainText('Part 2 is done.');
  await app.visit('Lesson');
  await expect(panel(page)).toContainText("Your code passes this part's checks.");
  await expect(page.getByRole('group', { name: 'Parts' }).getByRole('button', { name: '(done)' })).toHaveText(/Part 2/);
});

test('worksheets and their key are saved as separate PDFs, a page a version', async ({ launch, scratch }) => {
  const app = await launch();
  const { page } = app;
  await app.menu('worksheets');
  const dialog = page.getByRole('dialog', { name: 'Worksheets' });
  await dialog.getByRole('button', { name: 'Part 3' }).click();
  await dialog.getByLabel('Versions').selectOption('3');
  await expectAccessible(page);

  const files: string[] = [];
  for (const [copy, country] of Object.entries({ Worksheet: 'US', 'Answer key': 'GB' })) {
    await app.electron.evaluate(({ app }, country) => void (app.getLocaleCountryCode = () => country), country);
    const path = join(scratch, `${copy}.pdf`);
    await app.answerDialogs(path);
    await dialog.getByRole('button', { name: copy, exact: true }).click();
    await expect(dialog.getByText('ANSWER KEY ·')).toHaveCount(copy === 'Worksheet' ? 0 : 1);
    await dialog.getByRole('button', { name: 'Save as PDF' }).click();
    await expect(dialog.getByRole('status')).toHaveText(`Saved ${path}`);
    files.push(readFileSync(path, 'latin1'));
  }
  for (const pdf of files) expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(3);
  const [letter, a4] = ['612', '595'];
  expect(files.map((pdf) => pdf.match(/MediaBox \[0 0 (\d+)/)?.[1])).toEqual([letter, a4]);

  await dialog.getByRole('button', { name: 'Tracing code' }).click();
  await expect(dialog.getByText('It prints')).toHaveCount(3);
  const tracing = join(scratch, 'tracing.pdf');
  await app.answerDialogs(tracing);
  await dialog.getByRole('button', { name: 'Save as PDF' }).click();
  await expect(dialog.getByRole('status')).toHaveText(`Saved ${tracing}`);
  expect(readFileSync(tracing, 'latin1').match(/\/Type \/Page\b/g)).toHaveLength(3);
});
