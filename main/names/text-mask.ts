// Takes the names out of any text: Python, its output, a message or a path. No line is added or lost.
import { folded } from '../../shared/grading/fold';
import { BLANK } from '../../shared/grading/hide-names';
import { NameIndex } from './name-index';
import type { KnownNames } from './known-names';

interface Span {
  from: number;
  to: number;
  shown: string;
}

/** A word, or a piece of one between changes of case or to digits: `JaneDoe99` has three. */
const PIECE = /\p{Lu}+(?![\p{Ll}\p{M}])|[\p{Lu}\p{Lt}]?[\p{Ll}\p{M}]+|[\p{Lo}\p{Lm}\p{M}]+|\p{N}+/gu;
const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const WITHIN_NAME = /^[\p{Zs},._'’-]{0,3}$/u;
const MOST_PIECES = 6;
const BEFORE_NAME = /\b(by|with|from|thanks|hi|hello|am|i['’]m|is)[ ,]+$/i;

const LABEL =
  'names?|name\\(s\\)|authors?|students?|partners?|group|team|e-?mail|user ?(?:name|id)?|login|net ?id|id|by';
/** What gives somebody away though the class does not know it, such as a nickname. Each pattern's group is blanked. */
const TELLTALES = [
  new RegExp(
    `(?:^|[#"'])[^\\n#"':=(]{0,30}?\\b(?:${LABEL})[ \\t]*:[ \\t]*([^\\s"'](?:[^\\r\\n"']|'(?=\\p{L}))*)`,
    'dgimu',
  ),
  /\b_*(?:authors?|name|student|partner)_*[ \t]*=[ \t]*["']([^\r\n"']+)/dgi,
  /#[^\n#]{0,40}?\b(?:[Bb]y|with) (\p{Lu}[\p{L}.'’-]*(?: \p{Lu}[\p{L}.'’-]*){0,3})/dgu,
  /([\p{L}\p{N}._+-]{1,64}@[\p{L}\p{N}-]{1,63}(?:\.[\p{L}\p{N}-]{1,63})+)/dgu,
  // A student number, and the start of a course site's file name.
  /(?<![\d.])(\d{6,12})(?<!000|999)(?!\d)/dg,
  /([^\s/\\“"']{1,80}_\d+_\d+)_/dg,
  /([^\n/\\“"]{1,80}_\d+)_assignsubmission/dg,
];
/** A comment, a docstring or another string. */
const PROSE = /#.*|"""[^]*?"""|'''[^]*?'''|"[^"\n]*"|'[^'\n]*'/g;
const FILE_NAME = /[^\s“”"'(]{1,200}\.\w{1,8}\b/g;

export class TextMask {
  readonly #index: NameIndex;

  constructor(
    private readonly known: KnownNames,
    private readonly ordinary: ReadonlySet<string>,
  ) {
    this.#index = new NameIndex(known, ordinary);
  }

  /** A student's whole name becomes their alias, and anything less a blank that does not show its length. */
  masked(text: string): string {
    let [result, done] = ['', 0];
    for (const { from, to, shown } of this.#spansIn(text))
      [result, done] = [result + text.slice(done, from) + shown, to];
    return result + text.slice(done);
  }

  /** For Python that will be run as it is shown: only its comments and strings change. */
  maskedToRun(source: string): string {
    return source.replace(PROSE, (prose) => {
      const [opening] = /^(?:#|"""|'''|.)/.exec(prose) ?? [''];
      const closing = opening === '#' ? '' : opening;
      return opening + this.masked(prose.slice(opening.length, prose.length - closing.length)) + closing;
    });
  }

  /** Where a position of the text is once it has been masked. */
  positionIn(text: string, position: number): number {
    const before = this.#spansIn(text).filter(({ from }) => from < position);
    return before.reduce((at, { from, to, shown }) => at + shown.length - (Math.min(to, position) - from), position);
  }

  /** In order, and none over another. */
  #spansIn(text: string): Span[] {
    const blank = (from: number, to: number): Span => ({ from, to, shown: BLANK });
    const matched = (match: RegExpExecArray): Span => blank(match.index, match.index + match[0].length);
    const found = [
      ...this.#namesIn(text),
      ...[...text.matchAll(this.#index.unspaced)].map(matched),
      ...(text.includes('.') ? [...text.matchAll(FILE_NAME)] : [])
        .filter(([name]) => this.known.files.has(name))
        .map(matched),
      ...TELLTALES.flatMap((pattern) => [...text.matchAll(pattern)]).map(({ indices }) =>
        blank(...(indices?.[1] ?? [0, 0])),
      ),
    ];
    const spans: Span[] = [];
    for (const span of found.sort((a, b) => a.from - b.from || b.to - a.to)) {
      const last = spans.at(-1);
      if (!last || span.from > last.to) spans.push(span);
      else if (span.to > last.to) spans[spans.length - 1] = blank(last.from, span.to);
    }
    return spans;
  }

  #namesIn(text: string): Span[] {
    const pieces = [...text.matchAll(WORD)].flatMap(({ 0: word, index }) =>
      [...word.matchAll(PIECE)].map(({ 0: piece, index: within }) => ({
        from: index + within,
        to: index + within + piece.length,
        word: folded(piece),
        // `allOnes` names no Jones.
        isCapital: !/^\p{Ll}/u.test(piece) && !this.ordinary.has(word),
      })),
    );
    const spans: Span[] = [];
    for (const [at, { from, to, word, isCapital }] of pieces.entries()) {
      const standsOut =
        isCapital || (this.#index.isPart(word) && BEFORE_NAME.test(text.slice(Math.max(0, from - 9), from)));
      // The stepper and the checks cut a long value short.
      const isCut = /^(…|\.\.\.)/.test(text.slice(to, to + 3)) && this.#index.startsName(word);
      if (isCut || this.#index.isName(word, standsOut)) spans.push(this.#span(text, from, to, word));

      let rest = '';
      for (let next = at + 1; next < Math.min(pieces.length, at + MOST_PIECES); next++) {
        if (!WITHIN_NAME.test(text.slice(pieces[next - 1].to, pieces[next].from))) break;
        rest += pieces[next].word;
        const isOneWord = pieces[next].to - from === word.length + rest.length;
        const whole = [word + rest, rest + word].find((joined) => this.#index.isWhole(joined));
        if (whole ?? (isOneWord && this.#index.isPart(word + rest)))
          spans.push(this.#span(text, from, pieces[next].to, whole));
      }
    }
    return spans;
  }

  /** An alias has a space in it, so inside a variable's name it would read as two. */
  #span(text: string, from: number, to: number, whole = ''): Span {
    const isInside = /[\p{L}\p{N}_]/u.test(text.charAt(from - 1) + text.charAt(to));
    return { from, to, shown: (!isInside && this.#index.aliasOf(whole)) || BLANK };
  }
}
