import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { ROOT } from '../../build/project';

const sample = (path: string) => readFileSync(join(ROOT, 'main', path), 'utf8');

/** Three machines, whose parts come to 7 and 33. */
export const MACHINES = sample('engine/machines/samples/example.txt');

export function submission(name: string) {
  return sample(`checks/samples/${name}.py`);
}

/** A download from Canvas, whose one student earns 40. */
export const CLASS = zipSync({ 'alphaada_1011_901_hw3pr1.py': Buffer.from(submission('complete')) });
