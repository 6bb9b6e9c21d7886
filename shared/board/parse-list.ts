import type { Board } from './board';
import { BoardBuilder, lightSpelled, quoted } from './board-builder';

/** Space, a comment, a line continuation, or one of the shell's prompts. */
const FILLER = /[\s\u200b]+|#[^\r\n]*|\\(?=[\r\n])|>>>|\.\.\./y;
const DTYPE = /,\s*dtype=[\w.]+/y;
const ASSIGNMENT = /[A-Za-z_]\w*\s*=/y;
const CALL = /[A-Za-z_][\w.]*\s*\(/y;
const WORD = /[^\s,[\]()#]+/y;

/**
 * Reads `[0, 1]` or `[[0, 1], [1, 1]]`, perhaps after `L =` or inside `show( )`. Its first row is row 0.
 * numpy prints the same with no commas at all.
 */
export class ListReader {
  readonly #board: BoardBuilder;
  #at: number;
  /** Known after the first two items. */
  #hasCommas: boolean | undefined;
  /** Where `...` was first taken for the shell's prompt. */
  #firstDots: number | undefined;

  constructor(
    private readonly text: string,
    from: number,
    largestSide: number,
  ) {
    this.#at = from;
    this.#board = new BoardBuilder(text, largestSide);
  }

  read(): Board {
    this.#take(ASSIGNMENT);
    const inCall = this.#take(CALL) !== undefined;
    this.#expect('[', 'a list, such as [0, 1, 1]');
    const isNested = this.#peek() === '[';
    if (isNested) this.#readItems(() => this.#readNestedRow());
    else this.#readRow(this.text.lastIndexOf('[', this.#at));
    if (this.#hasCommas === false) this.#refuseDots();
    if (inCall) {
      this.#take(DTYPE);
      this.#expect(')', '")" after the list');
    }
    if (!isNested) this.#refuseAnotherList();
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
      if (this.#peek() === ',' && this.text.endsWith('...', this.#at)) this.#refuseDots();
      readItem();
      const next = this.#peek();
      if (next === ']') break;
      if (next === undefined || (this.#hasCommas ??= next === ',')) this.#expect(',', 'a comma or "]"');
      else if (next === ',')
        throw this.#board.error(
          'This list has commas between only some of its items. Put one between all of them.',
          this.#at,
        );
    }
    this.#at++;
  }

  #refuseDots(): void {
    if (this.#firstDots === undefined) return;
    throw this.#board.error(
      '"..." stands for lights that were left out. Print the whole board, as with print(L.tolist()).',
      this.#firstDots,
    );
  }

  #refuseAnotherList(): void {
    if (this.#take(/,?\s*(?=\[)/y) === undefined) return;
    throw this.#board.error(
      'Each row is a list of its own, which does not say whether the first is the top row or the bottom one. ' +
        'If it is row 0, at the bottom, write one list of rows: [[0, 1], [1, 1]]. If it is the top row, delete the brackets.',
      this.#at,
    );
  }

  #readLight(): void {
    const start = this.#at;
    const word = this.#take(WORD);
    if (word === undefined) throw this.#unexpected('a light, 0 or 1');
    // numpy writes 1.0 as "1.".
    const light = lightSpelled(word.length === 2 && word[1] === '.' ? word[0] : word);
    if (light === undefined) throw this.#board.error(`${quoted(word)} is not a light. A light is 0 or 1.`, start);
    this.#board.add(light, start);
  }

  /** The next character that means something. */
  #peek(): string | undefined {
    for (;;) {
      const char: string | undefined = this.text[this.#at];
      // A large list is millions of these, which a pattern would be slow to tell apart.
      if (char === undefined || char === '0' || char === '1' || char === ',') return char;
      if (char === ' ') {
        this.#at++;
        continue;
      }
      FILLER.lastIndex = this.#at;
      if (!FILLER.test(this.text)) return char;
      if (char === '.') this.#firstDots ??= this.#at;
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
