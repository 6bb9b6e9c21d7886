import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { emptyFolder } from '../../main/storage/testing/data-folder';
import { pyrightProblems, ruffProblems } from './python';

const CARELESS = 'import os\n\n\ndef double(n):\n    return 2 * n\n';
const TREE = {
  'main/good.py': 'import csplot\n\n\ndef draw(lights: list[int]) -> None:\n    csplot.show(lights)\n',
  'main/careless.py': CARELESS,
  'main/mistyped.py': 'def half(n: int) -> int:\n    return n / 2\n',
  'main/test_careless.py': CARELESS,
  'main/checks/samples/student.py': CARELESS,
  'main/course/starter.py': CARELESS,
};

function saved(): [string, string[]] {
  const root = emptyFolder();
  for (const [file, text] of Object.entries(TREE)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  return [root, Object.keys(TREE)];
}

test('ruff reads new source and tests, and asks only the source for annotations', () => {
  expect(
    ruffProblems(...saved())
      .map((line) => line.split(' ', 2).join(' '))
      .sort(),
  ).toEqual([
    'main/careless.py:1: F401',
    'main/careless.py:4: ANN001',
    'main/careless.py:4: ANN201',
    'main/test_careless.py:1: F401',
  ]);
});

test('pyright reads new source, and finds a missing annotation and a wrong one', () => {
  const [output] = pyrightProblems(...saved());
  expect(new Set(output.match(/\w+\.py\b/g))).toEqual(new Set(['careless.py', 'mistyped.py']));
  expect(output).toMatch(/reportMissingParameterType[^]*reportReturnType/);
});
