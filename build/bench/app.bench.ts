// Launch time and memory beside a blank Electron window, and how soon a click is painted and saved.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { ROOT } from '../project';
import { launchProbe } from './app-probe';
import { median, middleTurn, report } from './measure';
import { timeClicks, timeLaunches } from './window-timing';

const FRAME_MS = 1000 / 60;
const LAUNCHES = 21;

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

async function compareLaunches(): Promise<void> {
  const apps = await timeLaunches([OURS, writeBlankApp()], LAUNCHES);
  for (const [title, unit, key, goal] of [
    ['Launch to playable', 'ms', 'times', 1.2],
    ['Memory', 'MB', 'sizes', 1.3],
  ] as const) {
    const [ours, blank] = middleTurn(apps[0][key], apps[1][key]);
    report({
      title,
      unit,
      ours: { label: 'Lights On', value: ours },
      peer: { label: 'blank window', value: blank },
      goal,
    });
  }
}

async function reportClicks(page: Page, side: number): Promise<void> {
  const { clicks, saves } = await timeClicks(page, dataDir, side);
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
  for (const side of [5, 20, 50]) await reportClicks(probe.page, side);
  await probe.close();
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
