import { messageOf } from '../../shared/input-error';
import type { LiveInterpreter } from './interpreter';
import { Sandbox } from './sandbox';
import { SandboxedInterpreter } from './sandboxed-interpreter';

/** A process that has served this many is replaced, so that whatever it leaks cannot add up over a large class. */
const INTERPRETERS_PER_PROCESS = 100;
/** A process that has swollen is replaced too, so that one file's memory is never counted against the next. */
const MOST_IDLE_BYTES = 400 * 1024 * 1024;
/** A process can be ended from outside while it starts. */
const MOST_STARTS = 4;
const IDLE_MS = 5 * 60_000;

/** Interpreters that have been started ahead and that no code has touched, each with the timer that retires it. */
const spares = new Map<Promise<SandboxedInterpreter>, NodeJS.Timeout>();

async function startIn(sandbox: Sandbox): Promise<SandboxedInterpreter> {
  const interpreter = new SandboxedInterpreter(sandbox, () => reuse(sandbox));
  await interpreter.ready;
  return interpreter;
}

function reuse(sandbox: Sandbox): void {
  if (sandbox.isGone) return;
  if (sandbox.interpretersStarted >= INTERPRETERS_PER_PROCESS || sandbox.usage().memoryBytes > MOST_IDLE_BYTES) {
    sandbox.destroy();
  } else addSpare(Promise.resolve(sandbox));
}

function addSpare(opening: Promise<Sandbox>): void {
  const spare = opening.then(startIn);
  spare.catch(() => spares.delete(spare));
  const retire = async (): Promise<void> => {
    if (spares.delete(spare)) (await opening).destroy();
  };
  spares.set(spare, setTimeout(retire, IDLE_MS).unref());
}

/** Starts an interpreter ahead of need, unless one is waiting already. */
export function warmUp(): void {
  if (spares.size === 0) addSpare(Sandbox.open());
}

/** A Python that no code has run in. Close it when done: its process then readies the next. */
export async function freshInterpreter(): Promise<LiveInterpreter> {
  for (const [spare, retirement] of spares) {
    clearTimeout(retirement);
    spares.delete(spare);
    const interpreter = await spare.catch(() => undefined);
    if (interpreter && !interpreter.isLost) return interpreter;
  }
  for (let tries = 1; ; tries++) {
    try {
      return await startIn(await Sandbox.open());
    } catch (error) {
      if (tries === MOST_STARTS) throw new Error(`Python could not start: ${messageOf(error)}`, { cause: error });
    }
  }
}
