import type { Board } from './board';
import { BoardBuilder, lightSpelled, quoted } from './board-builder';

/** Space, a comment, a line continuation, or one of the shell's prompts. */
const FILLER = /[\s\u200b]+|#[^\r\n]*|\\(?=[\r\n])|>>>|\.\.\./y;
const ASSIGNMENT = /[A-Za-z_]\w*\s*=/y;
const CALL = /[A-Za-z_][\w.]*\s*\(/y;
const WORD = /[^\s,[\]()#]+/y;

/** Reads `[0, 1]` or `[[0, 1], [1, 1]]`, perhaps after `L =` or inside `show( )`. Its first row is row 0. */
export class ListReader {
  readonly #board: BoardBuilder;
  #at = 0;

  constructor(
    private readonly text: string,
    largestSide: number,
  ) {
    this.#board = new BoardBuilder(text, largestSide);
  }

  read(): Board {
    this.#take(ASSIGNMENT);
    const inCall = this.#take(CALL) !== undefined;
    this.#expect('[', 'a list, such as [0, 1, 1]');
    if (this.#peek() === '[') this.#readItems(() => this.#readNestedRow());
    else this.#readRow(this.text.lastIndexOf('[', this.#at));
    if (inCall) this.#expect(')', '")" after the list');
    if (this.#peek() !== undefined) throw this.#unexpected('nothing more after the list');
    return this.#board.finish('bottom');
  }

  #readNestedRow(): void {
    this.#expect('[', 'a row in brackets, such as [0, 1, 1]');
    this.#readRow(this.#at - 1);
  }

  #readRow(start: number): void {
    this.#readItems(() => this.#readLight());
    this.#board.endRow(start);
  }

  /** Reads up to and past the closing bracket. */
  #readItems(readItem: () => void): void {
    while (this.#peek() !== ']') {
      if (this.#peek() === undefined) throw this.#unexpected('"]" to close the list');
      readItem();
      if (this.#peek() !== ']') this.#expect(',', 'a comma or "]"');
    }
    this.#at++;
  }

  #readLight(): void {
    const start = this.#at;
    const word = this.#take(WORD);
    if (word === undefined) throw this.#unexpected('a light, 0 or 1');
    const light = lightSpelled(word);
    if (light === undefined) throw this.#board.error(`${quoted(word)} is not a light. A light is 0 or 1.`, start);
    this.#board.add(light, start);
  }

  /** The next character that means something. */
  #peek(): string | undefined {
    for (;;) {
      const char: string | undefined = this.text[this.#at];
      if (char === undefined || '01,[]'.includes(char)) return char;
      FILLER.lastIndex = this.#at;
      if (!FILLER.test(this.text)) return char;
      this.#at = FILLER.lastIndex;
    }
  }

  #take(pattern: RegExp): string | undefined {
    this.#peek();
    const start = (pattern.lastIndex = this.#at);
    if (!pattern.test(this.text)) return undefined;
    this.#at = pattern.lastIndex;
    return this.text.slice(start, this.#at);
  }

  #expect(char: string, description: string): void {
    if (this.#peek() !== char) throw this.#unexpected(description);
    this.#at++;
  }

  #unexpected(description: string): Error {
    const start = this.#at;
    const next = this.#peek();
    const found = next === undefined ? 'the text ends' : `found ${quoted(this.#take(WORD) ?? next)}`;
    return this.#board.error(`Expected ${description}, but ${found}.`, start);
  }
}
