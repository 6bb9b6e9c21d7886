// What is left of a Python file when its names, its layout and the order of its functions are taken away.
import { WinnowFilter } from '@dodona/dolos-core';
import { parser } from '@lezer/python';
import { folded } from '../../../shared/grading/fold';

/** The lines that each fingerprint was taken from, counted from 1. */
export type Fingerprints = Map<number, number[]>;

export interface Token {
  text: string;
  line: number;
}

export interface Fingerprinted {
  code: Fingerprints;
  /** Of the words in its comments and strings. */
  wording: Fingerprints;
  /** Each line of a comment or a string, as it was written. */
  prose: Token[];
}

/** Any run of 12 tokens that two files share gives them a fingerprint in common, and none shorter than 10 does. */
const CODE = { length: 10, window: 3 };
const WORDING = { length: 4, window: 1 };

/** The names that a student cannot change. */
const FIXED_NAMES = new Set(
  `abs all any bool choice deepcopy enumerate filter input int len list map max min print randint random randrange range
   raw_input reversed set show sleep sorted sqinput sqinput2 str sum time xrange zip`.split(/\s+/),
);
const STRINGS = new Set(['String', 'FormatString', 'ContinuedString']);

export function fingerprinted(source: string): Fingerprinted {
  const { passages, prose } = tokensOf(source.replace(/\r\n?/g, '\n'));
  const sentences = prose.map(({ text, line }) => wordsIn(folded(text)).map((word) => ({ text: word, line })));
  return { code: fingerprintsOf(passages, CODE), wording: fingerprintsOf(sentences, WORDING), prose };
}

/** Chinese and Japanese have no spaces, so there two characters stand for a word. */
const wordsIn = (text: string): string[] =>
  text.match(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]{1,2}|[\p{L}\p{M}\p{N}]+/gu) ?? [];

function fingerprintsOf(passages: Token[][], { length, window }: typeof CODE): Fingerprints {
  const filter = new WinnowFilter(length, window);
  const found: Fingerprints = new Map();
  for (const tokens of passages) {
    for (const { hash, start, stop } of filter.fingerprints(tokens.map(({ text }) => text))) {
      const lines = found.get(hash) ?? [];
      for (const { line } of tokens.slice(start, stop + 1)) if (line !== lines.at(-1)) lines.push(line);
      found.set(hash, lines);
    }
  }
  return found;
}

/** Each statement at the top of the file is a passage of its own, so no fingerprint depends on their order. */
function tokensOf(source: string): { passages: Token[][]; prose: Token[] } {
  const passages: Token[][] = [];
  const prose: Token[] = [];
  const lineAt = lineCounter(source);
  let parameters: string[] = [];

  // The parser reads Python 2 as well, and carries on after a syntax error.
  parser.parse(source).iterate({
    enter({ name, from, to, node }) {
      const { parent } = node;
      if (!parent) return true;
      if (!parent.parent) [parameters, passages[passages.length]] = [[], []];
      const isProse = name === 'Comment' || STRINGS.has(name);
      if (!isProse && node.firstChild) return name !== 'ImportStatement';

      const [text, line] = [source.slice(from, to), lineAt(from)];
      const add = (token: string): void => void passages[passages.length - 1].push({ text: token, line });
      if (isProse) {
        text.split('\n').forEach((part, below) => prose.push({ text: part, line: line + below }));
        if (name !== 'Comment' && parent.name !== 'ExpressionStatement') add('""');
      } else if (name === 'VariableName' && !FIXED_NAMES.has(text)) {
        // A parameter goes by its place, which survives renaming and still tells `L[i][j]` from `L[j][i]`.
        if (parent.name === 'ParamList') parameters.push(text);
        add(`name${parameters.indexOf(text)}`);
      } else if (text.trim() && text !== '(' && text !== ')') add(text);
      return false;
    },
  });
  return { passages, prose };
}

/** Gives the line of a position. Positions must not go backwards. */
function lineCounter(source: string): (position: number) => number {
  let [line, end] = [1, source.indexOf('\n')];
  return (position) => {
    for (; end >= 0 && end < position; line++) end = source.indexOf('\n', end + 1);
    return line;
  };
}
