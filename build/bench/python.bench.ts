import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { build } from 'vite';
import { installedRuntime } from '../../main/system/electron/runtime';
import { chromiumSwitches } from '../../main/system/electron/switches';
import { ROOT } from '../project';
import { coldPyodideStart } from './cold-pyodide';
import { report } from './measure';

const DRIVER = join(ROOT, 'build/.cache/bench/python-driver.cjs');
const SOLUTION = join(ROOT, 'main/checks/samples/complete.py');

await build({
  configFile: false,
  logLevel: 'warn',
  ssr: { noExternal: true, external: ['electron'] },
  build: {
    ssr: join(ROOT, 'build/bench/python-driver.ts'),
    outDir: join(DRIVER, '..'),
    rolldownOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } },
  },
});
const output = execFileSync(installedRuntime().executable, [...chromiumSwitches({ headless: true }), DRIVER, SOLUTION]);
const ours = JSON.parse(String(output)) as Record<'first' | 'fresh' | 'check', number>;
const peer = { label: 'cold Pyodide start', value: coldPyodideStart() };

report({ title: 'A fresh interpreter', unit: 'ms', ours: { label: 'ours', value: ours.fresh }, peer, goal: 1 / 5 });
report({ title: 'The first, with its sandbox process', unit: 'ms', ours: { label: 'ours', value: ours.first }, peer });
report({
  title: 'A fresh interpreter and all eight checks',
  unit: 'ms',
  ours: { label: 'ours', value: ours.check },
  peer,
});
