import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { ROOT } from '../project';

const SAMPLES = join(ROOT, 'main/checks/samples');
const ENDLESS_EVERY = 40;

const read = (name: string): Buffer => readFileSync(join(SAMPLES, name));

/** A right solution that never ends: while loading, in `allOnes`, in `randBL`, or printing in the grid's game. */
function endlessFiles(): Buffer[] {
  const complete = read('complete.py').toString();
  const stuckIn = (name: string, statement: string): string =>
    complete.replace(new RegExp(`^def ${name}\\(.*\\n`, 'm'), `$&    while True:\n        ${statement}\n`);
  return [
    `${complete}\nwhile True:\n    pass\n`,
    stuckIn('allOnes', 'pass'),
    stuckIn('randBL', 'pass'),
    stuckIn('runGenerations2d', 'print(L)'),
  ].map((source) => Buffer.from(source));
}

/**
 * A Canvas zip of `size` files, right and wrong in all the ways of the checker's samples. Each has a function of
 * its own, so no two are the same program and none is spared its checks. One in forty never ends.
 */
export function madeUpClass(size: number): Uint8Array {
  const samples = readdirSync(SAMPLES)
    .filter((name) => name.endsWith('.py') && !name.includes('endless'))
    .map(read);
  const endless = endlessFiles();
  const files: Record<string, Uint8Array> = {};
  for (let n = 0; n < size; n++) {
    const body = n % ENDLESS_EVERY === 0 ? endless[(n / ENDLESS_EVERY) % endless.length] : samples[n % samples.length];
    const name = `student${n}_${n % 9 === 0 ? 'LATE_' : ''}${10_000 + n}_${500_000 + n}_hw3pr1.py`;
    files[name] = Buffer.concat([body, Buffer.from(`\ndef signature${n}():\n    return ${n}\n`)]);
  }
  return zipSync(files);
}
