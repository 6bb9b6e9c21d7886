import type { Board } from './board';
import { BoardBuilder, lightSpelled, quoted } from './board-builder';

/** A line that is only space and separators, or the `sep=;` that some spreadsheets put first. */
const NO_ROW = /^(?:[\s\u200b,;"]*|"?sep=.?"?[\s,;]*)$/i;
const SEPARATOR = /[,;\t]/;
const WORDS = /[^\s\u200b,;"]+/g;
const RUNS = /^(?:[01]+|[#.]+)$/;

/** Reads rows of `#` and `.`, or of 1 and 0, as they are seen: the last line is row 0. */
export function parsePicture(text: string, largestSide: number): Board {
  const board = new BoardBuilder(text, largestSide);
  let margin: number | undefined;
  for (const { 0: line, index: start } of text.matchAll(/[^\r\n]+/g)) {
    if (NO_ROW.test(line)) continue;
    const first = line.search(WORDS);
    // A sheet may begin with empty columns, but a cell that only some rows lack would shift their lights.
    const emptyCells = line.slice(0, first).split(/[,;]/).length;
    margin ??= emptyCells;
    if (emptyCells !== margin) throw board.error('This row and the first start in different columns.', start + first);
    readRow(line, start, board);
    board.endRow(start + first);
  }
  return board.finish('top');
}

function readRow(line: string, start: number, board: BoardBuilder): void {
  // In "10,1" the 10 is one cell with a wrong value, not two lights.
  const oneLightACell = SEPARATOR.test(line.replace(/^[\s,;"]+/, '').match(/^.*[^\s,;"]/s)?.[0] ?? '');
  let previousEnd: number | undefined;
  for (const { 0: word, index } of line.matchAll(WORDS)) {
    if (previousEnd !== undefined && index - previousEnd > 1 && /[,;][\s"]*[,;]/.test(line.slice(previousEnd, index))) {
      throw board.error('This cell is empty. A light is 0 or 1.', start + previousEnd + 1);
    }
    previousEnd = index + word.length;
    const light = lightSpelled(word);
    if (light !== undefined) {
      board.add(light, start + index);
    } else if (RUNS.test(word) && (word.length === 1 || !oneLightACell)) {
      for (let i = 0; i < word.length; i++) board.add(Number('#1'.includes(word[i])), start + index + i);
    } else {
      const wrong = oneLightACell ? 0 : Math.max(0, word.search(/^[01]/.test(word) ? /[^01]/ : /[^#.]/));
      const shown = quoted(wrong > 0 ? word[wrong] : word);
      throw board.error(`${shown} is not a light. A picture uses # and . or else 1 and 0.`, start + index + wrong);
    }
  }
}
