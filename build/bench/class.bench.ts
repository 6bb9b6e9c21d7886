// What being in a class costs a student's launch and click, beside the same app in no class.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { directDisk } from '../../main/classroom/folder/disk';
import { CLASS_FILE } from '../../main/classroom/folder/layout';
import { openClass } from '../../main/classroom/teacher/opened-class';
import { Register } from '../../main/classroom/teacher/register';
import { bundled } from '../../main/system/bundle';
import { ROOT } from '../project';
import { launchProbe } from './app-probe';
import { median, report } from './measure';
import { timeClicks, timeLaunches } from './window-timing';

/** Launches of one and the same app differ by about this much. */
const NOISE = 1.1;
/** Clicks differ more from one launch to the next than within one, so each turn is short. */
const CLICK_TURNS = 6;
const CLICKS_A_TURN = 20;
const env = { ...process.env, LIGHTS_ON_PASSPHRASE: 'lamps in a long row' };

const scratch = mkdtempSync(join(tmpdir(), 'lights-on-bench-'));
const lightsOn = (...args: string[]): unknown =>
  execFileSync(process.execPath, [bundled('cli.cjs'), ...args], { input: 'x = 1', env });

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
  // The class is live: its teacher calls the roll, and the student's app answers.
  const taught = await openClass(directDisk, join(scratch, 'present'), env.LIGHTS_ON_PASSPHRASE);
  new Register(taught, () => undefined).startCalling();
  taught.exchange.start();
  const launches = await timeLaunches(students.map(({ args }) => args));
  for (let turn = 0; turn < CLICK_TURNS; turn++) {
    for (const { args, dataDir, work, saves } of students) {
      const probe = await launchProbe(args);
      const timed = await timeClicks(probe.page, dataDir, 5, CLICKS_A_TURN);
      work.push(...timed.clicks.map((click) => click.work));
      saves.push(...timed.saves);
      await probe.close();
    }
  }
  taught.exchange.stop();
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
