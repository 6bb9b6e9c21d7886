// Reads the boards out of what a call showed or printed.
import type { Call } from './protocol';
import { type Rows, rowsIn } from './values';

/** How a game lets its player see the board. Printed rows may come in either order. */
export type Display = 'shown' | 'printed' | 'printed upside down';
export const DISPLAYS: readonly Display[] = ['shown', 'printed', 'printed upside down'];

type Events = Call['events'];

const LIGHT = String.raw`(?:-?\d{1,6}(?:\.0)?|True|False)`;
const LIST = new RegExp(String.raw`\[ *${LIGHT}(?:[, ]+${LIGHT})*[, ]*\]`, 'g');
const PICTURE_LIGHTS: Record<string, number> = { on: 1, off: 0, '#': 1, '*': 1, x: 1, '.': 0, '-': 0, _: 0, o: 0 };

const numbersIn = (text: string): number[] =>
  Array.from(text.matchAll(new RegExp(LIGHT, 'g')), ([word]) => (word === 'True' ? 1 : Number(word) || 0));

/** The rows in one printed line: its lists, or else the line itself if it is only lights, after any label. */
function rowsInLine(line: string): Rows {
  const lists = line.match(LIST);
  if (lists) return lists.map(numbersIn);
  const lights = line
    .slice(line.lastIndexOf(':') + 1)
    .toLowerCase()
    .replace(/[\s|,[\]']/g, '');
  if (!/^(on|off|[01#*x.\-_o])+$/.test(lights)) return [];
  return [Array.from(lights.matchAll(/on|off|./g), ([mark]) => PICTURE_LIGHTS[mark] ?? Number(mark))];
}

function printedBoards(events: Events, like: Rows, isCutShort: boolean): Rows[] {
  const lines = events.flatMap(({ print }) => print?.split('\n', 5000) ?? []).filter((line) => line.length < 1000);
  const rows = lines.flatMap(rowsInLine).filter((row) => row.length === like[0].length);
  // A heading of column numbers comes before a board, so rows are counted from the end, if the end was printed.
  const first = isCutShort ? 0 : rows.length % like.length;
  return Array.from({ length: Math.floor(rows.length / like.length) }, (_, board) =>
    rows.slice(first + board * like.length, first + (board + 1) * like.length),
  );
}

/** The boards in these events, in order. `like` gives the size to look for in printed text. */
export function boardsIn(events: Events, display: Display, like: Rows, isCutShort = false): Rows[] {
  if (display === 'shown') return events.map(({ show }) => rowsIn(show)).filter((rows) => rows !== undefined);
  const boards = printedBoards(events, like, isCutShort);
  return display === 'printed' ? boards : boards.map((rows) => rows.toReversed());
}

/** What happened before the first move, and after each move that was given. A move may take several questions. */
export function turnsOf({ events, ending }: Call, isTyped: boolean, questionsPerMove: number): Events[] {
  const turns: Events[] = [[]];
  const unanswered = ending.kind === 'waiting' ? events.findLastIndex(({ ask }) => ask) : -1;
  let answered = 0;
  events.forEach((event, index) => {
    const isMove = event.ask !== undefined && (event.ask === 'input') === isTyped && index !== unanswered;
    if (!isMove) turns[turns.length - 1].push(event);
    else if (++answered % questionsPerMove === 0) turns.push([]);
  });
  return turns;
}
