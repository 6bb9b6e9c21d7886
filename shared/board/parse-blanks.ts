// A picture that writes only the lights that are on, and leaves a space or an empty cell for each that is off.
import { type Line, linesOf } from '../text/lines';
import { type BoardBuilder, lightSpelled } from './board-builder';

interface Row extends Line {
  lights: number[];
}

const SETTLE = 'Write . or 0 for each light that is off.';

/** Gives the board the rows of such a picture, and says whether it was one. Blanks that could mean something else are an error. */
export function readWithBlanks(text: string, from: number, board: BoardBuilder): boolean {
  const body = text.slice(from);
  const separator = [';', ',', '\t'].find((each) => body.includes(each)) ?? (body.includes('"') ? ',' : '');
  const rows = rowsOf(text, from, separator, board.largestSide + 1);
  if (!rows?.some(({ lights }) => lights.includes(1))) return false;
  const gap = rows.find(({ start }, y) => y > 0 && hasEmptyLine(text.slice(rows[y - 1].start, start)));
  if (!gap && !rows.some(({ lights }) => lights.includes(0))) return false;
  // Lights On itself writes a board that is all on in this way.
  if (
    !gap &&
    rows.every((row) => /^\s*1(?:[ \u00a0]1)+\s*$/.test(row.text) && row.text.trimEnd() === rows[0].text.trimEnd())
  )
    return false;

  // Editors drop the spaces at the end of a line, and some spreadsheets the empty cells.
  const width = Math.max(...rows.map(({ lights }) => lights.length));
  for (const { lights, start } of rows) {
    for (let x = 0; x < width; x++) board.add(lights[x] ?? 0, start);
    board.endRow(start);
  }
  if (gap)
    throw board.error(
      `The empty line above this one could be a row that is all off. Delete it if it is not. ${SETTLE}`,
      gap.start,
    );
  const doubt = doubtAbout(rows, width, separator === '');
  if (doubt) throw board.error(`${doubt} ${SETTLE}`, rows[0].start);
  return true;
}

/** Nothing, if any cell holds more than a light that is on. */
function rowsOf(text: string, from: number, separator: string, most: number): Row[] | undefined {
  const rows: Row[] = [];
  for (const line of linesOf(text, from)) {
    if (separator && /^ +$/.test(line.text)) continue;
    const lights = line.text.split(separator, most).map(lightIn);
    if (!lights.every((light) => light !== undefined)) return undefined;
    if (rows.push({ ...line, lights }) === most) break;
  }
  return rows;
}

function lightIn(cell: string): number | undefined {
  if (cell === '' || cell === ' ') return 0;
  if (cell === '#' || cell === '1') return 1;
  const bare = cell.replace(/[\u200b"]/g, '').trim();
  if (bare === '') return 0;
  return bare === '#' || lightSpelled(bare) === 1 ? 1 : undefined;
}

export const hasEmptyLine = (text: string): boolean => text.split(/\r*\n|\r/, 3).length > 2;

function doubtAbout(rows: Row[], width: number, areSpaces: boolean): string | undefined {
  const blanks = areSpaces ? 'spaces' : 'empty cells';
  const litColumns = Array.from({ length: width }, (_, x) => x).filter((x) => rows.some(({ lights }) => lights[x]));
  const hasBlankEdge =
    litColumns[0] > 0 ||
    litColumns.at(-1) !== width - 1 ||
    [rows[0], rows[rows.length - 1]].some(({ lights }) => !lights.includes(1));
  if (hasBlankEdge) return `The ${blanks} along an edge could be lights that are off, or only a margin.`;
  // In "# # #" the lit columns are evenly apart, and so they are in "#   #" above "  # #".
  const isSpacedOut = [2, 3, 4].some((step) => litColumns.every((x) => x % step === 0));
  if (areSpaces && width > 1 && isSpacedOut)
    return 'The spaces could be lights that are off, or only keep the lights apart. If they are not lights, take them out.';
  return undefined;
}
