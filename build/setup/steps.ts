import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ROOT } from '../project';
import { npmScript } from './commands';

/** Runs one of package.json's scripts, with any flags. Its output is printed in one piece, so that steps can run side by side. */
async function runStep(name: string): Promise<boolean> {
  console.log(`${name} has started.`);
  const start = performance.now();
  const [script, ...flags] = name.split(' ');
  const [program, ...args] = npmScript(script);
  const child = spawn(program, [...args, '--', ...flags], { cwd: ROOT, stdio: ['ignore', 'pipe', 'pipe'] });
  const output: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk: Buffer) => output.push(chunk));
  const [status] = (await once(child, 'close')) as [number | null];
  const seconds = Math.round((performance.now() - start) / 1000);
  console.log(
    `\n== ${name} ==\n${Buffer.concat(output)}${name} ${status === 0 ? 'took' : 'FAILED after'} ${seconds} s\n`,
  );
  return status === 0;
}

/** Runs the lists side by side, and the steps of each in order. After a failure no step starts, and the process ends. */
export async function runStepsOrExit(...lists: (readonly string[])[]): Promise<void> {
  const failed: string[] = [];
  await Promise.all(
    lists.map(async (steps) => {
      for (const step of steps) if (failed.length === 0 && !(await runStep(step))) failed.push(step);
    }),
  );
  if (failed.length === 0) return;
  console.error(`Failed: ${failed.join(', ')}.`);
  process.exit(1);
}
