// Part of `npm run types`.
import { InputError } from '../../shared/input-error';
import { pyrightProblems } from '../lint/python';
import { ROOT } from '../project';
import { projectFiles } from '../project-files';

const problems = pyrightProblems(ROOT, projectFiles());
if (problems.length > 0) throw new InputError(problems.join('\n'));
