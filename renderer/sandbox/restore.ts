import type { loadPyodide, Lockfile, PyodideAPI } from 'pyodide';
import { info } from 'pyodide/pyodide-lock.json';
import type { Boot } from './worker-link';

const FOLDER = '/python/';
const importFile = <Module>(name: string): Promise<Module> => import(/* @vite-ignore */ FOLDER + name);

// Fetched while the page is still sending the snapshot.
const scripts = Promise.all([
  importFile<{ loadPyodide: typeof loadPyodide }>('pyodide.mjs'),
  importFile<{ default: never }>('pyodide.asm.mjs'),
]);

/** Starts Python from the snapshot that build/bundle-python.ts made. */
export async function restore({ wasm, snapshot, standardLibrary }: Boot): Promise<PyodideAPI> {
  // Pyodide has no option for a module that is already compiled, so its download and compilation are answered here.
  globalThis.fetch = async (url) =>
    ({ ok: String(url).endsWith('.zip'), arrayBuffer: async () => standardLibrary }) as Response;
  WebAssembly.instantiateStreaming = async (_download, imports) => ({
    module: wasm,
    instance: await WebAssembly.instantiate(wasm, imports),
  });
  const [loader, runtime] = await scripts;
  return loader.loadPyodide({
    indexURL: FOLDER,
    createPyodideModule: runtime.default,
    _loadSnapshot: snapshot,
    jsglobals: {},
    lockFileContents: { info, packages: {} } as Lockfile,
    stdout: () => undefined,
    stderr: () => undefined,
  });
}
