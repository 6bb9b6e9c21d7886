/** What stands for the inside of a string in a mask. Being no letter, it cannot be mistaken for part of a name. */
const STRING_FILL = '\u0001';
/** What stands for a line end inside a string, which ends no statement. */
export const STRING_BREAK = '\u0002';

/** Where the string whose quote is at `start` ends. One that is never closed ends with its line, to spare the rest. */
function endOfString(text: string, start: number, unclosed: Set<string>): number {
  const mark = text[start];
  const quote = text.startsWith(mark.repeat(3), start) ? mark.repeat(3) : mark;
  for (let at = start + quote.length; at < text.length && !unclosed.has(quote); at++) {
    if (text[at] === '\\') at++;
    else if (text.startsWith(quote, at)) return at + quote.length;
    else if (text[at] === '\n' && quote.length === 1) return at;
  }
  if (quote.length === 3) unclosed.add(quote);
  return endOfLine(text, start);
}

function endOfLine(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}

/**
 * The source with its comments blanked and its strings filled in, keeping a string's first quote. It is as long as the
 * source, so a pattern that is found in it is code, and is at the same place in the source.
 */
export function maskOf(text: string): string {
  const pieces: string[] = [];
  const unclosed = new Set<string>();
  const opener = /[#'"]/g;
  let done = 0;
  for (let found = opener.exec(text); found; found = opener.exec(text)) {
    const start = found.index;
    pieces.push(text.slice(done, start));
    if (found[0] === '#') {
      done = endOfLine(text, start);
      pieces.push(' '.repeat(done - start));
    } else {
      done = endOfString(text, start, unclosed);
      const lines = text.slice(start + 1, done).split('\n');
      pieces.push('"', lines.map((line) => STRING_FILL.repeat(line.length)).join(STRING_BREAK));
    }
    opener.lastIndex = done;
  }
  return pieces.join('') + text.slice(done);
}

/** A mask with nothing left of its spacing or its strings, for telling whether two pieces of code are the same. */
export const bareCode = (mask: string): string => mask.replace(/[\s"\p{Cc}]+/gu, '');

const AFTER_LINE_END = new RegExp(`(?<=[\\n${STRING_BREAK}])`);

/** The lines of a mask as the file numbers them, each with its end. */
export const linesOf = (mask: string): string[] => mask.split(AFTER_LINE_END);

export interface Span {
  start: number;
  end: number;
}

/** A line that can only begin a statement, and so shows that a bracket above it was left open. */
const SURE_START = /(def|class|import) |>>>/y;

/** The logical lines of a mask: a line goes on past its end inside brackets and after a backslash. */
export function logicalLines(mask: string): Span[] {
  const lines: Span[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: mark, index } of mask.matchAll(/[()[\]{}]|\\\n|\n/g)) {
    if ('([{'.includes(mark)) depth++;
    else if (')]}'.includes(mark)) depth = Math.max(0, depth - 1);
    else if (mark === '\n') {
      SURE_START.lastIndex = index + 1;
      if (depth > 0 && !SURE_START.test(mask)) continue;
      lines.push({ start, end: index });
      start = index + 1;
      depth = 0;
    }
  }
  return [...lines, { start, end: mask.length }];
}

/** The places of these characters in a span that are inside no bracket. */
export function outerPlaces(mask: string, { start, end }: Span, characters: string): number[] {
  const places: number[] = [];
  for (let at = start, depth = 0; at < end; at++) {
    if ('([{'.includes(mask[at])) depth++;
    else if (')]}'.includes(mask[at])) depth--;
    else if (depth === 0 && characters.includes(mask[at])) places.push(at);
  }
  return places;
}

/** The span without the space at its ends. */
export function trimmed(mask: string, { start, end }: Span): Span {
  while (start < end && /[\s\\]/.test(mask[start])) start++;
  while (end > start && /\s/.test(mask[end - 1])) end--;
  return { start, end };
}

export interface Edit extends Span {
  text: string;
}

/** Applies edits that do not overlap. */
export function edited(text: string, edits: readonly Edit[]): string {
  let done = 0;
  const pieces = edits
    .toSorted((a, b) => a.start - b.start || a.end - b.end)
    .map((edit) => {
      const piece = text.slice(done, Math.max(done, edit.start)) + edit.text;
      done = Math.max(done, edit.end);
      return piece;
    });
  return pieces.join('') + text.slice(done);
}
