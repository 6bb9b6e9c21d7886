import { splitLines } from '../../../shared/text/lines';
import { type Edit, edited, logicalLines, maskOf, type Span, STRING_BREAK } from './mask';
import { python2Edits, usesPython2Meaning, usesPython3Syntax } from './python2';
import type { Modules } from './student-files';
import { type TurtleWindow, turtleWindowIn } from './turtle-window';

/** A copy of a student's file that Python 3 can read, with every line where it was. */
export interface Source {
  text: string;
  /** Gives `range`, `input` and the other built-in names their old meanings. */
  python2: boolean;
  /** Makes `/` between whole numbers round down. */
  wholeDivision: boolean;
  /** The lines, from 0, on which top-level statements start, so that one bad statement can be left out. */
  blockStarts: number[];
  /** The student's other files, by the name that each is imported under. */
  modules: Record<string, Source>;
}

export interface Prepared {
  source: Source;
  /** Of the source's text. */
  mask: string;
  /** Nothing in the file is for Python 3 only. */
  couldBePython2: boolean;
  /** The first line, from 1, of each pasted shell session that was left out. */
  transcripts: number[];
  /** The first line with a space that Python does not take for one. */
  oddSpaceLine?: number;
  /** The whole file was indented. */
  wasIndented: boolean;
  turtleWindow?: TurtleWindow;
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

/** Code that was copied out of a page or a message may have every line moved right, or all but the first few. */
function marginEdits(mask: string): Edit[] {
  const margin = /^[ \t]+(?=\S)/m.exec(mask)?.[0];
  const hasBlockAtEdge = /^(async|def|class|if|for|while|try|with)\b/m.test(mask);
  if (!margin || hasBlockAtEdge || !new RegExp(`^${margin}(def|class|import|from) `, 'm').test(mask)) return [];
  return Array.from(mask.matchAll(new RegExp(`^${margin}`, 'gm')), ({ index }) => ({
    start: index,
    end: index + margin.length,
    text: '',
  }));
}

/** The top-level statements, each with the line on which it starts, from 0. */
function statementsOf({ text, mask }: Masked): (Span & { line: number })[] {
  const statements = [{ start: 0, end: 0, line: 0 }];
  let line = 0;
  let isDecorated = false;
  for (const { start, end } of logicalLines(mask)) {
    const opening = mask.slice(start, Math.min(end, start + 10));
    if (/^\S/.test(opening)) {
      const goesOn = line === 0 || isDecorated || /^(else|elif|except|finally)\b/.test(opening);
      if (!goesOn) statements.push({ start, end, line });
      isDecorated = opening.startsWith('@');
    }
    statements[statements.length - 1].end = end;
    for (let at = start; at <= end; at++) if (text[at] === '\n') line++;
  }
  return statements;
}

/** Readies a file's text to run. With `asPython2` it is read as Python 2 even if nothing in it says so. */
export function prepare(original: string, asPython2 = false, modules: Modules = {}): Prepared {
  const { code, transcripts } = withoutTranscripts(masked(splitLines(original).join('\n')));
  const oddSpaces = oddSpaceEdits(code.mask);
  const spaced = changed(code, oddSpaces);
  const tabbed = changed(spaced, tabEdits(spaced.mask));
  const margins = marginEdits(tabbed.mask);
  const tidy = changed(tabbed, margins);
  const { mask } = tidy;
  const edits = python2Edits(mask);
  const isModern = usesPython3Syntax(mask);
  // A bare `print` is valid in both versions, so alone it decides nothing.
  const hasOldSyntax = edits.some(({ text }) => text !== '()');
  const python2 = asPython2 || hasOldSyntax || usesPython2Meaning(mask) || /^#!.*python2/.test(original);
  const translated = changed(tidy, python2 ? edits : []);
  const statements = statementsOf(translated);
  const turtleWindow = turtleWindowIn(translated.text, translated.mask, statements);
  const final = changed(translated, turtleWindow?.edits ?? []);
  const others = Object.entries(modules).map(([name, text]) => [name, prepare(text, python2).source] as const);
  return {
    source: {
      text: final.text,
      python2,
      wholeDivision: python2 && !isModern && !/from +__future__ +import[^\n]{0,200}division/.test(mask),
      blockStarts: statements.map(({ line }) => line),
      modules: Object.fromEntries(others),
    },
    mask: final.mask,
    couldBePython2: !python2 && !isModern,
    transcripts,
    oddSpaceLine: oddSpaces[0] && code.text.slice(0, oddSpaces[0].start).split('\n').length,
    wasIndented: margins.length > 0,
    turtleWindow,
  };
}

/** A line for the prompt of a run. The prompt reads Python 2 if the file does. */
export function prepareEntry(entry: string, { python2 }: Source): string {
  return python2 ? edited(entry, python2Edits(maskOf(entry))) : entry;
}
