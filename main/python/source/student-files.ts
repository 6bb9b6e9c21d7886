// A student's file as text, with the other files of theirs that it imports.
import { LIMITS } from '../../../shared/limits';
import { canEncode, decodeText, encodeText } from '../../system/text-encoding';
import type { Interpreter } from '../interpreter';
import { maskOf } from './mask';

/** The text of each, by the name that it is imported under. */
export type Modules = Record<string, string>;

/** The student's file that `import NAME` would find. */
export type FindModule = (name: string) => Promise<Uint8Array | undefined>;

const IMPORT = /(?:^|[;:])[ \t]*(?:from +([\p{L}\p{N}_]+) +import\b|import +([^;\n]+))/gmu;
/** The sandbox has its own of these, and they are often handed in with the work. */
const HANDED_OUT = new Set(['csplot', 'csgrid']);
const MOST_NAMES = 200;

function importsIn(text: string): string[] {
  return Array.from(maskOf(text).matchAll(IMPORT)).flatMap(
    ([, from, list]) => from ?? list.split(',').flatMap((item) => /^[\p{L}\p{N}_]+/u.exec(item.trim())?.[0] ?? []),
  );
}

/** Only what is imported is read, since the folder may hold anything. Past the limit, an import fails in Python. */
export async function modulesOf(text: string, find: FindModule): Promise<Modules> {
  const modules = new Map<string, string>();
  const names = new Set(importsIn(text));
  let looked = 0;
  for (const name of names) {
    if (++looked > MOST_NAMES || modules.size === LIMITS.pythonModules) break;
    const bytes = HANDED_OUT.has(name) ? undefined : await find(name);
    if (!bytes) continue;
    const module = (await decodeText(bytes)).text;
    modules.set(name, module);
    for (const imported of importsIn(module)) names.add(imported);
  }
  return Object.fromEntries(modules);
}

const DECLARES_ENCODING = /^(.*\r?\n)?[ \t]*#.*coding[:=](?![ \t]*utf-?8)/i;

/**
 * The text as Python reads it, if the file names its own encoding. Such a file has been read as Windows-1252, which
 * keeps every byte, so the bytes can be given to Python.
 */
async function asDeclared(text: string, freshInterpreter: () => Promise<Interpreter>): Promise<string> {
  if (!DECLARES_ENCODING.test(text) || !/[^\t-\r -~]/.test(text) || !canEncode(text, 'windows-1252')) return text;
  const interpreter = await freshInterpreter();
  const content = Buffer.from(encodeText(text, 'windows-1252')).toString('latin1');
  const declared = await interpreter.call({ method: 'decode', content }).finally(() => interpreter.close());
  return typeof declared === 'string' ? declared : text;
}

export interface StudentFiles {
  text: string;
  modules: Modules;
}

export async function allAsDeclared(
  { text, modules }: StudentFiles,
  freshInterpreter: () => Promise<Interpreter>,
): Promise<StudentFiles> {
  const declared = { text: await asDeclared(text, freshInterpreter), modules: { ...modules } };
  for (const name of Object.keys(modules)) declared.modules[name] = await asDeclared(modules[name], freshInterpreter);
  return declared;
}
