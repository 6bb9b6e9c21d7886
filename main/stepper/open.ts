// Records a failed check or a run. recording/ makes and holds the record, lights/ finds the boards in it and where each
// light came from, explaining/ puts a step into words, and stepper.ts moves through it.
import type { Subject } from '../../shared/ipc/stepper';
import { LIMITS } from '../../shared/limits';
import { type Interpreter, InterpreterLost } from '../python/interpreter';
import { prepare, type Source } from '../python/source/prepare';
import { allAsDeclared } from '../python/source/student-files';
import { recordFailure } from './failure';
import { Boards } from './lights/boards';
import { recordRun } from './recording/record';
import { Stepper } from './stepper';

interface Interpreters {
  freshInterpreter: () => Promise<Interpreter>;
  signal?: AbortSignal;
}

const CPU_SECONDS_TO_LOAD = 30;

async function inFreshInterpreter<Result>(
  { freshInterpreter, signal }: Interpreters,
  work: (interpreter: Interpreter) => Promise<Result>,
): Promise<Result> {
  const interpreter = await freshInterpreter();
  const close = (): void => interpreter.close();
  signal?.addEventListener('abort', close);
  try {
    signal?.throwIfAborted();
    return await work(interpreter);
  } finally {
    signal?.removeEventListener('abort', close);
    close();
  }
}

/** As the checks do it: a file whose top level brings Python down has only its definitions loaded. */
async function withFileLoaded<Result>(
  interpreters: Interpreters,
  source: Source,
  work: (interpreter: Interpreter) => Promise<Result>,
): Promise<Result> {
  const attempt = (definitionsOnly: boolean): Promise<Result> =>
    inFreshInterpreter(interpreters, async (interpreter) => {
      await interpreter.call({ method: 'load', source, definitionsOnly }, { cpuSeconds: CPU_SECONDS_TO_LOAD });
      return work(interpreter);
    });
  return attempt(false).catch((error) => (error instanceof InterpreterLost ? attempt(true) : Promise.reject(error)));
}

export async function openStepper(subject: Subject, interpreters: Interpreters): Promise<Stepper> {
  const files = { text: subject.source, modules: subject.modules ?? {} };
  const { text, modules } = await allAsDeclared(files, interpreters.freshInterpreter);
  const { source } = prepare(text, subject.kind === 'check' && subject.replay.python2, modules);
  if (subject.kind === 'run') {
    const recorded = await recordRun((work) => inFreshInterpreter(interpreters, work), source, subject.journal);
    return new Stepper(recorded, new Boards(recorded.recording), subject, source);
  }
  const { recorded, boards } = await withFileLoaded(interpreters, source, (interpreter) =>
    recordFailure(interpreter, source, subject, LIMITS.recordedSteps),
  );
  return new Stepper(recorded, boards, subject, source);
}
