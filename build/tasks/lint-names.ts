// Part of `npm run lint`: refuses names that work on Linux only.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../shared/input-error';
import { nameProblems } from '../check-names';
import { ROOT } from '../project';
import { projectFiles } from '../project-files';

const problems = nameProblems(projectFiles(), (file) => readFileSync(join(ROOT, file), 'utf8'));
if (problems.length > 0) throw new InputError(problems.join('\n'));
