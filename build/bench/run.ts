// Runs every `*.bench.ts`, or those named: `npm run bench -- lights machines`.
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { basename } from 'node:path';
import { filesEndingIn, ROOT } from '../project';

const nameOf = (file: string): string => basename(file, '.bench.ts');
const all = filesEndingIn('build/bench', '.bench.ts');
const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !all.map(nameOf).includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${all.map(nameOf).join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.versions.node}`);
for (const file of all.filter((file) => wanted.length === 0 || wanted.includes(nameOf(file)))) {
  console.log(`\n== ${nameOf(file)} ==`);
  // A process each, so that one benchmark's heap and compiled code cannot colour the next.
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', file], { cwd: ROOT, stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
