import { InputError, type Place } from '../input-error';
import { codePointName } from '../text/code-point';
import { counted } from '../text/plural';
import type { Board } from './board';

/** The ways in which Python, numpy, JSON and spreadsheets spell a light. */
const SPELLINGS = /^(?:(0(?:\.0+)?(?:e\+0+)?|false)|1(?:\.0+)?(?:e\+0+)?|true)$/i;

export function lightSpelled(word: string): 0 | 1 | undefined {
  if (word === '0') return 0;
  if (word === '1') return 1;
  const match = SPELLINGS.exec(word);
  return match ? (match[1] ? 0 : 1) : undefined;
}

/** A piece of someone's text, short enough for a message, and with a name for any character that would not show. */
export function quoted(word: string): string {
  const short = word.length > 20 ? `${word.slice(0, 20)}…` : word;
  return `"${short.replace(/[\p{Cc}\p{Cf}]/gu, codePointName)}"`;
}

/** Collects a board's lights as a text is read, and holds it to a rectangle within the limit. */
export class BoardBuilder {
  readonly #rows: Uint8Array[] = [];
  readonly #row: Uint8Array;
  #length = 0;

  constructor(
    private readonly text: string,
    readonly largestSide: number,
  ) {
    this.#row = new Uint8Array(largestSide);
  }

  add(light: number, offset: number): void {
    if (this.#length === this.largestSide) throw this.#tooLarge('This row is too long', offset);
    this.#row[this.#length++] = light;
  }

  /** Ends the row that began at `offset`. */
  endRow(offset: number): void {
    const width = this.#rows[0]?.length ?? this.#length;
    if (this.#length === 0) throw this.error('This row is empty. A row needs at least one light.', offset);
    if (this.#length !== width) {
      const lengths = `This row has ${counted(this.#length, 'light')}, but the first has ${width}.`;
      throw this.error(`${lengths} Every row must be the same length.`, offset);
    }
    if (this.#rows.length === this.largestSide) throw this.#tooLarge('There are too many rows', offset);
    this.#rows.push(this.#row.slice(0, width));
    this.#length = 0;
  }

  finish(firstRowIs: 'bottom' | 'top'): Board {
    if (this.#rows.length === 0) throw new InputError('There is no board here. Try a list such as [0, 1, 1].');
    const rows = firstRowIs === 'bottom' ? this.#rows : this.#rows.toReversed();
    const width = rows[0].length;
    const lights = new Uint8Array(width * rows.length);
    rows.forEach((row, y) => lights.set(row, y * width));
    return { width, height: rows.length, lights };
  }

  error(reason: string, offset: number): InputError {
    return new InputError(reason, this.#placeOf(offset));
  }

  #tooLarge(what: string, offset: number): InputError {
    return this.error(`${what}: the limit here is ${this.largestSide}x${this.largestSide} lights.`, offset);
  }

  #placeOf(offset: number): Place {
    const place = { line: 1, column: offset + 1 };
    for (const lineEnd of this.text.slice(0, offset).matchAll(/\r\n|\r|\n/g)) {
      place.line++;
      place.column = offset - (lineEnd.index + lineEnd[0].length) + 1;
    }
    return place;
  }
}
