import { randomInt } from 'node:crypto';
import * as v from 'valibot';
import type { Cell } from '../../shared/board/board';
import { messageOf } from '../../shared/input-error';
import { LIMITS } from '../../shared/limits';
import { megabytes } from '../../shared/text/megabytes';
import { ProgramEventSchema, type RunEvent } from '../../shared/python/events';
import { type Entry, type Journal, JournalEventSchema, MOST_READINGS } from '../../shared/python/journal';
import type { Happening } from '../../shared/python/sandbox-messages';
import { InterpreterLost, type LiveInterpreter, type LossCause, type PythonRequest } from './interpreter';
import { prepare, type Prepared, prepareEntry, type Source } from './source/prepare';
import { allAsDeclared, type Modules } from './source/student-files';

/** How long a program has to act on Stop, which keeps its definitions, before its interpreter is ended. */
const GRACE_MS = 250;

export const LOSS_REASONS: Record<LossCause, string> = {
  closed: 'Stopped.',
  time: 'Stopped.',
  work: 'The file does too much work while it loads, and was stopped.',
  killed: 'Python was ended from outside the app. Run the file again.',
  stack: 'The recursion went so deep that Python itself gave out. Look for a function that never stops calling itself.',
  memory: `The program used more than ${megabytes(LIMITS.pythonMemoryBytes)} of memory, and was stopped.`,
  crash: 'The program brought Python to an end.',
};

const EventTextSchema = v.pipe(v.string(), v.parseJson(), v.variant('kind', [ProgramEventSchema, JournalEventSchema]));

function noticesFor({ source, transcripts, wasIndented, turtleWindow }: Prepared): RunEvent[] {
  return [
    ...(source.python2
      ? ['This is Python 2, so it runs with the old print, input, range and division. The file is not changed.']
      : []),
    ...(transcripts.length > 0 ? [`The shell transcript pasted at line ${transcripts[0]} is skipped.`] : []),
    ...(wasIndented
      ? ['The whole file is indented, which Python refuses. It runs here with the lines moved left.']
      : []),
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
  private readonly seed = randomInt(2 ** 47);
  private forgiving = false;
  private readonly entries: Entry[] = [];
  /** What the program is waiting for. */
  private wanted?: 'click' | 'line' | 'resume';
  private working?: Promise<void>;

  constructor(
    private readonly text: string,
    private readonly tell: (events: RunEvent[]) => void,
    private readonly modules: Modules = {},
  ) {}

  /** Runs the file, or with `forgiving` loads it as the checks do. Then enters `entry`, if the file raised nothing. */
  async start(freshInterpreter: () => Promise<LiveInterpreter>, forgiving: boolean, entry?: string): Promise<void> {
    this.forgiving = forgiving;
    await this.untilPrompt(async () => {
      const { text, modules } = await allAsDeclared({ text: this.text, modules: this.modules }, freshInterpreter);
      const prepared = prepare(text, false, modules);
      this.source = prepared.source;
      this.tell(noticesFor(prepared));
      this.interpreter = await freshInterpreter();
      if (this.state === 'over') return this.interpreter.close();
      await this.call('', { method: 'run', source: this.source, seed: this.seed, forgiving });
      return entry !== undefined && !this.hasRaised ? this.callWith(entry) : undefined;
    });
  }

  async enter(entry: string): Promise<void> {
    if (this.state === 'at prompt') await this.untilPrompt(() => this.callWith(entry));
  }

  answer(answer: string | Cell): void {
    if (!this.wanted) return;
    const value: Entry['answers'][number] = typeof answer === 'string' ? answer : [answer.x, answer.y];
    if (this.wanted !== 'resume') this.entry.answers.push(value);
    this.wanted = undefined;
    this.entry.state = 'unfinished';
    this.interpreter?.answer(value);
  }

  /** What it takes to go through the run again, up to one of its entries. If that is still running, it is stopped. */
  async journalUpTo(entry: number): Promise<Journal> {
    if (entry === this.entries.length - 1 && this.state === 'busy' && !this.wanted) {
      this.stop();
      await this.working;
    }
    return { seed: this.seed, forgiving: this.forgiving, entries: this.entries.slice(0, entry + 1) };
  }

  stop(): void {
    if (this.state !== 'busy') return;
    if (!this.interpreter) return this.end(LOSS_REASONS.closed);
    this.interpreter.interrupt();
    this.grace ??= setTimeout(() => this.end(LOSS_REASONS.closed), GRACE_MS);
  }

  end(reason = LOSS_REASONS.closed): void {
    if (this.state === 'over') return;
    this.state = 'over';
    clearTimeout(this.grace);
    this.interpreter?.close();
    this.tell([{ kind: 'ended', reason }]);
  }

  private get entry(): Entry {
    return this.entries[this.entries.length - 1];
  }

  private untilPrompt(work: () => Promise<unknown>): Promise<void> {
    this.state = 'busy';
    return (this.working = this.finish(work));
  }

  private async finish(work: () => Promise<unknown>): Promise<void> {
    try {
      const reply = await work();
      if (this.state !== 'busy') return;
      this.state = 'at prompt';
      clearTimeout(this.grace);
      this.grace = undefined;
      this.tell([{ kind: 'prompt', more: reply === 'more' }]);
    } catch (error) {
      // A Stop that lands in our own Python ends the interpreter, and is still only a Stop.
      this.end(error instanceof InterpreterLost ? LOSS_REASONS[this.grace ? 'closed' : error.cause] : messageOf(error));
    }
  }

  private callWith(entry: string): Promise<unknown> {
    return this.call(entry, { method: 'enter', text: this.source && prepareEntry(entry, this.source) });
  }

  private async call(text: string, request: PythonRequest): Promise<unknown> {
    const entry: Entry = { text, answers: [], readings: [], state: 'unfinished' };
    this.tell([{ kind: 'entry', index: this.entries.push(entry) - 1 }]);
    const reply = await this.interpreter?.call(request, {
      onHappenings: (happenings) => this.tell(happenings.flatMap((happening) => this.eventsIn(happening))),
    });
    this.wanted = undefined;
    if (entry.state === 'unfinished') entry.state = 'finished';
    return reply;
  }

  /** Keeps what the journal needs, and gives what the shell should hear. */
  private eventsIn({ kind, text }: Happening): RunEvent[] {
    if (kind === 'write') return [{ kind: 'output', text }];
    const { success, output: event } = v.safeParse(EventTextSchema, text);
    if (!success) return [];
    const { entry } = this;
    if (event.kind === 'reading') {
      if (entry.readings.length < MOST_READINGS) entry.readings.push(event.value);
      return [];
    }
    if (event.kind === 'progress') {
      entry.progress = { actions: event.actions, digest: event.digest };
      return [];
    }
    if (event.kind === 'ask') {
      this.wanted = event.wants;
      entry.state = event.wants === 'resume' ? 'paused' : 'waiting';
    } else if (event.kind === 'error') {
      this.hasRaised = true;
      if (event.type === 'RecursionError') entry.state = 'endless';
      if (event.type === 'KeyboardInterrupt' && entry.state !== 'waiting') entry.state = 'stopped';
    }
    return [event];
  }
}
