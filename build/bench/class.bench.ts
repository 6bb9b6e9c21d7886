// What being in a class costs a student's launch and click, beside the same app in no class.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CLASS_FILE } from '../../main/classroom/folder/layout';
import { bundled } from '../../main/system/bundle';
import { ROOT } from '../project';
import { launchProbe } from './app-probe';
import { median, report } from './measure';
import { timeClicks, timeLaunches } from './window-timing';

/** Launches of one and the same app differ by about this much. */
const NOISE = 1.1;
const CLICK_TURNS = 2;

const scratch = mkdtempSync(join(tmpdir(), 'lights-on-bench-'));
const lightsOn = (...args: string[]): unknown =>
  execFileSync(process.execPath, [bundled('cli.cjs'), ...args], { input: 'x = 1' });

/** Gives the data folder of a student who has joined and handed in. */
function studentIn(name: string, hangs: boolean): string {
  const [folder, dataDir] = [join(scratch, name), join(scratch, `${name} data`)];
  lightsOn('class', folder);
  lightsOn('hand-in', '-', '--to', folder, '--name', 'Ada', '--data-dir', dataDir);
  if (hangs) {
    // Opening a pipe that nobody writes to never returns, as with a share that has stopped answering.
    rmSync(join(folder, CLASS_FILE));
    execFileSync('mkfifo', [join(folder, CLASS_FILE)]);
  }
  return dataDir;
}

try {
  const students = [
    { label: 'in no class', dataDir: join(scratch, 'alone') },
    { label: 'in a class', dataDir: studentIn('present', false) },
    { label: 'whose folder hangs', dataDir: studentIn('hanging', true) },
  ].map((student) => ({
    ...student,
    args: [ROOT, '--data-dir', student.dataDir],
    work: [] as number[],
    saves: [] as number[],
  }));
  const launches = await timeLaunches(students.map(({ args }) => args));
  for (let turn = 0; turn < CLICK_TURNS; turn++) {
    for (const { args, dataDir, work, saves } of students) {
      const probe = await launchProbe(args);
      const timed = await timeClicks(probe.page, dataDir, 5);
      work.push(...timed.clicks.map((click) => click.work));
      saves.push(...timed.saves);
      await probe.close();
    }
  }
  for (const [title, unit, samples, goal] of [
    ['Launch to playable', 'ms', launches.map(({ times }) => times), NOISE],
    ['Click on 5x5', 'ms', students.map(({ work }) => work), NOISE],
    ['A click to the disk', 'ms', students.map(({ saves }) => saves), undefined],
    ['Memory', 'MB', launches.map(({ sizes }) => sizes), undefined],
  ] as const) {
    const [peer, ...ours] = students.map(({ label }, at) => ({ label, value: median(samples[at]) }));
    for (const figure of ours) report({ title, unit, ours: figure, peer, goal });
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
