import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Report } from '../../../shared/checks/report';
import { nodeInterpreter } from '../../python/testing/node-interpreter';
import { judgeFile } from '../judge-file';
import { DEFAULT_COURSE } from '../../course/default-course';

export const SAMPLES = join(import.meta.dirname, '../samples');
export const sample = (name: string) => readFileSync(join(SAMPLES, name));
export const COMPLETE = sample('complete.py').toString();

export const judged = (file: string | Uint8Array, course = DEFAULT_COURSE, others: Record<string, string> = {}) =>
  judgeFile(typeof file === 'string' ? Buffer.from(file) : file, {
    course,
    findModule: async (name) => (Object.hasOwn(others, name) ? Buffer.from(others[name]) : undefined),
    freshInterpreter: () => nodeInterpreter(),
  });

/** Each sample's path, and then the statuses that it should get. */
export const SAMPLE_VERDICTS = ['', 'habits/'].flatMap((folder) =>
  `${sample(`${folder}expected.tsv`)}`
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => (folder + line).split('\t')),
);

const reports = new Map<string, Promise<Report>>();

/** Several tests read the samples' reports, so each is made once. */
export function judgedSample(path: string) {
  const others = path.includes('two-files') ? { mytools: `${sample('habits/two-files/mytools.py')}` } : undefined;
  if (!reports.has(path)) reports.set(path, judged(sample(path), DEFAULT_COURSE, others));
  return reports.get(path)!;
}

/** The eight statuses as letters: p, f, or - for missing. */
export const statusesOf = ({ checks }: Report) =>
  Object.values(checks)
    .map(({ status }) => ({ pass: 'p', fail: 'f', missing: '-' })[status])
    .join('');

/** The complete solution with each of these functions in place of its own. A bare name removes that function. */
export function solutionWith(...functions: string[]): string {
  return functions.reduce((source, replacement) => {
    const name = /\w+/.exec(replacement.replace('def ', ''))![0];
    const own = new RegExp(`^def ${name}\\(.*\\n(?: .*\\n)+`, 'm');
    const text = replacement === name ? '' : `${replacement}\n`;
    return own.test(source) ? source.replace(own, () => text) : `${source}\n${text}`;
  }, COMPLETE);
}
