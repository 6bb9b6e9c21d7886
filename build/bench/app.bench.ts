// Launch time and memory beside a blank Electron window, and how soon a click is painted and saved.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { ROOT } from '../project';
import { launchProbe } from './app-probe';
import { median, report } from './measure';

const LAUNCHES = 11;
const CLICKS = 60;
const FRAME_MS = 1000 / 60;

const scratch = mkdtempSync(join(tmpdir(), 'lights-on-bench-'));
const dataDir = join(scratch, 'data');
const OURS = [ROOT, '--data-dir', dataDir];

/** The least that shows a word in a window of our size. */
function writeBlankApp(): string[] {
  const folder = join(scratch, 'blank');
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "name": "blank", "main": "main.js" }');
  writeFileSync(join(folder, 'index.html'), '<!doctype html><p elementtiming="playable">Blank</p>');
  writeFileSync(
    join(folder, 'main.js'),
    `const { app, BrowserWindow } = require('electron');
     app.setPath('userData', __dirname + '/data');
     app.whenReady().then(() => new BrowserWindow({ width: 1280, height: 800 }).loadFile('index.html'));`,
  );
  return [folder];
}

/** When the frame with the page's marked element reached the screen. Ours is drawn in the same frame as the board. */
function paintedAt(page: Page): Promise<number> {
  return page.evaluate<number>(`new Promise((resolve) =>
    new PerformanceObserver((list) => resolve(performance.timeOrigin + list.getEntries()[0].startTime))
      .observe({ type: 'element', buffered: true }))`);
}

async function compareLaunches(): Promise<void> {
  const apps = [OURS, writeBlankApp()].map((args) => ({ args, times: [] as number[], sizes: [] as number[] }));
  // In turns, so that both meet the same machine. The first turn only warms the disk's cache.
  for (let turn = 0; turn <= LAUNCHES; turn++) {
    for (const { args, times, sizes } of apps) {
      const probe = await launchProbe(args);
      const time = (await paintedAt(probe.page)) - probe.startedAt;
      await probe.close();
      if (turn === 0) continue;
      times.push(time);
      sizes.push(probe.megabytes);
    }
  }
  for (const [title, unit, key] of [
    ['Launch to playable', 'ms', 'times'],
    ['Memory', 'MB', 'sizes'],
  ] as const) {
    const [ours, blank] = apps.map((app) => median(app[key]));
    report({
      title,
      unit,
      ours: { label: 'Lights On', value: ours },
      peer: { label: 'blank window', value: blank },
      goal: 1.3,
    });
  }
}

/** No frame is asked for until the light has changed: asking at the click would itself use up the next one. */
const WATCH_CLICKS = `
  window.nextClick = () => new Promise((resolve) => addEventListener('click', (click) => {
    new MutationObserver((_, observer) => {
      observer.disconnect();
      const changed = performance.now();
      requestAnimationFrame(() => {
        // A message sent from a frame's callback is delivered once that frame is painted.
        const [drawing, channel] = [performance.now(), new MessageChannel()];
        channel.port1.onmessage = () => resolve({
          work: changed - click.timeStamp + performance.now() - drawing,
          total: performance.now() - click.timeStamp,
          changedAt: performance.timeOrigin + changed });
        channel.port2.postMessage(0);
      });
    }).observe(click.target, { attributeFilter: ['aria-pressed'] });
  }, { once: true, capture: true }));
  undefined`;

interface Click {
  /** From the click to the end of painting, without and with the wait for the display's next frame. */
  work: number;
  total: number;
  changedAt: number;
}

async function timeClicks(page: Page, side: number): Promise<void> {
  const text = Array(side).fill('.'.repeat(side)).join('\n');
  await page.evaluate(`lightsOn.request('play:loadText', ${JSON.stringify({ text })})`);
  const games = join(dataDir, 'profiles', readdirSync(join(dataDir, 'profiles'))[0], 'games.json');
  const clicks: Click[] = [];
  const saves: number[] = [];
  for (let i = 0; i < CLICKS; i++) {
    await page.locator(`[aria-label="column ${(i * 7) % side}, row ${(i * 3) % side}"]`).hover();
    await page.mouse.down();
    await page.waitForTimeout(80);
    const before = readFileSync(games, 'utf8');
    await page.evaluate('window.clicked = nextClick(); undefined');
    await page.mouse.up();
    const click = await page.evaluate<Click>('clicked');
    while (readFileSync(games, 'utf8') === before) await page.waitForTimeout(1);
    clicks.push(click);
    saves.push(Date.now() - click.changedAt);
  }
  const work = { label: 'change and paint', value: median(clicks.map(({ work }) => work)) };
  report({
    title: `Click on ${side}x${side}`,
    unit: 'ms',
    ours: work,
    peer: { label: 'a frame', value: FRAME_MS },
    goal: 1,
  });
  const totals = clicks.map(({ total }) => total);
  console.log(
    `  with the wait for a frame ${median(totals).toFixed(1)} ms, at worst ${Math.max(...totals).toFixed(1)};`,
    `on disk within ${Math.ceil(Math.max(...saves))} ms at worst (goal 250)`,
  );
}

try {
  await compareLaunches();
  const probe = await launchProbe(OURS);
  await probe.page.evaluate(WATCH_CLICKS);
  for (const side of [5, 20, 50]) await timeClicks(probe.page, side);
  await probe.close();
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
