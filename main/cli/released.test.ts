import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { emptyFolder } from '../storage/testing/data-folder';
import { PACKAGE_ROOT } from '../system/bundle';
import { lightsOn } from './testing/run-command';

const RELEASE = join(PACKAGE_ROOT, 'e2e/released/samples/1.0.0');
const text = (...path: string[]) => readFileSync(join(...path), 'utf8');
const run = (args: string[]) =>
  lightsOn(args.map((arg) => (/^[\w-]+\.[a-z]+$/.test(arg) ? join(RELEASE, 'inputs', arg) : arg)));

/** Sentences may be reworded, and a failure or an equally short answer may be shown by another example. */
const FREE = new Set(['message', 'notes', 'concerns', 'reasons', 'drawing', 'presses']);
const promised = (json: string) =>
  JSON.parse(json, (key, value) => (FREE.has(key) ? expect.any(value.constructor) : value));

const RUNS: { args: string[]; status: number; stdout: string }[] = JSON.parse(text(RELEASE, 'commands.json'));

test.each(RUNS.map((released) => [released.args.join(' '), released] as const))('%s', (_name, released) => {
  const { status, stdout } = run(released.args);
  expect(status).toBe(released.status);
  if (released.args.includes('--json')) expect(JSON.parse(stdout)).toMatchObject(promised(released.stdout));
  else expect(stdout).toBe(released.stdout);
});

test('grade writes the same four files', () => {
  const [out, released] = [emptyFolder(), join(RELEASE, 'graded')];
  const settings = ['--rubric', 'rubric.json', '--gradebook', 'gradebook.csv', '--assignment', 'hw3pr1: Lights On'];
  expect(run(['grade', 'submissions.zip', '--out', out, ...settings]).status).toBe(0);

  expect(text(out, 'canvas-gradebook.csv')).toBe(text(released, 'canvas-gradebook.csv'));
  expect(JSON.parse(text(out, 'results.json'))).toMatchObject(promised(text(released, 'results.json')));

  const [now, then] = [out, released].map((folder) => parse(text(folder, 'results.csv'), { bom: true }));
  expect(now[0].slice(0, then[0].length)).toEqual(then[0]);
  const beforeSentences = (rows: string[][]) => rows.map((row) => row.slice(0, then[0].indexOf('To look at')));
  expect(beforeSentences(now)).toEqual(beforeSentences(then));

  const feedbackNames = (folder: string) => Object.keys(unzipSync(readFileSync(join(folder, 'feedback.zip'))));
  expect(feedbackNames(out)).toEqual(feedbackNames(released));
});
