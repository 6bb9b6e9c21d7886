// Part of `npm run lint`: names that work on Linux only, imports against the layers, and ruff.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../shared/input-error';
import { nameProblems } from '../check-names';
import { importProblems } from '../lint/imports';
import { LAYERS } from '../lint/layers';
import { ruffProblems } from '../lint/python';
import { ROOT } from '../project';
import { projectFiles } from '../project-files';

const files = projectFiles();
const read = (file: string): string => readFileSync(join(ROOT, file), 'utf8');
const problems = [
  ...nameProblems(files, read),
  ...(await importProblems(LAYERS, files, read)),
  ...ruffProblems(ROOT, files),
];
if (problems.length > 0) throw new InputError(problems.join('\n'));
