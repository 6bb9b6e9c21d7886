import type { loadPyodide, Lockfile, PyodideAPI } from 'pyodide';
import { info } from 'pyodide/pyodide-lock.json';
import type { Boot } from './worker-link';

const FOLDER = '/python/';
const importFile = <Module>(name: string): Promise<Module> => import(/* @vite-ignore */ FOLDER + name);

// Fetched while the page is still sending the snapshot.
const scripts = Promise.all([
  importFile<{ loadPyodide: typeof loadPyodide }>('pyodide.mjs'),
  importFile<{ default: (settings: object) => Promise<{ HEAPU8: Uint8Array }> }>('pyodide.asm.mjs'),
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
  // Pyodide would copy the memory from behind the header. It is given none, and the stretches are put in place here.
  const createModule = async (settings: object): Promise<unknown> => {
    const module = await runtime.default(Object.assign(settings, { INITIAL_MEMORY: snapshot.memoryBytes }));
    for (const { at, bytes } of snapshot.stretches.splice(0)) module.HEAPU8.set(bytes, at);
    return module;
  };
  return loader.loadPyodide({
    indexURL: FOLDER,
    createPyodideModule: createModule as never,
    _loadSnapshot: snapshot.header,
    jsglobals: {},
    lockFileContents: { info, packages: {} } as Lockfile,
    stdout: () => undefined,
    stderr: () => undefined,
  });
}
