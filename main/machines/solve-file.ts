import { InputError } from '../../shared/input-error';
import { type MachineAnswer, combined, type Total } from '../../shared/machines/answer';
import type { Machine, MachinePart } from '../../shared/machines/machine';
import { EXAMPLE_MACHINE, MachineReader } from '../../shared/machines/machine-text';
import type { FileProgress } from '../../shared/machines/file-progress';
import { solveOnEveryCore } from './every-core';
import { solveQuickly, solveWithin } from './time-limit';

/** Where a machine is: its place among the machines, from 0; its line, from 1; and that line's offset in the text. */
export interface MachineLocation {
  readonly index: number;
  readonly line: number;
  readonly offset: number;
}

export interface FileOptions {
  parts: readonly MachinePart[];
  /** Shared by all the long searches of the file. Machines that take only milliseconds are always solved. */
  timeLimitMs: number;
  /** Called once for each machine and part. Long searches come last, out of order. */
  onAnswer?: (location: MachineLocation, part: MachinePart, answer: MachineAnswer, wasLong: boolean) => void;
  onProgress?: (progress: FileProgress) => void;
}

export interface FileResult {
  machines: number;
  totals: Record<MachinePart, Total>;
}

interface LongSearch {
  location: MachineLocation;
  part: MachinePart;
  answer: MachineAnswer;
}

export const FILE_TIME_LIMIT_SECONDS = 60;

const MACHINES_BETWEEN_REPORTS = 1024;
/** Every long search gets this much before any gets more, so that one hopeless machine cannot starve the rest. */
const FIRST_TURN_MS = 200;

/** Solves every machine in a text. The whole text is read, and any bad line refused, before a long search starts. */
export function solveFile(text: string, options: FileOptions): FileResult {
  const { parts, onAnswer, onProgress } = options;
  const sums = { lights: new Sum(), counters: new Sum() };
  const long: LongSearch[] = [];
  const reader = new MachineReader(text);
  let index = 0;
  for (let machine = reader.next(); machine; machine = reader.next(), index++) {
    const location = { index, line: reader.line, offset: reader.lineStart };
    const putOff = long.length;
    for (const part of parts) {
      const answer = solveQuickly(machine, part);
      if (answer.kind === 'unproved') {
        long.push({ location, part, answer });
      } else {
        (part === 'lights' ? sums.lights : sums.counters).add(answer);
        onAnswer?.(location, part, answer, false);
      }
    }
    if ((index + 1) % MACHINES_BETWEEN_REPORTS === 0 || long.length > putOff) {
      onProgress?.({ kind: 'reading', machines: index + 1, share: location.offset / text.length });
    }
  }
  if (index === 0) throw new InputError(`There are no machines here. One looks like ${EXAMPLE_MACHINE}`);

  if (long.length > 0) shareTime(text, long, options);
  for (const { location, part, answer } of long) {
    sums[part].add(answer);
    onAnswer?.(location, part, answer, true);
  }
  return { machines: index, totals: { lights: sums.lights.total, counters: sums.counters.total } };
}

export function machineAt(text: string, offset: number): Machine {
  const machine = new MachineReader(text, offset).next();
  if (!machine) throw new Error(`No machine starts at offset ${offset}.`);
  return machine;
}

/** Gives each search a short turn, then an equal share of what is left, and again if that left enough to matter. */
function shareTime(text: string, searches: LongSearch[], { timeLimitMs, onProgress }: FileOptions): void {
  const start = performance.now();
  const turns = new Map(searches.map((search) => [search, 0]));
  for (let cap = FIRST_TURN_MS, again = true; again; cap = Infinity) {
    again = false;
    let waiting = turns.size;
    for (const [search, lastTurn] of turns) {
      const turn = Math.min(cap, (start + timeLimitMs - performance.now()) / waiting--);
      // A search starts over each turn, so a turn no longer than its last would learn nothing.
      if (turn <= lastTurn) continue;
      const { location, part } = search;
      // Other threads would hardly have started before a short turn was over.
      const solve = turn > FIRST_TURN_MS ? solveOnEveryCore : solveWithin;
      const found = solve({ machine: machineAt(text, location.offset), part, limitMs: turn }, () => {
        const share = (performance.now() - start) / timeLimitMs;
        onProgress?.({ kind: 'searching', line: location.line, part, left: turns.size, share });
      });
      search.answer = combined(search.answer, found);
      if (search.answer.kind === 'unproved') turns.set(search, turn);
      else turns.delete(search);
      again = true;
    }
  }
}

class Sum {
  private carried = 0n;
  /** Added up as a double while that is exact, which is quicker. One machine's count is under 2^46. */
  private recent = 0;
  private unreachable = 0;
  private unproved = 0;

  add(answer: MachineAnswer): void {
    if (answer.kind === 'fewest') this.recent += answer.count;
    else this[answer.kind]++;
    if (this.recent < 2 ** 52) return;
    this.carried += BigInt(this.recent);
    this.recent = 0;
  }

  get total(): Total {
    if (this.unreachable > 0) return { kind: 'unreachable', machines: this.unreachable };
    if (this.unproved > 0) return { kind: 'unproved', machines: this.unproved };
    return { kind: 'fewest', count: this.carried + BigInt(this.recent) };
  }
}
