import { afterEach, expect, test, vi } from 'vitest';
import { SpokenRun } from './spoken-run';

function listen() {
  vi.useFakeTimers();
  const said: string[] = [];
  const run = new SpokenRun((text) => said.push(text));
  run.begin();
  return { run, heard: () => said.splice(0).filter(Boolean) };
}

afterEach(() => void vi.useRealTimers());

test('output is read once, when the program rests', () => {
  const { run, heard } = listen();
  run.write('[0, 1]\n[1');
  run.write(', 1]\n');
  expect(heard()).toEqual([]);
  run.rest('Ready');
  vi.runAllTimers();
  expect(heard()).toEqual(['[0, 1]; [1, 1]', 'Ready']);
});

test('a program that prints for ever is said to be running once, and only the end of its output is read', () => {
  const { run, heard } = listen();
  vi.runAllTimers();
  expect(heard()).toEqual([expect.stringContaining('Still running')]);
  for (let line = 0; line < 1000; line++) run.write(`${line}\n`);
  vi.runAllTimers();
  run.rest('Stopped.');
  expect(heard()).toEqual(['The output ends with:', '990; 991; 992; 993; 994; 995; 996; 997; 998; 999', 'Stopped.']);
});
