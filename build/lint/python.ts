import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { type Diagnostic, PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';
import { ROOT } from '../project';

/** These were written before Python was linted or annotated here, and are left as they are. The list never grows. */
const LEFT_OUT = [
  'main/course/starter.py',
  'main/python/runtime/csplot.py',
  'main/python/runtime/lights_on/__init__.py',
  'main/python/runtime/lights_on/loader.py',
  'main/python/runtime/lights_on/pictures.py',
  'main/python/runtime/lights_on/probe.py',
  'main/python/runtime/lights_on/program.py',
  'main/python/runtime/lights_on/python2.py',
  'main/python/runtime/lights_on/script.py',
  'main/python/runtime/lights_on/shell.py',
  'main/python/runtime/lights_on/stage.py',
  'main/python/runtime/lights_on/switches.py',
];

/** Students' files are data, and many are wrong on purpose. */
const isOurs = (file: string): boolean =>
  file.endsWith('.py') && !file.includes('/samples/') && !LEFT_OUT.includes(file);
const isTest = (file: string): boolean => /\/testing\/|(^|\/)test_[^/]*$|_test\.py$/.test(file);

const RULES = ['E', 'W', 'F', 'I', 'B', 'UP', 'SIM'];
/** pyright infers what a function returns, so it is ruff that asks for that to be written. */
const SOURCE_RULES = [...RULES, 'ANN'];

export function ruffProblems(root: string, files: string[]): string[] {
  return files.filter(isOurs).flatMap((file) => {
    const settings = {
      'line-length': 120,
      'target-version': 'py314',
      lint: { select: isTest(file) ? RULES : SOURCE_RULES },
    };
    const found: Diagnostic[] = new Workspace(settings, PositionEncoding.Utf16).check(
      readFileSync(join(root, file), 'utf8'),
    );
    return found.map(({ start_location: { row }, code, message }) => `${file}:${row}: ${code} ${message}`);
  });
}

export function pyrightProblems(root: string, files: string[]): string[] {
  const source = files.filter((file) => isOurs(file) && !isTest(file));
  if (source.length === 0) return [];
  const pyright = createRequire(import.meta.url).resolve('pyright');
  const args = [pyright, '--warnings', '--project', join(ROOT, 'build/lint/pyrightconfig.json'), ...source];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
  return status === 0 ? [] : [stdout + stderr];
}
