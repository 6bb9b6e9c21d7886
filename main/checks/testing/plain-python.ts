import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadPyodide } from 'pyodide';

let started: ReturnType<typeof loadPyodide> | undefined;

/** Calls a function of a module in this folder, in stock Pyodide. It has nothing of our runtime, so it can be an oracle. */
export async function plainPython(module: string, name: string, ...args: unknown[]) {
  const pyodide = await (started ??= loadPyodide({ env: { PYTHONHASHSEED: '0' } }));
  pyodide.FS.writeFile(`${module}.py`, readFileSync(join(import.meta.dirname, `${module}.py`)));
  const call = `${module}.${name}(*json.loads(${JSON.stringify(JSON.stringify(args))}))`;
  return JSON.parse(
    pyodide.runPython(`import importlib, json\nimportlib.invalidate_caches()\nimport ${module}\njson.dumps(${call})`),
  );
}

/** `npm run soak` asks for many more files than the tests do. */
export const GENERATED: { files: number; seed: number } = {
  files: 12,
  seed: Number(process.env.PROPERTY_SEED ?? 1),
  ...JSON.parse(process.env.LIGHTS_ON_SOAK ?? '{}'),
};
