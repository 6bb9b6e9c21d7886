// How many of a made-up class's copies are found, and what comparing adds to the time of grading. docs/copies.md has the method.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { FileStore } from '../../main/grading/file-store';
import type { LikenessJobs } from '../../main/grading/likeness/likeness.worker';
import { madeUpClass, resultOn, STARTER } from '../../main/grading/likeness/testing/made-up-class';
import { JobWorker } from '../../main/jobs/job-worker';
import { bundled } from '../../main/system/bundle';
import { grouped } from '../../shared/text/plural';
import { medianTime, report } from './measure';

/** The thresholds were chosen on seeds below 100. */
const FIRST_SEED = 101;
const SAMPLE = { few: 4, many: 34 };

const folder = mkdtempSync(join(tmpdir(), 'lights-on-bench-'));

/** The time of the built command on the first files of the class. */
function gradingTime(size: number): Promise<number> {
  const files = madeUpClass(FIRST_SEED, 200, 10).slice(0, size);
  const zip = join(folder, 'submissions.zip');
  const entries = files.map(({ source }, at) => [
    `student${at}_${1000 + at}_${5000 + at}_hw3pr1.py`,
    Buffer.from(source),
  ]);
  writeFileSync(zip, zipSync(Object.fromEntries(entries)));
  const command = [bundled('cli.cjs'), 'grade', zip, '--out', join(folder, `out-${size}`)];
  return medianTime(() => execFileSync(process.execPath, command, { stdio: 'ignore' }), 1, 0);
}

/** From starting its thread, through reading the stored files, to the pairs. */
async function comparingTime(size: number): Promise<number> {
  const store = new FileStore(join(folder, `files-${size}`));
  const students: Parameters<LikenessJobs['compare']>[0]['students'] = [];
  for (const [at, { source, mistakes }] of madeUpClass(FIRST_SEED, size, 10).entries()) {
    const hash = await store.keep(Buffer.from(source));
    students.push({ key: `${at}`, name: `Given${at} Family${at}`, hash, mistakes, teams: [] });
  }
  const input = { students, given: [STARTER], storeFolder: store.folder };
  return medianTime(() => new JobWorker<LikenessJobs>('likeness').run('compare', input), 3, 0);
}

try {
  // The difference leaves out the launch, which a large class pays only once.
  const each = ((await gradingTime(SAMPLE.many)) - (await gradingTime(SAMPLE.few))) / (SAMPLE.many - SAMPLE.few);
  for (const size of [200, 2000]) {
    report({
      title: `Comparing ${grouped(size)} files`,
      unit: 'ms',
      ours: { label: 'ours', value: await comparingTime(size) },
      peer: { label: `checking them at ${Math.round(each)} ms each`, value: each * size },
      goal: 1 / 10,
    });
  }
} finally {
  rmSync(folder, { recursive: true });
}

for (const [classes, size, copies] of [
  [20, 200, 10],
  [100, 5, 1],
  [50, 30, 2],
  [2, 2000, 10],
]) {
  const results = Array.from({ length: classes }, (_, at) =>
    resultOn(madeUpClass(FIRST_SEED + at, size, copies), [STARTER]),
  );
  const [found, wrong] = [
    results.map(({ missed }) => copies - missed.length),
    results.map(({ falsePairs }) => falsePairs),
  ];
  const sum = (counts: number[]): number => counts.reduce((a, b) => a + b);
  console.log(
    `${classes} classes of ${grouped(size)}: ${sum(found)} of ${classes * copies} copies found (at least ${Math.min(...found)} a class), ` +
      `${sum(wrong)} false pairs (at most ${Math.max(...wrong)} a class)`,
  );
  if (size === 200) {
    const met = results.filter((_, at) => found[at] >= 9 && wrong[at] <= 2).length;
    console.log(
      `  ${met} of them meet the goal of 9 found and at most 2 false. Missed: ${results
        .flatMap(({ missed }) => missed)
        .sort()
        .join('; ')}`,
    );
  }
}
