// Pyodide exports thousands of C symbols for compiled packages to link against, and binds each in every new interpreter.
// The sandbox loads no package, so the symbols that Pyodide's own scripts never name are left out.
import { unsignedAt, withSection } from './wasm-sections';

const EXPORT_SECTION = 7;
/** How Emscripten's script binds a symbol. With its declaration, that names the variable three times. */
const BINDING = /(?<![\w$])([\w$]+)=Module\["\1"\]=wasmExports\["([\w$]+)"\](?:\.value>>>0)?;/g;
const DECLARATIONS = /(?<=var )[\w$,]+(?=;function assignWasmExports)/;
const LINKING = 'for(var[symName,entry]of Object.entries(GOT)){';
/** The rest of what a start does only for packages, each with what stands in its place. */
const FOR_PACKAGES = [
  // Gives every export an address.
  ['updateGOT(origExports);', ''],
  // Looks up every function that has one already.
  ['updateTableMap(0,wasmTable.length)', ''],
  // Makes a small module for each of OpenGL's functions.
  [LINKING, `${LINKING}if(symName.startsWith("emscripten_gl"))continue;`],
];

/** Of each unused symbol, the variable in `script` and the name in the module. `loader` is Pyodide's other script. */
function unusedIn(script: string, loader: string): Map<string, string> {
  const uses = new Map<string, number>();
  for (const [word] of `${script} ${loader}`.matchAll(/[\w$]+/g)) uses.set(word, (uses.get(word) ?? 0) + 1);
  const unused = [...script.matchAll(BINDING)].filter(
    ([, variable, name]) => uses.get(variable) === 3 && uses.get(name) === 1,
  );
  if (unused.length === 0 || !FOR_PACKAGES.every(([step]) => script.includes(step)))
    throw new Error('This Pyodide binds its symbols in a new way.');
  return new Map(unused.map(([, variable, name]) => [variable, name]));
}

export function trimmedScript(script: string, loader: string): string {
  const unused = unusedIn(script, loader);
  return FOR_PACKAGES.reduce((text, [step, instead]) => text.replace(step, instead), script)
    .replace(BINDING, (binding, variable: string) => (unused.has(variable) ? '' : binding))
    .replace(DECLARATIONS, (list) => `${list.split(',').filter((variable) => !unused.has(variable))}`);
}

export function trimmedModule(wasm: Buffer, script: string, loader: string): Buffer {
  const unused = new Set(unusedIn(script, loader).values());
  return withSection(wasm, EXPORT_SECTION, (count, first) => {
    const kept: Buffer[] = [];
    for (let entry = 0, at = first; entry < count; entry++) {
      // An export is a name, a byte for its kind, and an index.
      const [length, name] = unsignedAt(wasm, at);
      const [, next] = unsignedAt(wasm, name + length + 1);
      if (!unused.has(wasm.toString('utf8', name, name + length))) kept.push(wasm.subarray(at, next));
      at = next;
    }
    return kept;
  });
}
