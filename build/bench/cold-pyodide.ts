import { execFileSync } from 'node:child_process';
import { ROOT } from '../project';
import { median } from './measure';

const START_AND_TIME = `
  const { loadPyodide } = await import('pyodide');
  const start = performance.now();
  (await loadPyodide()).runPython('pass');
  console.log(performance.now() - start);
`;

/** Milliseconds that stock Pyodide takes to run its first line: the median of a few, each in a new process. */
export function coldPyodideStart(runs = 3): number {
  const once = (): number =>
    Number(
      execFileSync(process.execPath, ['--input-type=module', '-e', START_AND_TIME], { cwd: ROOT, encoding: 'utf8' }),
    );
  return median(Array.from({ length: runs }, once));
}
