import { type Line, linesOf } from '../text/lines';
import type { Board } from './board';
import { BoardBuilder, lightSpelled, quoted } from './board-builder';
import { type Heading, requireNoRowAmong } from './heading';
import { hasEmptyLine, readWithBlanks } from './parse-blanks';

/** A line that is only space and separators, or the `sep=;` that some spreadsheets put first. */
const NO_ROW = /^(?:[\s\u200b,;"]*|"?sep=.?"?[\s,;]*)$/i;
const SEPARATOR = /[,;\t]/;
const WORDS = /[^\s\u200b,;"]+/g;
const RUNS = /^(?:[01]+|[#.]+)$/;
const DECIMAL_COMMA = /(?<![\d,])([01]),(0+)(?![\d,])/g;
const EMPTY_CELL = 'This cell is empty. A light is 0 or 1.';

/** Reads rows of `#` and `.`, or of 1 and 0, as they are seen: the last line is row 0. */
export function parsePicture(typed: string, heading: Heading, largestSide: number): Board {
  const text = typed.slice(0, heading.end) + inUsualSpelling(typed.slice(heading.end));
  const board = new BoardBuilder(text, largestSide);
  if (!readWithBlanks(text, heading.end, board)) {
    const second = secondBoardIn(text, new RowReader(board).readAll(linesOf(text, heading.end)));
    if (second)
      throw board.error('A second board seems to start here. Keep one, or delete the empty line above.', second.start);
  }
  const read = board.finish('top');
  if (heading.doubtful.length > 0)
    requireNoRowAmong(heading, read.width, /\S +\S|[\t,;]/.test(text.slice(heading.end)), board);
  return read;
}

/** Each character keeps its place, for the errors. */
function inUsualSpelling(text: string): string {
  const plain = text.replaceAll('■', '#').replaceAll('□', '.');
  return hasDecimalCommas(plain) ? plain.replace(DECIMAL_COMMA, '$1.$2') : plain;
}

/** Many spreadsheets write 0.0 and 1.0 as `0,0;1,0`. Every cell must be such, and something else must separate them. */
function hasDecimalCommas(text: string): boolean {
  const isSeparated =
    /,0+"?(?:[;\t ]+|",")"?[01],0/.test(text) || (/1,0+[;\t]|;1,0/.test(text) && !text.includes('0,'));
  return isSeparated && text.replace(DECIMAL_COMMA, '').search(WORDS) < 0;
}

/** Blocks of one height look like boards. Other empty lines, such as one after every row, are only spacing. */
function secondBoardIn(text: string, rows: Line[]): Line | undefined {
  const isAfterGap = rows.map(({ start }, y) => y > 0 && hasEmptyLine(text.slice(rows[y - 1].start, start)));
  const height = isAfterGap.indexOf(true);
  const areEven = rows.length % height === 0 && isAfterGap.every((is, y) => is === (y > 0 && y % height === 0));
  return height > 1 && areEven ? rows[height] : undefined;
}

/** A row such as `0,1,1`, as programs write large boards. Matching its cells one by one would take most of the time. */
function isPlainRow(cells: string): boolean {
  if (!/^[01][ ,;\t]/.test(cells)) return false;
  for (let i = 2; i < cells.length; i += 2) {
    if (cells[i - 1] !== cells[1] || (cells[i] !== '0' && cells[i] !== '1')) return false;
  }
  return true;
}

/** Reads rows in which every light is written. An empty cell would shift the lights after it, and so is an error. */
class RowReader {
  /** A sheet may begin with empty columns, but the same ones in every row. */
  #margin: number | undefined;
  /** Several tabs may line up columns, but the same number everywhere. */
  #tabsBetween: number | undefined;

  constructor(private readonly board: BoardBuilder) {}

  /** Gives the lines that were rows. */
  readAll(lines: Iterable<Line>): Line[] {
    const rows: Line[] = [];
    for (const line of lines) {
      if (NO_ROW.test(line.text)) continue;
      this.#read(line);
      rows.push(line);
    }
    return rows;
  }

  #read(line: Line): void {
    const { text, start } = line;
    const first = text.search(WORDS);
    const cells = text.slice(first).match(/^.*[^\s,;"]/s)?.[0] ?? '';
    // In "10,1" the 10 is one cell with a wrong value, not two lights.
    const oneLightACell = SEPARATOR.test(cells);
    const emptyCells = text.slice(0, first).split(oneLightACell || cells.length === 1 ? SEPARATOR : /[,;]/).length;
    this.#margin ??= emptyCells;
    if (emptyCells !== this.#margin)
      throw this.board.error('This row and the first start in different columns.', start + first);

    if (isPlainRow(cells)) this.#readPlainRow(cells, start + first);
    else this.#readWords(line, oneLightACell);
    this.board.endRow(start + first);
  }

  #readPlainRow(cells: string, offset: number): void {
    this.#separatorIn(cells[1], offset + 1);
    for (let i = 0; i < cells.length; i += 2) this.board.add(cells[i] === '1' ? 1 : 0, offset + i);
  }

  #readWords(line: Line, oneLightACell: boolean): void {
    const { text, start } = line;
    let previousEnd: number | undefined;
    let separator: string | undefined;
    for (const { 0: word, index } of text.matchAll(WORDS)) {
      if (oneLightACell && previousEnd !== undefined) {
        const found = this.#separatorIn(text.slice(previousEnd, index), start + previousEnd);
        separator ??= found;
        if (found && found !== separator) {
          throw this.board.error(
            'This row has two kinds of separator. Put the same one between all its lights, and start each row on a new line.',
            start + previousEnd,
          );
        }
      }
      previousEnd = index + word.length;
      this.#readWord(word, index, line, oneLightACell);
    }
  }

  #separatorIn(gap: string, offset: number): string | undefined {
    if (gap === ',' || gap === ';') return gap;
    const marks = gap.match(/[,;]/g);
    if (marks && marks.length > 1) throw this.board.error(EMPTY_CELL, offset + 1);
    if (marks || !gap.includes('\t')) return marks?.[0];
    const tabs = gap === '\t' ? 1 : gap.split('\t').length - 1;
    if (tabs !== (this.#tabsBetween ??= tabs)) {
      throw this.board.error(
        'The number of tabs between lights changes here, so a cell is empty. A light is 0 or 1.',
        offset,
      );
    }
    return '\t';
  }

  #readWord(word: string, index: number, { text, start }: Line, oneLightACell: boolean): void {
    const light = lightSpelled(word);
    if (light !== undefined) return this.board.add(light, start + index);
    if (RUNS.test(word) && (word.length === 1 || !oneLightACell)) {
      for (let i = 0; i < word.length; i++)
        this.board.add(word[i] === '#' || word[i] === '1' ? 1 : 0, start + index + i);
      return;
    }
    if (/^[ox\s,;"]+$/i.test(text)) {
      throw this.board.error(
        'O and X do not say which lights are on, because people use either letter for on. Write # for on and . for off.',
        start + index,
      );
    }
    const wrong = oneLightACell ? 0 : Math.max(0, word.search(/^[01]/.test(word) ? /[^01]/ : /[^#.]/));
    const shown = quoted(wrong > 0 ? word[wrong] : word);
    throw this.board.error(`${shown} is not a light. A picture uses # and . or else 1 and 0.`, start + index + wrong);
  }
}
