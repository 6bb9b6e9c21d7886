import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { ROOT } from '../project';

const SAMPLES = join(ROOT, 'main/grading/checks/samples');
const ENDLESS_EVERY = 40;

/** Endless while loading, in a function, and in the game. */
const ENDLESS_ENDINGS = [
  'while True:\n    pass\n',
  'def allOnes(L):\n    i = 0\n    while i < len(L):\n        if L[i] != 1:\n            return False\n    return True\n',
  'def runGenerations2d(L):\n    while True:\n        print(L)\n',
];

/**
 * A Canvas zip of `size` files, right and wrong in all the ways of the checker's samples. Each has a function of
 * its own, so no two are the same program and none is spared its checks. One in forty never ends.
 */
export function madeUpClass(size: number): Uint8Array {
  const read = (name: string): Buffer => readFileSync(join(SAMPLES, name));
  const samples = readdirSync(SAMPLES)
    .filter((name) => name.endsWith('.py') && !name.includes('endless'))
    .map(read);
  const files: Record<string, Uint8Array> = {};
  for (let n = 0; n < size; n++) {
    const ending = n % ENDLESS_EVERY === 0 && ENDLESS_ENDINGS[(n / ENDLESS_EVERY) % ENDLESS_ENDINGS.length];
    const body = ending ? [read('complete.py'), Buffer.from(`\n${ending}`)] : [samples[n % samples.length]];
    const name = `student${n}_${n % 9 === 0 ? 'LATE_' : ''}${10_000 + n}_${500_000 + n}_hw3pr1.py`;
    files[name] = Buffer.concat([...body, Buffer.from(`\ndef signature${n}():\n    return ${n}\n`)]);
  }
  return zipSync(files);
}
