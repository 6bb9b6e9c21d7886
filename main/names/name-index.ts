// Says whether a word, or a run of words, is somebody's name. All that it holds is folded and run together.
import { folded } from '../../shared/grading/fold';
import { LABEL_WORDS, SENTENCE_WORDS } from './ordinary-words';
import type { KnownNames } from './known-names';

/** Scripts that put no space around a name. */
const UNSPACED = /^[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hangul}\p{sc=Thai}ー]{2,}$/u;
const MOST_PARTS = 6;
/** A part this long is looked for inside other words too: `xxlovelace`. */
const LONG_PART = 5;
const LONGEST_WORD = 60;

const partsOf = (name: string): string[] => folded(name).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
/** Shorter numbers, and round ones, are in every program. */
const isTelling = (part: string): boolean => (/^\d+$/.test(part) ? part.length > 2 && !part.endsWith('00') : true);

export class NameIndex {
  /** Whole names, any two parts of one, and logins. Each has its alias, if it is the whole name of only one student. */
  readonly #wholes = new Map<string, string | undefined>();
  readonly #parts = new Set<string>();
  /** What may be a part, of a name that came run together as Canvas's `doejane` does. */
  readonly #guesses = new Set<string>();
  #runTogether = '';
  #allParts: string | undefined;
  /** Finds the names that are written with no space around them. */
  readonly unspaced: RegExp;

  constructor(
    { people, ids }: KnownNames,
    private readonly ordinary: ReadonlySet<string>,
  ) {
    for (const { names, alias } of people) {
      const spellings = names.map(partsOf);
      for (const parts of spellings) this.#add(parts.slice(0, MOST_PARTS), alias);
      if (spellings.every((parts) => parts.length === 1)) this.#guessAt(spellings[0][0]);
    }
    for (const id of ids) {
      const login = partsOf(id.split('@')[0]).join('');
      if (login.length < 2 || !isTelling(login)) continue;
      this.#parts.add(login);
      if (!this.#wholes.has(login)) this.#wholes.set(login, undefined);
    }
    const all = [...this.#wholes.keys(), ...this.#parts, ...this.#guesses].map((name) => name.normalize());
    const unspaced = all.filter((name) => UNSPACED.test(name)).sort((a, b) => b.length - a.length);
    this.unspaced = new RegExp(unspaced.join('|') || '(?!)', 'gu');
  }

  /** Whether several words, already folded and run together, are a name. */
  isWhole(joined: string): boolean {
    return this.#wholes.has(joined);
  }

  aliasOf(joined: string): string | undefined {
    return this.#wholes.get(joined);
  }

  isPart(word: string): boolean {
    return this.#parts.has(word);
  }

  startsName(word: string): boolean {
    this.#allParts ??= ` ${[...this.#parts, ...this.#guesses].join(' ')}`;
    return word.length > 2 && !this.ordinary.has(word) && this.#allParts.includes(` ${word}`);
  }

  /** `word` is folded. An ordinary word is a name only where it `standsOut`, by its capital or by its place. */
  isName(word: string, standsOut: boolean): boolean {
    const isOrdinary = this.ordinary.has(word);
    if (isOrdinary && !standsOut) return false;
    if (this.#parts.has(word) || (this.#wholes.has(word) && !LABEL_WORDS.has(word))) return true;
    if (SENTENCE_WORDS.has(word) || LABEL_WORDS.has(word)) return false;
    if (this.#guesses.has(word) && (standsOut || word.length > 2)) return true;
    if (isOrdinary || /^\d/.test(word)) return false;
    return (standsOut && word.length > 3 && this.#runTogether.includes(word)) || this.#holdsPart(word);
  }

  /** `jdoe`, `doej`, `janes`, and a long part anywhere. */
  #holdsPart(word: string): boolean {
    const isOwn = (part: string): boolean => this.#parts.has(part) && !this.ordinary.has(part);
    if (word.length > 3 && (isOwn(word.slice(1)) || isOwn(word.slice(0, -1)))) return true;
    for (let from = 0; from < Math.min(word.length, LONGEST_WORD); from++) {
      for (let to = from + LONG_PART; to <= Math.min(word.length, LONGEST_WORD); to++) {
        if (isOwn(word.slice(from, to))) return true;
      }
    }
    return false;
  }

  #add(parts: string[], alias: string | undefined): void {
    for (const part of parts) {
      const isWord = part.length > 1 || /\p{Lo}/u.test(part);
      if (isWord && isTelling(part) && !LABEL_WORDS.has(part)) this.#parts.add(part);
    }
    const rotations = parts.map((_, at) => [...parts.slice(at), ...parts.slice(0, at)].join(''));
    for (const whole of rotations.filter((name) => /\p{L}/u.test(name) && name.length > 1)) {
      const isShared = this.#wholes.has(whole) && this.#wholes.get(whole) !== alias;
      this.#wholes.set(whole, isShared ? undefined : alias);
    }
    for (const pair of parts.flatMap((a, at) => parts.filter((_, other) => other !== at).map((b) => a + b))) {
      if (!this.#wholes.has(pair) && /\p{L}/u.test(pair)) this.#wholes.set(pair, undefined);
    }
  }

  #guessAt(name: string): void {
    const letters = [...name.normalize().replace(/\d+/g, '')];
    const least = UNSPACED.test(letters.join('')) ? 1 : 2;
    this.#runTogether += ` ${folded(letters.join(''))}`;
    this.#guesses.add(folded(letters.join('')));
    for (let at = least; at <= letters.length - least; at++) {
      for (const part of [letters.slice(0, at), letters.slice(at)]) this.#guesses.add(folded(part.join('')));
    }
  }
}
