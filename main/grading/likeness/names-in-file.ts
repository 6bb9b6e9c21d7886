// Finds students' names in a file's comments and strings. Many names are also words, so it takes a whole name, and
// takes a name of one word only where the file is signed.
import { folded } from '../../../shared/grading/fold';
import type { Token } from './fingerprints';

/** A line that says whose work it is, and so holds little but names. */
const SIGNED = /(?<!\p{L})(names?|name\(s\)|authors?|students?|partners?|group|team)\s*[:=-]/iu;
/** A line that may say who worked together. */
const CREDITED = /(?<!\p{L})(by|with|partners?)(?!\p{L})/iu;
const LONGEST_NAME = 4;

const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** A name run together from each of its words in turn, so that `Jane Doe` meets `Doe, Jane` and Canvas's `doejane`. */
const rotationsOf = (words: string[]): string[] =>
  words.map((_, at) => folded([...words.slice(at), ...words.slice(0, at)].join('')));

/** With its middle names, and without. */
function spellingsOf(name: string): string[] {
  const [family, given] = name.split(',').map(wordsOf);
  const short = given
    ? [...family, ...given.slice(0, 1)]
    : family.filter((_, at) => at === 0 || at === family.length - 1);
  return [...rotationsOf(wordsOf(name)), ...rotationsOf(short)].filter((spelling) => /\p{L}.|.\p{L}/u.test(spelling));
}

/** Where a file says who somebody is. */
export interface Mention {
  line: number;
  /** It has their e-mail address, and not their name. */
  isAddress?: boolean;
}

export class NameFinder {
  readonly #keyByLogin = new Map<string, string>();
  readonly #keysBySpelling = new Map<string, string[]>();

  constructor(students: readonly { key: string; name: string; login?: string }[]) {
    for (const { key, name, login } of students) {
      if (login) this.#keyByLogin.set(login.toLowerCase(), key);
      for (const spelling of new Set(spellingsOf(name))) {
        this.#keysBySpelling.set(spelling, [...(this.#keysBySpelling.get(spelling) ?? []), key]);
      }
    }
  }

  /** The first line that names each student, by their key. A name that one of the `owners` has too is theirs. */
  namedIn(prose: Token[], owners: readonly string[]): Map<string, Mention> {
    const named = new Map<string, Mention>();
    for (const { text, line } of prose) {
      const [words, isSigned] = [wordsOf(text), SIGNED.test(text)];
      const runs = runsOf(words.length)
        .filter(({ from, to }) => isSigned || looksLikeName(words.slice(from, to)))
        .map((run) => ({ ...run, keys: this.#keysOf(words.slice(run.from, run.to)) }))
        .filter(({ keys }) => keys.length > 0);
      // Mary Ann Lee does not name Ann Lee, and a student called `ada` is not named by another's surname.
      const own = runs.filter(({ keys }) => keys.some((key) => owners.includes(key)));
      const others = runs.filter(({ from, to }) => own.every((run) => to <= run.from || from >= run.to));
      for (const key of others.flatMap(({ keys }) => keys)) if (!named.has(key)) named.set(key, { line });
      for (const key of this.#addressedIn(text)) {
        if (!named.has(key) && !owners.includes(key)) named.set(key, { line, isAddress: true });
      }
    }
    return named;
  }

  /** A login is a whole address or the part before its @. Alone it may be an ordinary word, so that does not count. */
  #addressedIn(text: string): string[] {
    const addresses = text.split(/[^\w.@+-]+/).filter((word) => word.includes('@'));
    return addresses.flatMap((written) => {
      const address = written.toLowerCase().replace(/\.$/, '');
      return this.#keyByLogin.get(address) ?? this.#keyByLogin.get(address.split('@')[0]) ?? [];
    });
  }

  #keysOf(words: string[]): string[] {
    return rotationsOf(words).flatMap((spelling) => this.#keysBySpelling.get(spelling) ?? []);
  }
}

/** Every run of words that is short enough to be a name. */
function runsOf(words: number): { from: number; to: number }[] {
  const runs = [];
  for (let from = 0; from < words; from++) {
    for (let to = from + 1; to <= Math.min(words, from + LONGEST_NAME); to++) runs.push({ from, to });
  }
  return runs;
}

/** Several words that start and end with a capital, or any that are in a script with no capitals. */
const looksLikeName = (words: string[]): boolean =>
  words.length > 1
    ? [words[0], words[words.length - 1]].every((word) => /^[\p{Lu}\p{Lo}]/u.test(word))
    : /^\p{Lo}/u.test(words[0]);

/** Whether a file is signed with a part of another's name that is not its owner's too: `# Names: Ada and Bo`. */
export function namesPartner(prose: Token[], owner: string, other: string): boolean {
  const signed = prose
    .filter(({ text }) => SIGNED.test(text) || CREDITED.test(text))
    .flatMap(({ text }) => wordsOf(folded(text)));
  return signed.some((word) => isPartOf(other, word) && !isPartOf(owner, word));
}

function isPartOf(name: string, word: string): boolean {
  const parts = wordsOf(folded(name));
  // Canvas runs a name together, with the given name last.
  return word.length > 1 && (parts.length === 1 ? parts[0].endsWith(word) : parts.includes(word));
}
