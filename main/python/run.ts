import { randomInt } from 'node:crypto';
import * as v from 'valibot';
import type { Cell } from '../../shared/board/board';
import { messageOf } from '../../shared/input-error';
import { LIMITS } from '../../shared/limits';
import { megabytes } from '../../shared/text/megabytes';
import { ProgramEventSchema, type RunEvent } from '../../shared/python/events';
import type { Happening } from '../../shared/python/sandbox-messages';
import { InterpreterLost, type LiveInterpreter, type LossCause, type PythonRequest } from './interpreter';
import { prepare, type Prepared, prepareEntry, type Source } from './source/prepare';
import { allAsDeclared, type Modules } from './source/student-files';

/** How long a program has to act on Stop, which keeps its definitions, before its interpreter is ended. */
const GRACE_MS = 250;

const REASONS: Record<LossCause, string> = {
  closed: 'Stopped.',
  time: 'Stopped.',
  work: 'The file does too much work while it loads, and was stopped.',
  killed: 'Python was ended from outside the app. Run the file again.',
  stack: 'The recursion went so deep that Python itself gave out. Look for a function that never stops calling itself.',
  memory: `The program used more than ${megabytes(LIMITS.pythonMemoryBytes)} of memory, and was stopped.`,
  crash: 'The program brought Python to an end.',
};

function eventsIn({ kind, text }: Happening): RunEvent[] {
  if (kind === 'write') return [{ kind: 'output', text }];
  const event = v.safeParse(v.pipe(v.string(), v.parseJson(), ProgramEventSchema), text);
  return event.success ? [event.output] : [];
}

function noticesFor({ source, transcripts, wasIndented, turtleWindow }: Prepared): RunEvent[] {
  return [
    ...(source.python2
      ? ['This is Python 2, so it runs with the old print, input, range and division. The file is not changed.']
      : []),
    ...(transcripts.length > 0 ? [`The shell transcript pasted at line ${transcripts[0]} is skipped.`] : []),
    ...(wasIndented ? ['Every line is indented, which Python refuses. It runs here with the lines moved left.'] : []),
    ...(turtleWindow ? ['The turtle window does not open here, and does not overwrite the functions above it.'] : []),
  ].map((text) => ({ kind: 'notice', text }));
}

/** A file that a person is running, and then using at the prompt. */
export class Run {
  private source?: Source;
  private interpreter?: LiveInterpreter;
  private state: 'busy' | 'at prompt' | 'over' = 'busy';
  private hasRaised = false;
  private grace?: NodeJS.Timeout;

  constructor(
    private readonly text: string,
    private readonly tell: (events: RunEvent[]) => void,
    private readonly modules: Modules = {},
  ) {}

  /** Runs the file, or with `forgiving` loads it as the checks do. Then enters `entry`, if the file raised nothing. */
  async start(freshInterpreter: () => Promise<LiveInterpreter>, forgiving: boolean, entry?: string): Promise<void> {
    await this.untilPrompt(async () => {
      const { text, modules } = await allAsDeclared({ text: this.text, modules: this.modules }, freshInterpreter);
      const prepared = prepare(text, false, modules);
      this.source = prepared.source;
      this.tell(noticesFor(prepared));
      this.interpreter = await freshInterpreter();
      if (this.state === 'over') return this.interpreter.close();
      await this.call({ method: 'run', source: this.source, seed: randomInt(2 ** 47), forgiving });
      return entry !== undefined && !this.hasRaised ? this.callWith(entry) : undefined;
    });
  }

  async enter(entry: string): Promise<void> {
    if (this.state === 'at prompt') await this.untilPrompt(() => this.callWith(entry));
  }

  answer(answer: string | Cell): void {
    this.interpreter?.answer(typeof answer === 'string' ? answer : [answer.x, answer.y]);
  }

  stop(): void {
    if (this.state !== 'busy') return;
    if (!this.interpreter) return this.end(REASONS.closed);
    this.interpreter.interrupt();
    this.grace ??= setTimeout(() => this.end(REASONS.closed), GRACE_MS);
  }

  end(reason = REASONS.closed): void {
    if (this.state === 'over') return;
    this.state = 'over';
    clearTimeout(this.grace);
    this.interpreter?.close();
    this.tell([{ kind: 'ended', reason }]);
  }

  private async untilPrompt(work: () => Promise<unknown>): Promise<void> {
    this.state = 'busy';
    try {
      const reply = await work();
      if (this.state !== 'busy') return;
      this.state = 'at prompt';
      clearTimeout(this.grace);
      this.grace = undefined;
      this.tell([{ kind: 'prompt', more: reply === 'more' }]);
    } catch (error) {
      // A Stop that lands in our own Python ends the interpreter, and is still only a Stop.
      this.end(error instanceof InterpreterLost ? REASONS[this.grace ? 'closed' : error.cause] : messageOf(error));
    }
  }

  private callWith(entry: string): Promise<unknown> {
    return this.call({ method: 'enter', text: this.source && prepareEntry(entry, this.source) });
  }

  private async call(request: PythonRequest): Promise<unknown> {
    return this.interpreter?.call(request, {
      onHappenings: (happenings) => {
        const events = happenings.flatMap(eventsIn);
        this.hasRaised ||= events.some(({ kind }) => kind === 'error');
        this.tell(events);
      },
    });
  }
}
