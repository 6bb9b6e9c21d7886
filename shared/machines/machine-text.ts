import { InputError } from '../input-error';
import { LIMITS } from '../limits';
import { counted, grouped } from '../text/plural';
import {
  CLOSE_BUTTON,
  CLOSE_LIGHTS,
  CLOSE_TARGETS,
  COMMA,
  DOT,
  HASH,
  isDigit,
  LINE_FEED,
  OPEN_BUTTON,
  OPEN_LIGHTS,
  OPEN_TARGETS,
  RETURN,
  SPACE,
  ZERO,
} from './character-codes';
import type { Button, Machine } from './machine';
import { PlainLine } from './plain-line';
import { codePointName } from '../text/code-point';

export const EXAMPLE_MACHINE = '[##.#] (0,2) (1,3) (0,1,2) (1,2) (1) {5,8,6,3}';

export function makeMachineText({ lights, buttons, targets }: Machine): string {
  const pattern = lights.map((light) => (light ? '#' : '.')).join('');
  return [`[${pattern}]`, ...buttons.map((wires) => `(${wires.join(',')})`), `{${targets.join(',')}}`].join(' ');
}

/** Reads a text that holds exactly one machine. */
export function parseMachine(text: string): Machine {
  const reader = new MachineReader(text);
  const machine = reader.next();
  if (!machine) throw new InputError(`There is no machine here. One looks like ${EXAMPLE_MACHINE}`);
  if (reader.next()) throw new InputError('Give one machine only.', { line: reader.line, column: 1 });
  return machine;
}

/** Stands for the end of the text. */
const END = -1;

/** Tabs, and what web pages, word processors and joined files leave behind: odd spaces, marks, the DOS end of file. */
// eslint-disable-next-line no-control-regex
const BLANK = /[\t\f\v\x1a\u00a0\u2000-\u200f\u202f\u2060\u3000\ufeff]/;

/** Whether a line is a comment. `#.] (0) {1,1}` is none: it is a machine that has lost its first bracket. */
const isComment = (line: string): boolean => /^\s*(?:\/\/|#(?![#.\s]*[\](]))/.test(line);

/** A title has a word, and no piece of a machine: a damaged machine that was skipped would make the totals wrong. */
const isTitle = (line: string): boolean => /\p{L}{2}/u.test(line) && !/\[\s*[.#]|[.#]\s*\]|\{\s*\d|\d\s*\}/.test(line);

const REST_OF_LINE = /[^\r\n]*/y;

/**
 * Reads a text a machine at a time, so that a large file is never held as objects. It skips blank lines, comments,
 * and a title above the first machine.
 */
export class MachineReader {
  /** The line of the machine last read, counted from 1. */
  line = 1;
  /** Where that line starts in the text. A reader made with this offset reads the machine again. */
  lineStart = 0;
  private at = 0;
  /** The character at `at`, read once. */
  private code = END;
  private mayHaveTitle: boolean;
  private readonly plain: PlainLine;

  constructor(
    private readonly text: string,
    offset = 0,
  ) {
    this.plain = new PlainLine(text);
    this.mayHaveTitle = offset === 0;
    this.lineStart = offset;
    this.at = offset - 1;
    this.advance();
  }

  /** The next machine, or nothing at the end of the text. */
  next(): Machine | undefined {
    if (this.skipBlankLines() !== OPEN_LIGHTS && !this.skipRemarks()) return undefined;
    this.mayHaveTitle = false;
    const machine = this.readPlainly() ?? this.readInFull();
    const after = this.peek();
    if (after !== LINE_FEED && after !== RETURN && after !== END && !isComment(this.restOfLine))
      this.expected('the end of the line');
    return machine;
  }

  private readPlainly(): Machine | undefined {
    const machine = this.code === OPEN_LIGHTS ? this.plain.read(this.at) : undefined;
    if (!machine) return undefined;
    this.at = this.plain.end - 1;
    this.advance();
    return machine;
  }

  private readInFull(): Machine {
    const lights = this.readLights();
    const buttons: Button[] = [];
    while (this.peek() === OPEN_BUTTON) {
      if (buttons.length === LIMITS.machineButtons) this.fail(`The limit is ${LIMITS.machineButtons} buttons.`);
      buttons.push(this.readButton(lights.length));
    }
    return { lights, buttons, targets: this.readTargets(lights.length) };
  }

  /** Moves past comments and a title, and says whether anything follows them. */
  private skipRemarks(): boolean {
    let title: { line: number; lineStart: number; at: number } | undefined;
    while (this.skipBlankLines() !== END) {
      const line = this.restOfLine;
      if (!isComment(line)) {
        if (!this.mayHaveTitle || !isTitle(line)) return true;
        title ??= { line: this.line, lineStart: this.lineStart, at: this.at };
      }
      this.at += line.length - 1;
      this.advance();
    }
    if (!title) return false;
    // Words with no machine under them were meant as one.
    Object.assign(this, title, { code: this.text.charCodeAt(title.at) });
    return true;
  }

  private get restOfLine(): string {
    REST_OF_LINE.lastIndex = this.at;
    return REST_OF_LINE.exec(this.text)?.[0] ?? '';
  }

  private readLights(): number[] {
    if (this.peek() !== OPEN_LIGHTS) this.expected('"[" to start the lights');
    this.advance();
    const lights: number[] = [];
    for (let code = this.peek(); code === DOT || code === HASH; code = this.peek()) {
      if (lights.length === LIMITS.machineCounters) {
        this.fail(`The limit is ${LIMITS.machineCounters} lights and counters.`);
      }
      lights.push(code === HASH ? 1 : 0);
      this.advance();
    }
    if (lights.length === 0) this.expected('a light, "." or "#"');
    if (this.peek() !== CLOSE_LIGHTS) this.expected('".", "#" or "]"');
    this.advance();
    return lights;
  }

  private readButton(size: number): Button {
    this.advance();
    const wires: number[] = [];
    if (this.peek() !== CLOSE_BUTTON) {
      let highest = -1;
      do {
        this.peek();
        const start = this.at;
        const light = this.readNumber('the number of a light');
        if (light >= size) this.fail(`There is no such light: they are numbered 0 to ${size - 1}.`, start);
        if (light > highest) highest = light;
        else if (wires.includes(light)) this.fail(`This button lists light ${light} twice.`, start);
        wires.push(light);
      } while (this.takeComma());
      if (this.peek() !== CLOSE_BUTTON) this.expected('"," or ")"');
    }
    this.advance();
    return wires;
  }

  private readTargets(size: number): number[] {
    if (this.peek() !== OPEN_TARGETS) this.expected('a button in "( )" or the targets in "{ }"');
    const open = this.at;
    this.advance();
    const targets: number[] = [];
    do {
      this.peek();
      const start = this.at;
      if (targets.length === LIMITS.machineCounters) this.fail(`The limit is ${LIMITS.machineCounters} counters.`);
      const target = this.readNumber('a target, a whole number from 0 up');
      if (target > LIMITS.machineTarget) {
        this.fail(`The limit for a target is 10^12 (${grouped(LIMITS.machineTarget)}).`, start);
      }
      targets.push(target);
    } while (this.takeComma());
    if (this.peek() !== CLOSE_TARGETS) this.expected('"," or "}"');
    if (targets.length !== size) {
      this.fail(`This machine has ${counted(size, 'light')} but ${counted(targets.length, 'target')}.`, open);
    }
    this.advance();
    return targets;
  }

  private readNumber(what: string): number {
    if (!isDigit(this.code)) this.expected(what);
    let value = 0;
    do {
      value = value * 10 + (this.code - ZERO);
      this.advance();
    } while (isDigit(this.code));
    return value;
  }

  private takeComma(): boolean {
    if (this.peek() !== COMMA) return false;
    this.advance();
    return true;
  }

  private advance(): void {
    const { text } = this;
    this.code = ++this.at < text.length ? text.charCodeAt(this.at) : END;
  }

  /** Moves to the next character of the line that is not blank, and gives its code. */
  private peek(): number {
    const { code } = this;
    return code > SPACE && code <= CLOSE_TARGETS ? code : this.skipBlanks();
  }

  private skipBlanks(): number {
    for (; ; this.advance()) {
      const { code } = this;
      if (code === SPACE) continue;
      const plain = (code > SPACE && code <= CLOSE_TARGETS) || code === LINE_FEED || code === END;
      if (plain || !BLANK.test(this.text[this.at])) return code;
    }
  }

  private skipBlankLines(): number {
    for (let code = this.peek(); ; code = this.peek()) {
      if (code !== LINE_FEED && code !== RETURN) return code;
      this.advance();
      if (code === RETURN && this.code === LINE_FEED) this.advance();
      this.line++;
      this.lineStart = this.at;
    }
  }

  private expected(what: string): never {
    const code = this.text.codePointAt(this.at) ?? END;
    if (code === END || code === LINE_FEED || code === RETURN) this.fail(`Expected ${what}, but the line ends.`);
    const character = String.fromCodePoint(code);
    this.fail(
      `Expected ${what}, but found ${/[\p{C}\p{Z}]/u.test(character) ? codePointName(character) : `"${character}"`}.`,
    );
  }

  private fail(reason: string, at = this.at): never {
    throw new InputError(reason, { line: this.line, column: at - this.lineStart + 1 });
  }
}
