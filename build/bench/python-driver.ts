// Runs inside Electron for python.bench.ts, and prints its timings as JSON.
import { readFileSync } from 'node:fs';
import { app } from 'electron';
import { prepareChromium } from '../../main/app/protocol-scheme';
import { checkFile } from '../../main/checks/check-file';
import { freshInterpreter } from '../../main/python/pool';
import { prepare } from '../../main/python/source/prepare';
import { medianTime } from './measure';
import { DEFAULT_COURSE } from '../../main/course/default-course';

const RUNS = 15;

/** From the end of one interpreter to the first answer of the next, so that nothing is gained by starting ahead. */
async function startAndRun(): Promise<void> {
  const interpreter = await freshInterpreter();
  await interpreter.call({ method: 'run', source: prepare('pass').source, seed: 1, forgiving: false });
  interpreter.close();
}

async function measure(file: Uint8Array): Promise<void> {
  await app.whenReady();
  const first = await medianTime(startAndRun, 1, 0);
  const fresh = await medianTime(startAndRun, RUNS, 2);
  const check = await medianTime(() => checkFile(file, { course: DEFAULT_COURSE }), RUNS, 2);
  process.stdout.write(JSON.stringify({ first, fresh, check }), () => app.exit(0));
}

prepareChromium();
void measure(readFileSync(process.argv[process.argv.length - 1]));
