import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { LONG } from '../build/testing/long';
import { beatsOf } from '../main/lesson/beats';
import { rowsAfter } from '../main/lesson/scenes';
import { parseBoardCode } from '../shared/board/board-code';
import { rowsOf } from '../shared/board/board';
import { expectAccessible } from './harness/accessibility';
import { expect, notesOf, type RunningApp, test } from './harness/app';
import { light, rowsShown } from './harness/board';
import { STEPS } from '../main/lesson/testing/default-lesson';

const BEATS = STEPS.flatMap((step) =>
  beatsOf(step).map((beat, index, { length }) => ({
    title: step.title,
    reveal: length > 1 ? `${index + 1} of ${length}` : '',
    lights: rowsAfter(step, beat).map((row, y) =>
      row.map((value, x) =>
        Number(value === 1 && y * row.length + x < (('built' in beat ? beat.built : undefined) ?? Infinity)),
      ),
    ),
    deals: step.deal && index === 0 ? 3 : 0,
    id: `${step.id} ${index}`,
  })),
);

/** One of each kind of layout. */
const AXE_BEATS = [
  'welcome 0',
  'add-one 1',
  'rotate-left 1',
  'i-and-x 4',
  'find-a-light 1',
  'row-by-row 2',
  'by-length 1',
];

const title = (page: Page) => page.getByRole('heading', { level: 1 });

/** Waits on the page's own changes: a hidden window draws no frames, and polling would take most of the run. */
function showing(page: Page, beat: (typeof BEATS)[number]) {
  return page.evaluate(({ title, reveal }) => {
    const main = () => document.querySelector('main')?.innerHTML.toLowerCase() ?? '';
    const there = () =>
      document.querySelector('h1')?.textContent === title && (!reveal || main().includes(`reveal ${reveal}`));
    return new Promise<void>((resolve) => {
      const observer = new MutationObserver(() => there() && (observer.disconnect(), resolve()));
      if (there()) resolve();
      else observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
    });
  }, beat);
}

/** Whatever scrolls, spills out of its box or the screen, or is too small for the back row. */
function faultsOf(page: Page) {
  return page.evaluate(() => {
    const faults: string[] = [];
    for (const element of document.querySelectorAll(
      'html, .room, .room :is(.words, .step, .listing, .list, li, p, footer)',
    )) {
      const spills = element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 1;
      if (spills) faults.push(`spills: ${element.tagName}.${element.className}`);
    }
    const lamp = document.querySelector('[role=gridcell]')!.getBoundingClientRect();
    if (lamp.height < innerHeight / 14) faults.push(`a light is ${lamp.height} pixels`);
    if (parseFloat(getComputedStyle(document.querySelector('.words')!).fontSize) < innerHeight / 30)
      faults.push('small type');
    return faults;
  });
}

async function windowState(app: RunningApp, page: Page) {
  const window = await app.electron.browserWindow(page);
  return window.evaluate((window) => ({
    visible: window.isVisible(),
    x: window.getBounds().x,
    fullScreen: window.isFullScreen(),
    menuBar: window.isMenuBarVisible(),
  }));
}

/** A test machine has one screen, so its halves stand in for a laptop and a projector. */
function setProjector({ electron }: RunningApp, plugged: boolean) {
  return electron.evaluate(({ screen }, plugged) => {
    const primary = screen.getPrimaryDisplay();
    const half = (id: number) => {
      const bounds = { x: id * 960, y: 0, width: 960, height: 720 };
      return { ...primary, id, internal: id === 0, bounds, workArea: bounds };
    };
    const displays = plugged ? [half(0), half(1)] : [half(0)];
    screen.getAllDisplays = () => displays;
    screen.getPrimaryDisplay = () => displays[0];
    screen.getDisplayMatching = ({ x }) => half(x < 960 ? 0 : 1);
    screen.emit(plugged ? 'display-added' : 'display-removed');
  }, plugged);
}

test(
  'a clicker walks to the last step and back, with both windows in step and everything in view',
  LONG,
  async ({ launch }) => {
    const app = await launch({ args: ['--present'] });
    const [room, notes] = [app.page, await notesOf(app)];
    const ways = [
      { key: 'PageDown', beats: BEATS, screen: { width: 1024, height: 768 } },
      { key: 'PageUp', beats: BEATS.toReversed(), screen: { width: 1920, height: 1080 } },
    ];
    const faults: string[] = [];
    // The computer's game is then shown as it ends.
    await room.emulateMedia({ reducedMotion: 'reduce' });
    for (const { key, beats, screen } of ways) {
      await room.setViewportSize(screen);
      for (const beat of beats) {
        await Promise.all([showing(room, beat), showing(notes, beat)]);
        const [inRoom, inNotes, found] = await Promise.all([rowsShown(room), rowsShown(notes), faultsOf(room)]);
        expect([inRoom, inNotes], beat.id).toEqual([beat.lights, beat.lights]);
        faults.push(...found.map((fault) => `${beat.id} at ${screen.width}: ${fault}`));
        if (key === 'PageDown' && AXE_BEATS.includes(beat.id)) await expectAccessible(room);
        for (let deal = 1; key === 'PageDown' && deal <= beat.deals; deal++) {
          await room.keyboard.press(key);
          await expect(room.getByText('Next deals a row')).toHaveCount(deal < beat.deals ? 1 : 0);
          faults.push(...(await faultsOf(room)).map((fault) => `${beat.id}, dealt: ${fault}`));
        }
        await room.keyboard.press(key);
      }
    }
    expect(faults).toEqual([]);
  },
);

test('a presenter plays, blanks, jumps and changes displays, and the student loses nothing', async ({
  launch,
  dataDir,
}) => {
  const app = await launch();
  const room = app.page;
  await app.visit('Lesson');
  await room.getByRole('button', { name: 'Part 1' }).click();
  await expect(title(room)).toHaveText('A press reaches next door');
  const profile = join(dataDir, 'profiles', readdirSync(join(dataDir, 'profiles'))[0]);
  await expect.poll(() => readdirSync(profile)).toContain('lesson.json');
  const progress = readFileSync(join(profile, 'lesson.json'), 'utf8');
  const notice = { text: 'The share is away.', tone: 'warning', until: 'dismissed' };
  await room.evaluate((notice) => window.lightsOn.request('shell:notify', notice), notice);
  await expect(room.getByText(notice.text)).toBeVisible();

  await room.keyboard.press('F5');
  const notes = await notesOf(app);
  await expect(room.getByText(notice.text)).toBeHidden();
  await expect(room.locator('html')).toHaveAttribute('data-theme', 'projector');
  await expect(title(notes)).toHaveText('A press reaches next door');

  await test.step('the board plays and resets', async () => {
    const start = await rowsShown(room);
    await light(room, 0).click();
    await expect(light(notes, 0)).toHaveAttribute('aria-pressed', 'true');
    await expect(room.getByText('Board code')).toBeHidden();
    await room.keyboard.press('r');
    await expect.poll(() => rowsShown(room)).toEqual(start);
  });

  await test.step('a puzzle has its code', async () => {
    await room.keyboard.press('0');
    await room.keyboard.press('c');
    await expect(title(room)).toHaveText('Board code');
    const code = await room
      .getByText(/^\w{3}-\w{3}$/)
      .and(room.getByRole('paragraph'))
      .innerText();
    expect(rowsOf(parseBoardCode(code))).toEqual(await rowsShown(notes));
    await room.keyboard.press('Escape');
    await expect(title(room)).toHaveText('Lights On');
  });

  await test.step('the computer plays its game in view, and the clicker need not wait for it', async () => {
    await room.emulateMedia({ reducedMotion: 'no-preference' });
    for (const key of ['4', 'PageDown', 'PageDown', 'PageDown']) await room.keyboard.press(key);
    await expect(room.getByText(/^\d\d presses$/)).toBeVisible();
    await room.keyboard.press('1');
    await expect(title(room)).toHaveText('A press reaches next door');
  });

  await test.step('B and . blank the screen, and numbers jump', async () => {
    for (const key of ['b', '.']) {
      await room.keyboard.press(key);
      await expect(room.getByRole('grid')).toBeHidden();
      await expect(notes.getByText('The screen is blank.')).toBeAttached();
      await room.keyboard.press('PageDown');
      await expect(title(room)).toHaveText('A press reaches next door');
    }
    await room.keyboard.press('3');
    await expect(title(room)).toHaveText('A grid is a list of rows');
  });

  await test.step('a mouse left on the board does not point at the next step', async () => {
    await light(room, 1, 1).hover();
    await expect(room.locator('.light.pointed')).toHaveCount(1);
    await room.keyboard.press('PageDown');
    await expect(room.getByText('Row 0 is at the')).toBeVisible();
    await expect(room.locator('.light.pointed')).toHaveCount(0);
    await room.keyboard.press('PageUp');
  });

  await test.step('on one screen the notes wait to be asked for, and keep the answer covered', async () => {
    expect(await windowState(app, notes)).toMatchObject({ visible: false });
    await room.keyboard.press('n');
    await expect.poll(() => windowState(app, notes)).toMatchObject({ visible: true });
    await expect(notes.getByText('The room may be able to see')).toBeVisible();
    await expect(notes.getByText('To win from here')).toBeHidden();
  });

  await test.step('the windows follow a projector that comes and goes', async () => {
    await setProjector(app, true);
    await expect(notes.getByText('To win from here')).toBeVisible();
    await expect.poll(() => windowState(app, notes)).toMatchObject({ visible: true, x: 0 });
    await expectAccessible(notes);
    await notes.keyboard.press('s');
    await expect.poll(() => windowState(app, notes)).toMatchObject({ visible: true, x: 960 });
    await notes.keyboard.press('PageDown');
    await expect(room.getByText('Row 0 is at the')).toBeVisible();
    await setProjector(app, false);
    await expect.poll(() => windowState(app, notes)).toMatchObject({ visible: false });
    await expect(room.getByText('Row 0 is at the')).toBeVisible();
  });

  await room.keyboard.press('Escape');
  await expect(room.getByRole('region', { name: 'This step' })).toContainText('A press reaches next door');
  await expect.poll(() => notes.isClosed()).toBe(true);
  expect(await windowState(app, room)).toMatchObject({ fullScreen: false, menuBar: true });
  await room.keyboard.press('F5');
  await expect(room.getByText('Row 0 is at the')).toBeVisible();
  await app.quit();
  expect(readFileSync(join(profile, 'lesson.json'), 'utf8')).toBe(progress);
});

test('with teacher tools off, there is no presenting and no answer key', async ({ launch, scratch }) => {
  const policy = join(scratch, 'policy.json');
  writeFileSync(policy, JSON.stringify({ teacherTools: false }));
  const app = await launch({ env: { LIGHTS_ON_POLICY: policy } });
  await app.visit('Lesson');
  await expect(title(app.page)).toHaveText('Lights On');
  await expect(app.page.getByRole('button', { name: /Present|Worksheets/ })).toHaveCount(0);
  const outcomes = await app.page.evaluate(() => {
    const { request } = (window as unknown as { lightsOn: { request(...args: unknown[]): Promise<unknown> } }).lightsOn;
    const order = { part: 1, versions: 1, set: 1, copy: 'key' };
    return Promise.all([request('lesson:present', { from: 'start' }), request('lesson:sheets', order)]);
  });
  expect(outcomes).toMatchObject([{ kind: 'refused' }, { kind: 'refused' }]);
});
