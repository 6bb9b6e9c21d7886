import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { loadPyodide } from 'pyodide';
import { Meter } from '../../../shared/python/meter';
import type { Happening } from '../../../shared/python/sandbox-messages';
import { bundled } from '../../system/bundle';
import { InterpreterLost, type LiveInterpreter } from '../interpreter';

const lockFileContents = readFileSync(createRequire(import.meta.url).resolve('pyodide/pyodide-lock.json'), 'utf8');
const snapshot = readFileSync(bundled('python', 'snapshot.bin'));
/** While this is held, V8 reuses its compiled code for every interpreter. An export is never let go. @public */
export const compiled = new WebAssembly.Module(readFileSync(bundled('python', 'pyodide.asm.wasm')));

/**
 * The built snapshot, in this process. It is no sandbox, so it is only for the tests' own programs. It cannot block,
 * so questions are answered from `answers`, and are interrupted when those run out.
 */
export async function nodeInterpreter(answers: unknown[] = []): Promise<LiveInterpreter> {
  const pyodide = await loadPyodide({
    indexURL: bundled('python'),
    lockFileContents,
    _loadSnapshot: snapshot,
    jsglobals: {},
  });
  const meter = new Meter(pyodide);
  const serve = pyodide.pyimport('lights_on.serve');
  return {
    async call(request, { onHappenings } = {}) {
      const tell = (kind: Happening['kind']) => (text: string) => onHappenings?.([{ kind, text }]);
      const host = {
        budget: (allowed?: number) => meter.budget(allowed),
        write: tell('write'),
        show: tell('show'),
        emit: tell('event'),
        ask(json: string) {
          tell('event')(json);
          return JSON.stringify(answers.shift());
        },
        sleep: () => true,
      };
      try {
        return JSON.parse(serve(host, JSON.stringify(request)));
      } catch (error) {
        throw new InterpreterLost(meter.hasRunOut ? 'work' : 'crash', String(error));
      }
    },
    answer: () => undefined,
    interrupt: () => undefined,
    close: () => undefined,
  };
}
