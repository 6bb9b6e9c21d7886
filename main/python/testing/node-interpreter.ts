import type { PyodideAPI } from 'pyodide';
import { Meter } from '../../../shared/python/meter';
import type { Happening } from '../../../shared/python/sandbox-messages';
import { InterpreterLost, type LiveInterpreter } from '../interpreter';
import { restoreInNode } from './restore-in-node';

/**
 * The built snapshot, in this process. It is no sandbox, so it is only for the tests' own programs. It cannot block,
 * so questions are answered from `answers`, and are interrupted when those run out.
 */
export async function nodeInterpreter(answers: unknown[] = []): Promise<LiveInterpreter> {
  return interpreterIn(await restoreInNode(), answers);
}

/** One that gives up on an endless call ten times as soon, for tests that are not about how slow a right call may be. */
export async function impatientInterpreter(): Promise<LiveInterpreter> {
  const pyodide = await restoreInNode();
  pyodide.pyimport('lights_on.script').PATIENCE /= 10;
  return interpreterIn(pyodide, []);
}

function interpreterIn(pyodide: PyodideAPI, answers: unknown[]): LiveInterpreter {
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
