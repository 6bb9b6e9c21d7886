// What renderer/sandbox/restore.ts does for the sandbox: all that interpreters can share is read and compiled once.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { loadPyodide } from 'pyodide';
import { snapshotIn } from '../../../shared/python/snapshot';
import { bundled } from '../../system/bundle';

const load = createRequire(import.meta.url);
const { info } = load('pyodide/pyodide-lock.json');
const snapshot = snapshotIn(new Uint8Array(readFileSync(bundled('python', 'snapshot.bin'))).buffer);
const wasm = new WebAssembly.Module(readFileSync(bundled('python', 'pyodide.asm.wasm')));
// An import would have Vitest transform this large script.
const runtime = load(bundled('python', 'pyodide.asm.mjs'));

/** Pyodide's loader gives the module these two where WebAssembly has no objects of its own, as in Node 20. */
const ERROR = Symbol('error marker');
const ERROR_IMPORTS = { Jsv_GetError_import: () => ERROR, JsvError_Check: (value: unknown) => value === ERROR };

function instantiateWasm(imports, done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void) {
  Object.assign(imports.env, ERROR_IMPORTS);
  done(new WebAssembly.Instance(wasm, imports), wasm);
  return {};
}

async function createPyodideModule(settings: object) {
  const module = await runtime.default(
    Object.assign(settings, { instantiateWasm, INITIAL_MEMORY: snapshot.memoryBytes }),
  );
  for (const { at, bytes } of snapshot.stretches) module.HEAPU8.set(bytes, at);
  return module;
}

export function restoreInNode() {
  return loadPyodide({
    indexURL: bundled('python'),
    createPyodideModule,
    _loadSnapshot: snapshot.header,
    jsglobals: {},
    lockFileContents: { info, packages: {} },
  });
}
