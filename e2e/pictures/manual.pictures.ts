// The manual's pictures, taken of the real app. Students can read the manual, so none may show code that earns points.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { ROOT } from '../../build/project';
import { readClassFile } from '../../main/classroom/folder/class-file';
import { directDisk } from '../../main/classroom/folder/disk';
import { joinClass } from '../../main/classroom/student/join';
import { Member } from '../../main/classroom/student/member';
import { MEMBERSHIPS } from '../../main/classroom/student/section';
import { STATUS, type Status } from '../../main/classroom/topics';
import { Storage } from '../../main/storage/storage';
import { expect, type RunningApp, test } from '../harness/app';
import { light } from '../harness/board';
import { classScreen } from '../harness/class';
import { codeScreen } from '../harness/code';
import { button, typeBoard } from '../harness/play';

const sample = (name: string) => readFileSync(join(ROOT, 'main/checks/samples', `${name}.py`));

/** The starter, with a rule whose condition is nearly always true. */
const WRONG_RULE = readFileSync(join(ROOT, 'main/course/starter.py'), 'utf8')
  .replace('    return [setNewElement(L, i) ', '    x = sqinput()\n    return [setNewElement(L, i, x) ')
  .replace('    return 1 - L[i]', '    if i == x or x - 1:\n        return 1 - L[i]\n    return L[i]');

async function framed(app: RunningApp) {
  await app.resize(1200, 720);
  await app.menu('theme-light');
  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  return app;
}

/** As WebP, which is a third of the size of Playwright's PNG. */
async function take({ page }: RunningApp, name: string) {
  // Playwright's own screenshot waits for fonts, and finishes any animation.
  await page.screenshot({ animations: 'disabled' });
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 85 });
  writeFileSync(join(ROOT, 'docs/images', `${name}.webp`), data, 'base64');
}

/** Students without windows join the class, and each says how they are getting on. */
async function joinWith(statuses: Partial<Status>[], folder: string, profiles: string) {
  const { info } = await readClassFile(directDisk, folder);
  const storage = new Storage(profiles, profiles);
  for (const [index, status] of statuses.entries()) {
    const file = storage.open(`${index}.json`, MEMBERSHIPS);
    await joinClass(file, { info, folder }, { name: `Student ${index + 1}` });
    const member = new Member(directDisk, file, info.id, Infinity);
    member.post(STATUS, { exercise: 'part-1', checks: {}, hasChecked: true, ...status });
    await member.exchange.round();
  }
  await storage.flush();
}

test('a student plays, checks and steps', async ({ launch }) => {
  const app = await framed(await launch({ teacher: false }));
  const { page } = app;
  await button(page, 'Hide the welcome').click();
  await button(page, /^Part 3/).click();
  await typeBoard(page, '#.##.\n##...\n#..##\n###.#\n##..#');
  for (const hint of ['Hint', 'Where do I look?', 'Show one press']) await button(page, hint).click();
  await expect(page.getByTitle('marked to press')).toBeVisible();
  await light(page, 3, 2).hover();
  await take(app, 'play');

  await app.visit('Code');
  const code = codeScreen(page);
  await code.write(WRONG_RULE);
  await button(page, /^Part 1/).click();
  await code.press('Check');
  const was = code.results.getByRole('grid', { name: 'Was' }).first();
  await expect(was).toBeVisible();
  await button(page, /^Show line/)
    .first()
    .click();
  await take(app, 'code');

  await light(was, 0).click();
  await expect(page.getByRole('region', { name: 'What happened' })).toContainText('Why is light 0');
  await take(app, 'stepper');
});

test('a teacher sees the room, and presents', async ({ launch, scratch }) => {
  const app = await framed(await launch());
  const teacher = classScreen(app);
  await teacher.make('Lab 3', scratch);
  await teacher.press('See the room');

  const MINUTE = 60_000;
  const warmUp = { allOnes: 'pass', count: 'pass' } as const;
  const row = { ...warmUp, click: 'pass', game1d: 'pass', randBL: 'pass' } as const;
  const atTheEdge = (minutes: number): Partial<Status> => ({
    checks: { ...warmUp, click: 'pass', game1d: 'fail' },
    stuck: { check: 'game1d', mistake: 'wraps-around', forMs: minutes * MINUTE },
  });
  const statuses: Partial<Status>[] = [
    { exercise: 'part-3', checks: row },
    { ...atTheEdge(9), hand: { id: 'first', forMs: 2 * MINUTE } },
    atTheEdge(4),
    { exercise: 'part-4', checks: { ...row, game2d: 'pass', rectangles: 'pass' } },
    { exercise: 'warm-up', checks: {}, stuck: { check: 'allOnes', mistake: 'syntax-error', forMs: 6 * MINUTE } },
    atTheEdge(2),
    {
      exercise: 'part-3',
      checks: { ...row, game2d: 'fail', rectangles: 'fail' },
      stuck: { check: 'game2d', mistake: 'x-y-swapped', forMs: 3 * MINUTE },
      hand: { id: 'second', forMs: MINUTE },
    },
  ];
  await joinWith(statuses, join(scratch, 'Lab 3'), join(scratch, 'students'));
  await expect(app.page.getByRole('region', { name: 'Hands' })).toContainText(/Student 2.*Student 7/s);
  await take(app, 'room');

  await app.page.keyboard.press('1');
  await expect(app.page.getByRole('heading', { name: 'A bug that makes no noise' })).toBeVisible();
  await take(app, 'presenting');
});

test('a teacher grades', async ({ launch, scratch }) => {
  const app = await framed(await launch());
  const { page } = app;
  const work = ['complete', 'every-step-kept', 'columns-and-rows-swapped', 'pasted-transcript', 'typed-moves'];
  const files = [...work.map(sample), Buffer.from(WRONG_RULE), sample('loops-and-own-names'), sample('typed-grid')];
  const zip = join(scratch, 'Lab 3.zip');
  const numbers = files.map((_, index) => index + 1);
  writeFileSync(
    zip,
    zipSync(Object.fromEntries(numbers.map((n) => [`student${n}_10${n}_50${n}_hw3pr1.py`, files[n - 1]]))),
  );
  const gradebook = join(scratch, 'gradebook.csv');
  writeFileSync(gradebook, ['Student,ID,Section', ...numbers.map((n) => `Student ${n},10${n},Lab A`)].join('\n'));
  await app.drop(zip, gradebook);
  for (const n of numbers) {
    const row = page.getByRole('row').filter({ hasText: `Student ${n}` });
    await expect(row.getByRole('cell').last()).toHaveText(/^\d+$/);
  }
  await expect(page.getByRole('progressbar')).toBeHidden();
  await page.mouse.move(0, 0);
  await take(app, 'grade');

  await button(page, /^Student 6/)
    .first()
    .click();
  await expect(page.getByRole('region', { name: 'Checks' }).getByRole('figure').first()).toBeVisible();
  await take(app, 'student-page');
});
