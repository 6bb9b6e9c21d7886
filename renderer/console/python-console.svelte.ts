import type { Cell } from '../../shared/board/board';
import type { Program } from '../../shared/ipc/code';
import type { Subject } from '../../shared/ipc/stepper';
import type { ProgramError, RunEvent } from '../../shared/python/events';
import { splitLines } from '../../shared/text/lines';
import type { Picture } from '../board/picture';
import { call, on } from '../ipc.svelte';
import { announce } from '../ui/announce';
import { type Block, ShellLog } from './shell-log';
import { shownPicture } from './shown-picture';
import { SpokenRun } from './spoken-run';

/** With `ready`, Python takes a line at the prompt. With `more`, the rest of a statement. */
export type ConsoleStatus = 'ready' | 'more' | 'running' | 'wants click' | 'wants line' | 'wants resume';

/** A file with one of these never began to run. */
const SYNTAX = /^(Syntax|Indentation|Tab)Error$/;

/** The window's side of running Python: the board, the shell, and what Python is waiting for. */
export class PythonConsole {
  status: ConsoleStatus = $state('ready');
  /** What the program asked. */
  question = $state('');
  picture: Picture | undefined = $state.raw();
  blocks: readonly Block[] = $state.raw([]);
  hasDropped = $state(false);
  /** The line of the file at which the last error was raised. */
  errorLine: number | undefined = $state();
  /** The entry of the run's journal that was begun last. */
  lastEntry: number | undefined = $state();
  /** What is open in the stepper. */
  stepping: Subject | undefined = $state.raw();
  /** What is being typed at the prompt, for a prompt that is drawn again. */
  unsent = '';

  #log = new ShellLog();
  #spoken = new SpokenRun(announce);
  /** Whether the way to the board has been announced since the last line was entered. */
  #hasAskedForClick = false;
  #run: { id: string; source: string } | undefined;
  /** Its journal outlasts its interpreter. */
  #lastRun: (Program & { id: string }) | undefined;
  #statement = '';
  #isDrawDue = false;

  /** With `forgiving`, a file that is loaded for the sake of a line at the prompt is loaded as the checks load it. */
  constructor(
    private readonly file: () => { name: string; source: string; modules?: Record<string, string> },
    private readonly forgiving: boolean,
  ) {}

  get isBusy(): boolean {
    return this.status !== 'ready' && this.status !== 'more';
  }

  /** Listens until the function returned is called, which also ends the run. */
  connect(): () => void {
    void call('code:warmUp');
    const disconnect = on('code:ran', ({ run, events }) => {
      if (run === this.#run?.id) events.forEach((event) => this.#apply(event));
    });
    return () => {
      disconnect();
      this.#spoken.end();
      if (this.#run) void call('code:end', { run: this.#run.id });
    };
  }

  /** Runs the file in a fresh Python, with a clear shell. */
  run(): void {
    this.#log = new ShellLog();
    this.picture = undefined;
    this.#say('notice', `Running ${this.file().name}`);
    this.#start();
  }

  /** Takes a line from the shell: the answer to a question, or else Python to run. */
  enter(line: string): void {
    if (this.status === 'wants line') return this.#answer(line, `${this.question}${line}`);
    if (this.isBusy) return;
    const continues = this.status === 'more';
    this.#statement = continues ? `${this.#statement}\n${line}` : line;
    if (!continues && this.#run && this.#run.source !== this.file().source)
      this.#say('notice', 'The file has changed, so it is run again.');
    this.#say('entry', `${continues ? '...' : '>>>'} ${line.replaceAll('\n', '\n... ')}`);
    if (this.#run?.source !== this.file().source) return this.#start(this.#statement);
    this.#begin();
    void call('code:enter', { run: this.#run.id, entry: this.#statement });
  }

  /** A click that nothing is waiting for is dropped. */
  click(cell: Cell): void {
    if (this.status === 'wants click') this.#answer(cell);
  }

  stop(): void {
    if (this.status === 'more') this.status = 'ready';
    else if (this.#run) void call('code:stop', { run: this.#run.id });
  }

  /** Opens an entry of the last run in the stepper. One that is still running is stopped. */
  async stepThrough(entry = this.lastEntry): Promise<void> {
    if (!this.#lastRun || entry === undefined) return;
    const { id, source, modules } = this.#lastRun;
    const journal = await call('code:journal', { run: id, entry });
    if (journal) this.stepping = { kind: 'run', source, modules, journal };
  }

  /** A program that has paused at a breakpoint goes on. */
  closeStepper(): void {
    this.stepping = undefined;
    if (this.status === 'wants resume') this.#answer('');
  }

  #begin(): void {
    this.status = 'running';
    this.errorLine = undefined;
    this.#hasAskedForClick = false;
    this.#spoken.begin();
  }

  #start(entry?: string): void {
    const { source, modules } = this.file();
    this.#lastRun = { id: crypto.randomUUID(), source, modules };
    this.#run = this.#lastRun;
    this.lastEntry = undefined;
    this.#log.forgetEntries();
    this.#begin();
    const request = {
      run: this.#run.id,
      source,
      modules,
      forgiving: this.forgiving && entry !== undefined,
      entry,
    };
    call('code:run', request).catch((error: Error) => this.#apply({ kind: 'ended', reason: error.message }));
  }

  #answer(answer: string | Cell, echo?: string): void {
    if (echo !== undefined) this.#say('entry', echo);
    this.status = 'running';
    this.#spoken.begin();
    if (this.#run) void call('code:answer', { run: this.#run.id, answer });
  }

  #apply(event: RunEvent): void {
    if (event.kind === 'output') this.#log.write(event.text);
    else if (event.kind === 'notice') this.#say('notice', event.text);
    else if (event.kind === 'show') this.picture = shownPicture(event.rows);
    else if (event.kind === 'error') this.#showError(event);
    else if (event.kind === 'prompt') this.#showPrompt(event.more);
    else if (event.kind === 'entry') {
      this.lastEntry = event.index;
      if (event.index > 0) this.#log.numberLastEntry(event.index);
    } else if (event.kind === 'ask') {
      this.question = event.prompt;
      this.status = `wants ${event.wants}`;
      if (event.wants === 'resume') void this.stepThrough();
    } else {
      this.#say('notice', event.reason);
      this.#run = undefined;
      this.status = 'ready';
    }
    this.#speak(event);
    this.#drawSoon();
  }

  #speak(event: RunEvent): void {
    if (event.kind === 'output') this.#spoken.write(event.text);
    else if (event.kind === 'prompt') this.#spoken.rest(event.more ? 'An empty line ends the block' : 'Ready');
    else if (event.kind === 'ended') this.#spoken.rest('Ready');
    else if (event.kind === 'ask') {
      const isFirstClick = event.wants === 'click' && !this.#hasAskedForClick;
      this.#hasAskedForClick ||= isFirstClick;
      this.#spoken.rest(`${event.prompt} ${isFirstClick ? 'Waiting for a click. F6 goes to the board.' : ''}`);
    }
  }

  #showPrompt(wantsMore: boolean): void {
    this.status = wantsMore ? 'more' : 'ready';
    // A file of definitions shows nothing when it is run, which a beginner takes for a fault.
    const hasShownNothing = !this.picture && this.#log.blocks.length === 1 && this.#log.blocks[0].kind === 'notice';
    if (hasShownNothing) this.#say('notice', 'The file has run. Now call one of its functions at the >>> prompt.');
  }

  #showError(error: ProgramError): void {
    const line = error.frames.at(-1)?.line;
    if (error.type === 'KeyboardInterrupt') return this.#say('notice', line ? `Stopped at line ${line}.` : 'Stopped.');
    this.#spoken.fail(error);
    const lines = splitLines(this.#run?.source ?? '');
    const frames = error.frames.map((frame) => ({ ...frame, text: lines[frame.line - 1]?.trim().slice(0, 300) ?? '' }));
    this.#log.add({
      kind: 'traceback',
      traceback: { ...error, frames },
      entry: frames.length > 0 && !SYNTAX.test(error.type) ? this.lastEntry : undefined,
    });
    if (this.#run?.source === this.file().source) this.errorLine = line;
  }

  #say(kind: 'entry' | 'notice', text: string): void {
    this.#log.add({ kind, text });
    if (kind === 'notice') this.#spoken.write(`\n${text}\n`);
    this.#drawSoon();
  }

  /** However fast the output comes, it is drawn once a frame. */
  #drawSoon(): void {
    if (this.#isDrawDue) return;
    this.#isDrawDue = true;
    requestAnimationFrame(() => {
      this.#isDrawDue = false;
      this.blocks = [...this.#log.blocks];
      this.hasDropped = this.#log.hasDropped;
    });
  }
}
