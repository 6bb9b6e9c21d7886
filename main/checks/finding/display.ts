// Learns how a function lets its player see the board, by watching it with a known one, and then reads its boards.
import { cellsOf, rightMove } from '../rules';
import type { Call, Event, Probe } from '../running/protocol';
import { isOfBits, type Rows, rowsIn, sameRows, sameShape } from '../running/values';
import { LIST_NOTATION, type Notation, notationsOf, USUAL_NOTATION } from './printed-rows';

export type Display =
  /** With `watch`, nothing is shown, and the boards are those that a function is asked about. */
  | { kind: 'shown'; watch?: string }
  /** `muted` is the lines of the file that print something else, such as a question or a note for debugging. */
  | { kind: 'printed'; notation: Notation; isUpsideDown: boolean; muted: number[] };

export const SHOWN: Display = { kind: 'shown' };

/** What a probe needs to say so that only the boards are recorded. */
export const listeningTo = (display: Display): Pick<Probe, 'muted' | 'watch'> =>
  display.kind === 'shown' ? { muted: true, watch: display.watch } : { muted: display.muted };

export const draws = ({ events }: Call): boolean => events.some(({ show }) => show !== undefined);

const linesIn = (events: Event[]): string[] => events.flatMap(({ print }) => print?.trimEnd().split('\n') ?? []);

/** The boards in these events, in order. `like` gives the size to look for. */
export function boardsIn(events: Event[], display: Display, like: Rows, isCutShort = false): Rows[] {
  if (display.kind === 'shown') {
    const shown = events.map(({ show }) => rowsIn(show)).filter((rows) => rows !== undefined);
    // A function that is asked about a board may go on to ask itself about the parts of it.
    return display.watch ? shown.filter((rows) => sameShape(rows, like)) : shown;
  }
  const rows = events
    .filter(({ line }) => line !== undefined && !display.muted.includes(line))
    .flatMap(({ print = '' }) => print.split('\n'))
    .flatMap((line) => display.notation(line, like[0].length));
  // A heading of column numbers comes before a board, so rows are counted from the end, if the end was printed.
  const first = isCutShort ? 0 : rows.length % like.length;
  return Array.from({ length: Math.floor(rows.length / like.length) }, (_, board) => {
    const printed = rows.slice(first + board * like.length, first + (board + 1) * like.length);
    return display.isUpsideDown ? printed.reverse() : printed;
  });
}

/** The events of each line of the file that printed. */
export function printsByLine({ events }: Call): Map<number, Event[]> {
  const byLine = new Map<number, Event[]>();
  for (const event of events) {
    if (event.line !== undefined && !byLine.get(event.line)?.push(event)) byLine.set(event.line, [event]);
  }
  return byLine;
}

/** A line that prints the board this much more often than another does is for debugging, and could fill the output. */
const TIMES_AS_OFTEN = 5;

/** The ways to read what a call printed in one notation and order. Each listens to different lines of the file. */
function readings(call: Call, start: Rows, notation: Notation, isUpsideDown: boolean): Display[] {
  const display = { kind: 'printed', notation, isUpsideDown, muted: [] as number[] } as const;
  const expected = [start, ...cellsOf(start).map((cell) => rightMove(start, cell))];
  const lines = Array.from(printsByLine(call), ([line, events]) => {
    const boards = boardsIn(events, display, start, true);
    return { line, boards, makesSense: boards.some((rows) => expected.some((board) => sameRows(rows, board))) };
  });
  const sensible = lines.filter(({ makesSense }) => makesSense);
  const followsMoves = new Set(sensible.flatMap(({ boards }) => boards.map(String))).size > 1;
  const fewest = Math.min(
    ...sensible.map(({ boards }) => (new Set(boards.map(String)).size > 1 ? boards.length : Infinity)),
  );
  // After a wrong move, a line can only be known by printing boards at all.
  const kept = followsMoves
    ? sensible.filter(({ boards }) => boards.length <= TIMES_AS_OFTEN * fewest)
    : lines.filter(({ boards }) => boards.some((rows) => isOfBits(rows) || sensible.length === 0));
  const alreadyMuted = Array.isArray(call.probe.muted) ? call.probe.muted : [];
  return [kept, ...(sensible.length > 1 ? sensible.map((one) => [one]) : [])].map((heard) => ({
    ...display,
    muted: [...alreadyMuted, ...lines.filter((one) => !heard.includes(one)).map(({ line }) => line)],
  }));
}

/** The displays that this call might have, the likeliest first. The first row of `start` must begin with 0 and 1. */
export function displaysIn(call: Call, start: Rows): Display[] {
  // What is drawn is what a player clicks on, so printed boards count only in a game that draws none.
  if (draws(call) || call.probe.muted === true) return [SHOWN];
  const orders = start.length > 1 ? [false, true] : [false];
  const inNotation = (notation: Notation): Display[] =>
    orders.flatMap((order) => readings(call, start, notation, order));
  const showsStart = (display: Display): boolean =>
    boardsIn(call.events, display, start, true).some((rows) => sameRows(rows, start));
  const lists = inNotation(LIST_NOTATION);
  const usual = lists.some(showsStart) ? lists : inNotation(USUAL_NOTATION);
  const read = usual.filter(showsStart);
  // A list may be only a note for debugging, beside a board in symbols of the file's own. Those have no lists in them.
  const lines = linesIn(call.events).filter((line) => read.length === 0 || !/\[[\d[]+,/.test(line));
  const own = notationsOf(start[0], lines).flatMap(inNotation).filter(showsStart);
  return [...read, ...own.slice(0, 8), ...usual.filter((display) => !read.includes(display))];
}

/** What happened before the first move, and after each move that was given. A move may take several questions. */
export function turnsOf({ events, ending }: Call, isTyped: boolean, questionsPerMove: number): Event[][] {
  const turns: Event[][] = [[]];
  const unanswered = ending.kind === 'waiting' ? events.findLastIndex(({ ask }) => ask) : -1;
  let answered = 0;
  events.forEach((event, index) => {
    const isMove = event.ask !== undefined && (event.ask === 'input') === isTyped && index !== unanswered;
    if (!isMove) turns[turns.length - 1].push(event);
    else if (++answered % questionsPerMove === 0) turns.push([]);
  });
  return turns;
}
