// Has the sandbox go through a call or a run again with its recorder on: see runtime/lights_on/recording/replay.py.
import * as v from 'valibot';
import type { Replay } from '../../../shared/checks/replay';
import { LIMITS } from '../../../shared/limits';
import type { Journal } from '../../../shared/python/journal';
import { type Interpreter, InterpreterLost, type LossCause, type PythonRequest } from '../../python/interpreter';
import { prepareEntry, type Source } from '../../python/source/prepare';
import { LogReader } from './log-reader';
import type { Recording } from './recording';
import { Code } from './site';

/** The steps that are passed over, those that are kept, and how far the program is then let run to find its end. */
interface Extent {
  skipped: number;
  kept: number;
  counted: number;
}

const MOST_STEPS_COUNTED = 2_000_000;
/** For a program that is held up where there are no steps: in a built-in, or in an entry before the recorded one. */
const CPU_SECONDS = 30;

const Text = v.pipe(v.string(), v.maxLength(2000));
const EndingSchema = v.variant('kind', [
  v.object({ kind: v.literal('raised'), type: Text, message: Text }),
  /** As for a check. A person's Stop leaves it `stopped`. */
  v.object({ kind: v.picklist(['returned', 'waiting', 'playing', 'endless', 'unfinished', 'stopped']) }),
]);
const ReplySchema = v.object({
  ending: EndingSchema,
  steps: v.number(),
  wasCut: v.boolean(),
  breakpointAt: v.nullable(v.number()),
  isFaithful: v.optional(v.boolean(), true),
});

/** With `cut`, the recorder ended the program. With `lost`, Python gave out. */
type Ending = v.InferOutput<typeof EndingSchema> | { kind: 'cut' } | { kind: 'lost'; cause: LossCause };

export interface Recorded {
  recording: Recording;
  ending: Ending;
  /** How many steps were left out before the first that was kept, and after the last, as far as they were counted. */
  leftOut: { before: number; after: number };
  /** It showed and printed what it did the first time. */
  isFaithful: boolean;
  /** The step at which the run itself has paused, among all its steps. */
  breakpointAt?: number;
}

async function record(interpreter: Interpreter, request: PythonRequest, code: Code, extent: Extent): Promise<Recorded> {
  const reader = new LogReader(code);
  const { recording } = reader;
  const lost = (cause: LossCause): Recorded => ({
    recording,
    ending: { kind: 'lost', cause },
    leftOut: { before: extent.skipped, after: 0 },
    isFaithful: true,
  });
  try {
    const answer = await interpreter.call(
      { ...request, extent },
      { cpuSeconds: CPU_SECONDS, onHappenings: (happenings) => happenings.forEach(({ text }) => reader.read(text)) },
    );
    const reply = v.safeParse(ReplySchema, answer);
    if (!reply.success || reader.isDamaged) return lost('crash');
    const { ending, steps, wasCut, breakpointAt, isFaithful } = reply.output;
    const after = Math.max(0, steps - extent.skipped - recording.steps.length);
    return {
      recording,
      ending: wasCut ? { kind: 'cut' } : ending,
      leftOut: { before: extent.skipped, after },
      isFaithful,
      breakpointAt: breakpointAt ?? undefined,
    };
  } catch (error) {
    if (error instanceof InterpreterLost) return lost(error.cause);
    throw error;
  }
}

/** One call of a check, in an interpreter that has loaded the file for the checks. */
export function recordCall(interpreter: Interpreter, source: Source, replay: Replay, steps: number): Promise<Recorded> {
  const request = { method: 'recordCall', source, replay };
  return record(interpreter, request, new Code(source.text, replay.call), { skipped: 0, kept: steps, counted: 0 });
}

/**
 * The last entry of a run. If that has too many steps, the first are kept, unless it came to an end or a halt of its
 * own. Then it is the last that matter, and a second replay keeps those.
 */
export async function recordRun(
  inFreshInterpreter: (work: (interpreter: Interpreter) => Promise<Recorded>) => Promise<Recorded>,
  source: Source,
  journal: Journal,
  kept: number = LIMITS.recordedSteps,
): Promise<Recorded> {
  const entries = journal.entries.map((entry) => ({ ...entry, text: prepareEntry(entry.text, source) }));
  const { text, state } = entries[entries.length - 1];
  const request = { method: 'recordRun', source, run: { ...journal, entries } };
  const replay = (extent: Extent): Promise<Recorded> =>
    inFreshInterpreter((interpreter) => record(interpreter, request, new Code(source.text, text), extent));

  const hasEnd = state === 'finished' || state === 'waiting' || state === 'paused';
  const first = await replay({ skipped: 0, kept, counted: hasEnd ? MOST_STEPS_COUNTED : 0 });
  const { recording, ending, leftOut, breakpointAt } = first;
  const { length } = recording.steps;
  const end = breakpointAt ?? (ending.kind === 'cut' || ending.kind === 'lost' ? 0 : length + leftOut.after);
  if (leftOut.after === 0 || end < length) return first;
  return replay({ skipped: end - Math.ceil(length / 2), kept, counted: 0 });
}
