import { splitLines } from '../../../shared/text/lines';
import { type Edit, edited, logicalLines, maskOf, STRING_BREAK } from './mask';
import { python2Edits, usesPython2Meaning, usesPython3Syntax } from './python2';

/** A copy of a student's file that Python 3 can read, with every line where it was. */
export interface Source {
  text: string;
  /** Gives `range`, `input` and the other built-in names their old meanings. */
  python2: boolean;
  /** Makes `/` between whole numbers round down. */
  wholeDivision: boolean;
  /** The lines, from 0, on which top-level statements start, so that one bad statement can be left out. */
  blockStarts: number[];
}

export interface Prepared {
  source: Source;
  /** Nothing in the file says which version it is for. */
  couldBePython2: boolean;
  /** The first line, from 1, of each pasted shell session that was left out. */
  transcripts: number[];
}

/** A pasted session runs from its first prompt or banner to the next line that is plainly the file's own. */
const TRANSCRIPT_START = /^[ \t]*(>>>|Python \d\.\d|={3,} ?RESTART|In \[\d+\]:|Traceback \(most)/m;
const TRANSCRIPT_END = /^((def|class|import) +\w|from +[\w.]+ +import|@\w|if +__name__|sys\.|\w+ *= *\S)/;

/** Some text with its mask, which takes long enough to make that it is made again only after a change. */
interface Masked {
  text: string;
  mask: string;
}

const masked = (text: string): Masked => ({ text, mask: maskOf(text) });
const changed = (code: Masked, edits: Edit[]): Masked => (edits.length === 0 ? code : masked(edited(code.text, edits)));

function withoutTranscripts(code: Masked): { code: Masked; transcripts: number[] } {
  if (!TRANSCRIPT_START.test(code.mask)) return { code, transcripts: [] };
  const lines = code.text.split('\n');
  const masks = code.mask.replaceAll(STRING_BREAK, `\n${STRING_BREAK}`).split('\n');
  const transcripts: number[] = [];
  let isInside = false;
  masks.forEach((mask, index) => {
    if (TRANSCRIPT_END.test(mask)) isInside = false;
    else if (!isInside && TRANSCRIPT_START.test(mask)) {
      isInside = true;
      transcripts.push(index + 1);
    }
    if (isInside) lines[index] = '';
  });
  return { code: transcripts.length === 0 ? code : masked(lines.join('\n')), transcripts };
}

/** Python 2 took a tab to the next multiple of eight, where Python 3 refuses a mix of tabs and spaces. */
function tabEdits(mask: string): Edit[] {
  if (!/^\t+[^\s]|^ +\t/m.test(mask) || !/^\t* +\S|^ +\t/m.test(mask)) return [];
  return Array.from(mask.matchAll(/^[ \t]+/gm), ({ 0: indent, index }) => {
    const width = [...indent].reduce((column, space) => (space === '\t' ? column + 8 - (column % 8) : column + 1), 0);
    return { start: index, end: index + indent.length, text: ' '.repeat(width) };
  });
}

/** A word processor or a web page leaves no-break spaces in pasted code. */
function oddSpaceEdits(mask: string): Edit[] {
  // eslint-disable-next-line no-control-regex -- an old editor ends a file with Ctrl-Z
  return Array.from(mask.matchAll(/[\u00a0\u001a]/g), ({ index }) => ({ start: index, end: index + 1, text: ' ' }));
}

function blockStartsOf({ text, mask }: Masked): number[] {
  const starts = [0];
  let line = 0;
  let isDecorated = false;
  for (const { start, end } of logicalLines(mask)) {
    const opening = mask.slice(start, Math.min(end, start + 10));
    if (/^\S/.test(opening)) {
      if (line > 0 && !isDecorated && !/^(else|elif|except|finally)\b/.test(opening)) starts.push(line);
      isDecorated = opening.startsWith('@');
    }
    for (let at = start; at <= end; at++) if (text[at] === '\n') line++;
  }
  return starts;
}

/** Readies a file's text to run. With `asPython2` it is read as Python 2 even if nothing in it says so. */
export function prepare(original: string, asPython2 = false): Prepared {
  const { code, transcripts } = withoutTranscripts(masked(splitLines(original).join('\n')));
  const spaced = changed(code, oddSpaceEdits(code.mask));
  const tidy = changed(spaced, tabEdits(spaced.mask));
  const { mask } = tidy;
  const edits = python2Edits(mask);
  const isModern = usesPython3Syntax(mask);
  // A bare `print` is valid in both versions, so alone it decides nothing.
  const hasOldSyntax = edits.some(({ text }) => text !== '()');
  const python2 = asPython2 || hasOldSyntax || usesPython2Meaning(mask) || /^#!.*python2/.test(original);
  const final = changed(tidy, python2 ? edits : []);
  const wholeDivision = python2 && !isModern && !/from +__future__ +import[^\n]{0,200}division/.test(mask);
  return {
    source: { text: final.text, python2, wholeDivision, blockStarts: blockStartsOf(final) },
    couldBePython2: !python2 && !isModern && !/\bprint\(/.test(mask),
    transcripts,
  };
}

/** A line for the prompt of a run. The prompt reads Python 2 if the file does. */
export function prepareEntry(entry: string, { python2 }: Source): string {
  return python2 ? edited(entry, python2Edits(maskOf(entry))) : entry;
}
