// The title or comment above a board. A row that is taken for one would give another board, so doubt is an error.
import { type Line, linesOf } from '../text/lines';
import { type BoardBuilder, lightSpelled } from './board-builder';

/** Anything longer is left to the board's reader, which stops at its limit. */
const MOST_LINES = 100;
const LONGEST_LINE = 1000;
const CELLS = /[^\s\u200b,;"]+/g;
const WORDS = /(?<![\p{L}\p{M}\d#.])\p{L}[\p{L}\p{M}]+|\b[2-9]\d* ?[x×] ?\d+/gu;
/** What people write for a light, and the letters that they type for 0 and 1 by mistake. */
const MEANT_AS_LIGHTS = /^(?:[oxli]+|[tf]+|true|false|on|off|yes|no|none|nan|inf|infinity)$/i;
const SPREADSHEET_ERROR = /^\s*"?#(?:DIV\/0!|N\/A|NAME\?|NULL!|NUM!|REF!|VALUE!)/;
const COMMENT_MARK = /^[\s"]*(#+|\/\/)\s*/;
const NUMBER = /^\d(?:[\d /:-]|\.\d)*[\s",;]*$/;
const ONLY_LIGHTS = /^[01](?: +[01])*[\s",;]*$/;

export interface Heading {
  /** Where the board's own text starts. */
  end: number;
  /** Lines that are a title, unless they turn out to be as wide as the board. */
  doubtful: Line[];
}

export function headingOf(text: string): Heading {
  const heading: Heading = { end: 0, doubtful: [] };
  const hasDigitRows = /^[ \t"]*[01[]/m.test(text) && text.includes('1');
  let firstTitle: Line | undefined;
  let count = 0;
  for (const line of linesOf(text)) {
    if (line.text.search(CELLS) < 0) continue;
    const kind = ++count > MOST_LINES || line.text.length > LONGEST_LINE ? 'board' : kindOf(line.text, hasDigitRows);
    if (kind === 'board') return heading;
    if (kind === 'title') heading.doubtful.push(line);
    if (!COMMENT_MARK.test(line.text)) firstTitle ??= line;
    heading.end = line.start + line.text.length;
  }
  // Words with no board under them were meant as the board, and its reader says what is wrong with them.
  return { end: firstTitle?.start ?? heading.end, doubtful: [] };
}

/** Refuses a title that may be the top row of this picture, with a label or a mistake in it. */
export function requireNoRowAmong({ doubtful }: Heading, width: number, hasCells: boolean, board: BoardBuilder): void {
  for (const { text, start } of doubtful) {
    const cells = text.match(CELLS) ?? [];
    const lights = cells.reduce((sum, cell) => sum + lightsIn(cell), 0);
    // A spreadsheet's row may have empty cells, and so need not be as wide as the board.
    const hasLightCell =
      cells.length === width ? lights > 0 : text.split(/[,;\t]/).some((cell) => lightsIn(cell.trim()) > 0);
    if (lights >= Math.max(2, width) || (hasCells && hasLightCell)) {
      throw board.error(
        'This line could be a title or the top row. Start a title with //, or write a row just as the others are written.',
        start + text.search(CELLS),
      );
    }
  }
}

function kindOf(line: string, hasDigitRows: boolean): 'comment' | 'title' | 'board' {
  const { 0: marked = '', 1: mark } = COMMENT_MARK.exec(line) ?? [];
  const rest = line.slice(marked.length);
  if (mark === '//') return 'comment';
  if (SPREADSHEET_ERROR.test(line)) return 'board';
  if (mark === '#' && NUMBER.test(rest)) {
    if (!ONLY_LIGHTS.test(rest)) return 'comment';
    // "# 0 0" is a row wherever # is the only way in which on is written.
    return hasDigitRows || rest.includes('1') ? 'title' : 'board';
  }
  if (mark && hasDigitRows && !/[01#.■□]/.test(rest) && !hasWord(rest)) return 'title';
  if (mark === '#' && hasWord(rest) && lightsIn(rest.match(CELLS)?.[0] ?? '') === 0) return 'comment';
  if (!mark && startsList(line)) return 'board';
  return hasWord(rest) || /^\s*>>>/.test(line) ? 'title' : 'board';
}

const hasWord = (text: string): boolean => text.match(WORDS)?.some((word) => !MEANT_AS_LIGHTS.test(word)) ?? false;

/** Brackets around a word, as in "Puzzle [easy]", are no list. `L =` and `show(` may have theirs on the next line. */
function startsList(line: string): boolean {
  const code = line
    .replace(/#.*/, '')
    .replace(/\[\p{L}[^[\]]*\]/gu, (inside) => (hasWord(inside) && !/true|false/i.test(inside) ? '' : inside));
  return /[[\]]|(?<!=)=$|[(\\]$/.test(code.trimEnd());
}

function lightsIn(cell: string): number {
  if (lightSpelled(cell) !== undefined) return 1;
  return /^(?:[01]+|[#.■□]+)$/.test(cell) ? cell.length : 0;
}
