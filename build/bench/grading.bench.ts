// Grades a made-up class with the built command, from launch to the four files. LIGHTS_ON_BENCH_LONG=1 adds a class
// ten times the size, to show that time is in proportion and memory flat.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { bundled } from '../../main/system/bundle';
import { grouped } from '../../shared/text/plural';
import { coldPyodideStart } from './cold-pyodide';
import { madeUpClass } from './made-up-class';
import { report, type Figure } from './measure';

const SIZE = Number(process.env.LIGHTS_ON_BENCH_CLASS ?? 200);

interface Run {
  seconds: number;
  msEach: Figure;
  peakMegabytes: Figure;
}

/** The resident memory of a process and all below it. */
async function megabytesUnder(root: number | undefined): Promise<number> {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss=']);
  const rows = stdout.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  const under = (pid: number | undefined): number =>
    rows.reduce((sum, [child, parent, kilobytes]) => (parent === pid ? sum + kilobytes + under(child) : sum), 0);
  return under(root) / 1024;
}

async function grade(size: number): Promise<Run> {
  const folder = mkdtempSync(join(tmpdir(), 'lights-on-bench-'));
  const zip = join(folder, 'submissions.zip');
  writeFileSync(zip, madeUpClass(size));

  const start = performance.now();
  const child = spawn(process.execPath, [bundled('cli.cjs'), 'grade', zip, '--out', folder], { stdio: 'ignore' });
  let peak = 0;
  const watch = setInterval(
    async () => (peak = Math.max(await megabytesUnder(child.pid).catch(() => NaN), peak)),
    1000,
  );
  try {
    const [status] = (await once(child, 'exit')) as [number];
    const ms = performance.now() - start;
    const results =
      status === 0 ? (JSON.parse(readFileSync(join(folder, 'results.json'), 'utf8')) as { checks: object }[]) : [];
    const checked = results.filter((result) => 'allOnes' in result.checks).length;
    if (checked !== size) throw new Error(`The command exited ${status}, having checked ${checked} of ${size}.`);
    const label = `${grouped(size)} files`;
    return { seconds: ms / 1000, msEach: { label, value: ms / size }, peakMegabytes: { label, value: peak } };
  } finally {
    clearInterval(watch);
    rmSync(folder, { recursive: true });
  }
}

const cold = { label: 'a cold Pyodide start', value: coldPyodideStart() };
const small = await grade(SIZE);
const title = `Grading a class in ${small.seconds.toFixed(1)} s, for each file`;
report({ title, unit: 'ms', ours: small.msEach, peer: cold, goal: 1 / 9 });

if (process.env.LIGHTS_ON_BENCH_LONG) {
  const large = await grade(10 * SIZE);
  report({
    title: 'Ten times the class, for each file',
    unit: 'ms',
    ours: large.msEach,
    peer: small.msEach,
    goal: 1.1,
  });
  report({
    title: 'Ten times the class, peak memory',
    unit: 'MB',
    ours: large.peakMegabytes,
    peer: small.peakMegabytes,
    goal: 1.25,
  });
} else {
  console.log(
    `Peak memory ${Math.round(small.peakMegabytes.value)} MB. LIGHTS_ON_BENCH_LONG=1 adds a class ten times the size.`,
  );
}
