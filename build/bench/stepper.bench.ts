// In the real window: how soon a failed check's recording opens, and what a step of a full recording costs.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { LIMITS } from '../../shared/limits';
import { ROOT } from '../project';
import { launchProbe, memoryOfTree } from './app-probe';
import { coldPyodideStart } from './cold-pyodide';
import { median, report } from './measure';

const OPENINGS = 7;
const JUMPS = 100;
const FRAME_MS = 1000 / 60;
/** For the sandbox to ready its next interpreter, as it has long done when a person acts. */
const REST_MS = 2000;

/** The computer's 689 moves on a 5x5 grid are as many as a recording holds. */
const SOURCE = `${readFileSync(join(ROOT, 'main/checks/samples/wraps-around.py'), 'utf8')}
def play(L):
    for move in range(689):
        show(L)
        x, y = randrange(5), randrange(5)
        L = [[setNewElement2d(L, i, j, x, y) for i in range(5)] for j in range(5)]
`;

/** Milliseconds from `act` to the end of painting the first change after which `isDone` holds. */
const TIME_TO_PAINT = `
  window.timeToPaint = (act, isDone) => new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
      if (!isDone()) return;
      observer.disconnect();
      requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => resolve(performance.now() - start);
        channel.port2.postMessage(0);
      });
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
    act();
  });
  window.slider = () => document.querySelector('dialog input[type=range]');
  undefined`;

async function timeOpening(page: Page, button: Locator): Promise<number> {
  await button.focus();
  await page.waitForTimeout(REST_MS);
  return page.evaluate<number>('timeToPaint(() => document.activeElement.click(), slider)');
}

async function timeFailedCheck(page: Page): Promise<void> {
  await page.getByRole('button', { name: /^Part 1/ }).click();
  await page.getByRole('button', { name: 'Check', exact: true }).click();
  const times: number[] = [];
  for (let opening = 0; opening < OPENINGS; opening++) {
    times.push(await timeOpening(page, page.getByRole('button', { name: 'Step through this' }).first()));
    await page.keyboard.press('Escape');
  }
  const peer = { label: 'cold Pyodide start', value: coldPyodideStart() };
  const ours = { label: 'click to painted', value: median(times) };
  report({ title: "Opening a failed check's recording", unit: 'ms', ours, peer, goal: 1 / 5 });
  console.log(`  the first, which loads the stepper: ${times[0].toFixed(0)} ms`);
}

async function timeFullRecording(page: Page, megabytes: () => number): Promise<void> {
  await page.getByRole('button', { name: 'Board and shell' }).click();
  const shell = page.getByRole('region', { name: 'Shell' });
  await shell.getByRole('textbox').fill('play(randBL2d(5))');
  await page.keyboard.press('Enter');
  await page.getByRole('grid', { name: 'Shown by the program' }).waitFor();
  await page.waitForTimeout(REST_MS);
  const before = megabytes();
  let peak = before;
  const watch = setInterval(() => (peak = Math.max(peak, megabytes())), 500).unref();
  const opening = await timeOpening(page, shell.getByRole('button', { name: 'Step through', exact: true }));
  clearInterval(watch);
  const steps = await page.evaluate<number>('Number(slider().max) + 1');
  if (steps < 0.999 * LIMITS.recordedSteps) throw new Error(`The recording has ${steps} steps.`);

  const times: number[] = [];
  for (let jump = 1; jump <= JUMPS; jump++) {
    const step = (jump * 61_803) % steps;
    await page.waitForTimeout(50);
    times.push(
      await page.evaluate<number>(`timeToPaint(
        () => { slider().value = ${step}; slider().dispatchEvent(new Event('input', { bubbles: true })); },
        () => slider().ariaValueText.replaceAll(',', '').startsWith('Step ${step + 1} '))`),
    );
  }
  const ours = { label: 'slider to painted', value: median(times) };
  report({ title: 'Any step of 100,000', unit: 'ms', ours, peer: { label: 'a frame', value: FRAME_MS }, goal: 2 });
  const [nearlyAll, all] = [0.95, 1].map((share) => times.toSorted((a, b) => a - b)[share * JUMPS - 1].toFixed(1));
  console.log(`  95 in 100 within ${nearlyAll} ms, and all within ${all}; recording took ${opening.toFixed(0)} ms`);
  const more = { label: 'with the recording open', value: megabytes() - before };
  report({ title: 'More memory', unit: 'MB', ours: more, peer: { label: 'allowed', value: 100 }, goal: 1 });
  console.log(`  while it was being made, at most ${(peak - before).toFixed(0)} MB more`);
}

const dataDir = mkdtempSync(join(tmpdir(), 'lights-on-bench-'));
const probe = await launchProbe([ROOT, '--data-dir', dataDir]);
try {
  const { page, child } = probe;
  await page.evaluate(TIME_TO_PAINT);
  await page.evaluate(`lightsOn.request('code:edit', ${JSON.stringify({ text: SOURCE })})`);
  await page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name: 'Code' }).click();
  await timeFailedCheck(page);
  await timeFullRecording(page, () => memoryOfTree(Number(child.pid)) / 1024);
} finally {
  await probe.close();
  rmSync(dataDir, { recursive: true, force: true });
}
