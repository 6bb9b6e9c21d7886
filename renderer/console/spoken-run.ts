import { explain } from '../../shared/python/explain';
import type { ProgramError } from '../../shared/python/events';

/** A program that has run for this long is said to be running. */
const PATIENCE_MS = 2000;
const MOST_LINES = 10;
const MOST_CHARACTERS = 600;

/**
 * What a screen reader is told of a run. A program can print faster than anybody can listen, so its output is kept
 * until it stops or waits, and only the end of a long output is read.
 */
export class SpokenRun {
  #text = '';
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly say: (text: string) => void) {}

  begin(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.rest('Still running. Control C at the prompt stops it.'), PATIENCE_MS);
  }

  end(): void {
    clearTimeout(this.#timer);
  }

  write(text: string): void {
    // One character more than is ever read shows that there was more.
    this.#text = (this.#text + text).slice(-MOST_CHARACTERS - 1);
  }

  /** Says what was written, and then these words. */
  rest(words: string): void {
    clearTimeout(this.#timer);
    const lines = this.#text.split('\n').filter((line) => line.trim() !== '');
    if (lines.length > MOST_LINES || this.#text.length > MOST_CHARACTERS) this.say('The output ends with:');
    this.say(lines.slice(-MOST_LINES).join('; '));
    this.say(words);
    this.#text = '';
  }

  fail(error: ProgramError): void {
    const line = error.frames.at(-1)?.line;
    const place = line ? ` on line ${line}` : '';
    this.rest(`${error.type}${place}: ${error.message.slice(0, MOST_CHARACTERS)}. ${explain(error) ?? ''}`);
  }
}
