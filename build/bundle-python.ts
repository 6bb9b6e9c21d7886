import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadPyodide, version } from 'pyodide';
import { withLoopsCounted } from './count-loops';
import { filesEndingIn, ROOT } from './project';
import { quickenedScript } from './quicken-script';
import { trimmedModule, trimmedScript } from './trim-exports';

const PYODIDE = dirname(fileURLToPath(import.meta.resolve('pyodide')));
const PYODIDE_FILES = ['pyodide.mjs', 'python_stdlib.zip'];
const RUNTIME = 'main/python/runtime';
const WASM = 'pyodide.asm.wasm';
const SCRIPT = 'pyodide.asm.mjs';
const REWRITING = ['build/count-loops.ts', 'build/trim-exports.ts', 'build/wasm-sections.ts', 'shared/python/meter.ts'];
const CACHE = join(ROOT, 'build/.cache');

/** Importing compiles a module from source, so the ones that students use are loaded before the snapshot. */
const WARM_UP = `
import lights_on, csplot, csgrid, turtle, collections, copy, functools, itertools, operator, pprint, string, typing, __future__
import gc
gc.collect()
gc.freeze()
`;

/** The memory of an interpreter that has started and loaded our runtime. Restoring it skips nearly all of a start. */
async function makeSnapshot(folder: string): Promise<Uint8Array> {
  const pyodide = await loadPyodide({
    // The memory holds the addresses of functions, so it fits only the module and script that it was made with.
    indexURL: folder,
    lockFileContents: readFileSync(join(PYODIDE, 'pyodide-lock.json'), 'utf8'),
    _makeSnapshot: true,
    jsglobals: {},
    // The order of a set of strings must not differ between builds, or verdicts could.
    env: { PYTHONHASHSEED: '0' },
    _sysExecutable: 'python',
  });
  for (const file of filesEndingIn(RUNTIME, '.py')) {
    const target = `/lights-on/${relative(join(ROOT, RUNTIME), file).replaceAll('\\', '/')}`;
    pyodide.FS.mkdirTree(target.slice(0, target.lastIndexOf('/')));
    pyodide.FS.writeFile(target, readFileSync(file));
  }
  pyodide.runPython(`import sys\nsys.path.append('/lights-on')\n${WARM_UP}\nsys.path.remove('/lights-on')`);
  return pyodide.makeMemorySnapshot();
}

/** These take seconds to make, so the last of each is kept until one of the files that went into it changes. */
async function cached(name: string, inputs: string[], make: () => Promise<Uint8Array> | Uint8Array): Promise<string> {
  const hash = createHash('sha256').update(version);
  for (const file of inputs) hash.update(readFileSync(file));
  const path = join(CACHE, name, hash.digest('hex').slice(0, 16));
  if (!existsSync(path)) {
    const made = await make();
    rmSync(dirname(path), { recursive: true, force: true });
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(join(CACHE, '.gitignore'), '*\n');
    writeFileSync(`${path}.part`, made);
    renameSync(`${path}.part`, path);
  }
  return path;
}

/** Puts Pyodide and its snapshot in `dist/python`. Made now, the snapshot needs no writable home folder later. */
export async function bundlePython(): Promise<void> {
  const target = join(ROOT, 'dist/python');
  mkdirSync(target, { recursive: true });
  for (const name of PYODIDE_FILES) copyFileSync(join(PYODIDE, name), join(target, name));
  const [script, loader] = [SCRIPT, 'pyodide.mjs'].map((name) => readFileSync(join(PYODIDE, name), 'utf8'));
  writeFileSync(join(target, SCRIPT), quickenedScript(trimmedScript(script, loader)));
  const rewriting = REWRITING.map((file) => join(ROOT, file));
  const wasm = await cached('wasm', rewriting, () =>
    trimmedModule(withLoopsCounted(readFileSync(join(PYODIDE, WASM))), script, loader),
  );
  copyFileSync(wasm, join(target, WASM));
  const inputs = [import.meta.filename, ...rewriting, ...filesEndingIn(RUNTIME, '.py')];
  const snapshot = await cached('snapshot', inputs, () => makeSnapshot(target));
  copyFileSync(snapshot, join(target, 'snapshot.bin'));
}
