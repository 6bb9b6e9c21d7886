// The work on people's files that is left on the main thread, for a usual file and for one at its limit.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strayCharacters } from '../../main/python/problems/stray-characters';
import { prepare } from '../../main/python/source/prepare';
import { decodeText } from '../../main/system/text-encoding';
import { LIMITS } from '../../shared/limits';
import { ROOT } from '../project';
import { median, report } from './measure';

const PYTHON = `# Café\n${readFileSync(join(ROOT, 'main/checks/samples/complete.py'), 'utf8')}`;
const MACHINES = '[.##.] (3) (1,3) (2) (2,3) (0,2) (0,1) {3,5,4,7}\n'.repeat(200);

/** In milliseconds. Unlike the time on a clock, it hardly grows on a busy machine. */
async function processorTime(work: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < 5; run++) {
    const start = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(start);
    times.push((user + system) / 1000);
  }
  return median(times);
}

type Work = (text: string, bytes: Uint8Array) => unknown;

async function compare(title: string, usual: string, limit: number, work: Work): Promise<void> {
  const timeOn = (text: string): Promise<number> => {
    const bytes = Buffer.from(text);
    return processorTime(() => work(text, bytes));
  };
  const largest = usual.repeat(Math.floor(limit / Buffer.byteLength(usual)));
  report({
    title,
    unit: 'ms',
    ours: { label: 'at the limit', value: await timeOn(largest) },
    peer: { label: 'a usual file', value: await timeOn(usual) },
  });
}

await compare('Preparing Python to run', PYTHON, LIMITS.pythonFileBytes, (text) => prepare(text));
await compare('Finding stray characters in Python', PYTHON, LIMITS.pythonFileBytes, strayCharacters);
await compare('Decoding a Python file', PYTHON, LIMITS.pythonFileBytes, (_, bytes) => decodeText(bytes));
await compare('Decoding machines', MACHINES, LIMITS.machineFileBytes, (_, bytes) => decodeText(bytes));
