// How long a check or a raised hand takes from a student's window to the teacher's table, in a class that is at work.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { bundled } from '../../main/system/bundle';
import { ROOT } from '../project';
import { launchProbe, type Probe } from './app-probe';
import { type MadeUpStudent, madeUpStudents } from './made-up-students';
import { median, report } from './measure';

const LIMIT = { label: 'the limit', value: 3000 };
const PASSPHRASE = 'lamps in a long row';
const HANDS = 12;
const CHECKS = 6;
/** Each of the others sends their status this often, and every third time it is for a check. */
const SENDS_EVERY_MS = 20_000;
const sample = (name: string): string => readFileSync(join(ROOT, 'main/checks/samples', name), 'utf8');

const press = (page: Page, name: string | RegExp): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click();

/** Starts to watch, and gives the promise of the moment when `condition` holds and a frame has been drawn. */
async function watch(page: Page, condition: string): Promise<{ at: Promise<number> }> {
  await page.evaluate(`void (window.watched = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!(${condition})) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
  }))`);
  return { at: page.evaluate<number>('window.watched') };
}

const HANDS_UP = `document.querySelectorAll('[aria-label=Hands] li').length`;
const ADAS_ROW = `document.querySelector('[aria-label="Tick Ada"]').closest('tr').textContent`;

async function keepWorking(students: MadeUpStudent[], signal: AbortSignal): Promise<void> {
  const start = performance.now();
  for (let turn = 0; !signal.aborted; turn++) {
    const student = students[turn % students.length];
    await ((turn + Math.floor(turn / students.length)) % 3 === 0 ? student.check() : student.send());
    await pause(Math.max(0, start + (turn * SENDS_EVERY_MS) / students.length - performance.now()));
  }
}

async function timeHands(teacher: Page, student: Page): Promise<number[]> {
  const times: number[] = [];
  for (let turn = 0; turn < HANDS; turn++) {
    // So that the click falls anywhere between two polls.
    await pause(Math.random() * 700);
    const shown = await watch(teacher, `${HANDS_UP} === ${(turn + 1) % 2}`);
    const clickedAt = Date.now();
    await press(student, 'Raise my hand');
    times.push((await shown.at) - clickedAt);
  }
  return times;
}

/** From the results in the student's window, since the time that Python takes is not the folder's. */
async function timeChecks(teacher: Page, student: Page): Promise<number[]> {
  const times: number[] = [];
  for (let turn = 0; turn < CHECKS; turn++) {
    const isWrong = turn % 2 === 0;
    await student.getByRole('textbox', { name: 'hw3pr1.py' }).press('ControlOrMeta+a');
    await student.keyboard.insertText(sample(isWrong ? 'wraps-around.py' : 'complete.py'));
    const shown = await watch(teacher, `${ADAS_ROW}.includes('Wraps around') === ${isWrong}`);
    await press(student, 'Check');
    const checked = await watch(student, `document.querySelector('[aria-label=Results][aria-busy=false]')`);
    times.push((await shown.at) - (await checked.at));
  }
  return times;
}

async function timeClass(size: number, scratch: string): Promise<void> {
  const [folder, profiles] = [join(scratch, 'class'), join(scratch, 'profiles')];
  mkdirSync(profiles, { recursive: true });
  const env = { ...process.env, LIGHTS_ON_PASSPHRASE: PASSPHRASE };
  execFileSync(process.execPath, [bundled('cli.cjs'), 'class', folder], { env });
  const others = await madeUpStudents(folder, size - 1, profiles);
  const probes: Probe[] = [];
  const working = new AbortController();
  const launch = async (who: string): Promise<Page> => {
    probes.push(await launchProbe([ROOT, '--data-dir', join(scratch, who), '--class', folder]));
    return probes[probes.length - 1].page;
  };
  try {
    const [student, teacher] = [await launch('student'), await launch('teacher')];
    await student.getByLabel('Your full name').fill('Ada');
    await press(student, 'Join');
    await press(student, 'Code');
    await press(teacher, 'I am the teacher');
    await teacher.getByLabel('Passphrase').fill(PASSPHRASE);
    await press(teacher, 'Open');
    await press(teacher, /^Room/);
    await teacher.getByText(`of ${size} here`).waitFor();
    for (const other of others) await other.send();
    await teacher.getByText(`${size} of ${size} here`).waitFor();

    const work = keepWorking(others, working.signal);
    const figures = { 'A hand': await timeHands(teacher, student), 'A check': await timeChecks(teacher, student) };
    working.abort();
    await work;
    for (const [what, times] of Object.entries(figures)) {
      const title = `${what}, to the table of ${size}`;
      report({ title, unit: 'ms', ours: { label: 'median', value: median(times) }, peer: LIMIT });
      report({ title, unit: 'ms', ours: { label: 'slowest', value: Math.max(...times) }, peer: LIMIT, goal: 1 });
    }

    const allUp = await watch(teacher, `${HANDS_UP} === ${others.length}`);
    await Promise.all(others.map((other, at) => other.send({ hand: { id: String(at), forMs: 0 } })));
    const writtenAt = Date.now();
    const ours = { label: 'the last', value: (await allUp.at) - writtenAt };
    report({ title: `Every hand at once, to the table of ${size}`, unit: 'ms', ours, peer: LIMIT, goal: 1 });
  } finally {
    working.abort();
    for (const probe of probes) await probe.close();
  }
}

const scratch = mkdtempSync(join(tmpdir(), 'lights-on-bench-'));
try {
  for (const size of [30, 300]) await timeClass(size, join(scratch, String(size)));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
