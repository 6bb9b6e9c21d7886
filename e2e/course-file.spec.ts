import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../build/project';
import { expect, test } from './harness/app';
import { codeScreen } from './harness/code';

const LAB_5 = join(ROOT, 'main/course/samples/lab-5-v1.lightscourse');

test('a dropped course governs the screens, outlives a restart, and leaving it loses no code', async ({
  launch,
  scratch,
}) => {
  let app = await launch();
  await app.visit('Code');
  await codeScreen(app.page).write('mine = 1\n');
  await codeScreen(app.page).press('Hand in');
  await expect(app.page.getByRole('dialog')).toContainText(/Save hw3pr1\.py.*Upload it to Canvas\./);
  await app.page.keyboard.press('Escape');

  const wrong = join(scratch, 'wrong.lightscourse');
  writeFileSync(wrong, '{ "format": "lights-on-course", "version": 1, "due": "Friday" }');
  await app.drop(wrong);
  await expect(app.page.getByText('"due" must be a date')).toBeVisible();
  await app.drop(LAB_5);
  await expect(app.page.getByRole('textbox', { name: 'lab5.py' })).toContainText('mine = 1');
  await app.quit();

  app = await launch();
  const { page } = app;
  await expect(page.getByRole('navigation', { name: 'Screens' })).toHaveText(
    /Play\s*Code\s*Lesson\s*Why(?!.*Machines)/,
  );
  await page.getByRole('button', { name: 'About Lab 5: Café lights' }).click();
  await expect(page.getByRole('dialog')).toContainText(/In Moodle, upload it to Week 5.*Friday 5 March 2027, 23:59/s);
  await page.getByRole('button', { name: 'Leave this course' }).click();
  await app.visit('Code');
  await expect(codeScreen(page).editor).toContainText('mine = 1');
});

test('the policy’s course is in force, and a student cannot leave it', async ({ launch, scratch }) => {
  const policy = join(scratch, 'policy.json');
  writeFileSync(policy, JSON.stringify({ course: LAB_5, teacherTools: false }));
  const { page } = await launch({ env: { LIGHTS_ON_POLICY: policy } });
  await page.getByRole('button', { name: 'About Lab 5' }).click();
  await expect(page.getByRole('dialog')).toContainText('set by its administrator');
  await expect(page.getByRole('button', { name: 'Leave this course' })).toHaveCount(0);
});

test('under a course with another starter, code is set aside and comes back', async ({ launch, scratch }) => {
  const mutate = join(scratch, 'mutate.json');
  writeFileSync(mutate, '{ "format": "lights-on-course", "version": 1, "lab": "mutate" }');
  let app = await launch();
  await app.visit('Code');
  await codeScreen(app.page).write('mine = 1\n');
  await app.visit('Play');
  await app.quit();

  app = await launch({ args: ['--course', mutate] });
  await app.visit('Code');
  await app.page.getByRole('button', { name: 'Use the new starter' }).click();
  await expect(codeScreen(app.page).editor).toContainText('def evolve(oldL');
  await app.quit();

  app = await launch();
  await app.visit('Code');
  await expect(codeScreen(app.page).editor).toContainText('mine = 1');
});
