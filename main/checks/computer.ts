// Finds the functions that let the computer play, and gathers the moves that they make.
import type { Call, Ending, Probe } from './protocol';
import { type Dimension, isBoardMaker, isNamed2d, isNamedComputer } from './roles';
import { cellsOf, mistakeBehindPresses, rightMove } from './rules';
import type { StudentProgram } from './student-program';
import { asksOf, type Candidate, listOf, nameOf, SURVEY_BOARDS } from './survey';
import { boardsIn, type Display, DISPLAYS } from './transcript';
import { returnedBy, type Rows, rowsIn, sameRows, sameShape } from './values';

const SHOWS_PER_GAME = 60;
const MOST_ROUNDS = 12;

/** A new `evolve`, which returns the board after one move, or a whole game. */
export interface Computer extends Candidate {
  dimension: Dimension;
  display: Display;
  /** For a game that shows nothing: the function that it asks about a win, which sees every board. */
  watch?: string;
}

export interface Change {
  before: Rows;
  after: Rows;
}

function changesIn(call: Call, start: Rows, display: Display): Change[] {
  const seen = boardsIn(call.events, display, start, call.ending.kind !== 'returned');
  // A board may be shown twice, and no real press leaves it as it was.
  const path = [start, ...seen].filter((rows, index, all) => index === 0 || !sameRows(rows, all[index - 1]));
  const value = returnedBy(call);
  const inPlace = value === null && path.length === 1 ? rowsIn(call.argument) : undefined;
  const result = rowsIn(value) ?? (inPlace && !sameRows(inPlace, start) ? inPlace : undefined);
  if (result && path.length <= 2) return [{ before: start, after: result }];
  return path.slice(1).map((after, index) => ({ before: path[index], after }));
}

/** Tells which light a change pressed, as its place among the board's lights, or -1 if it is no press. */
export function pressFinder(like: Rows): (change: Change) => number {
  const dark = like.map((row) => row.map(() => 0));
  const places = new Map(cellsOf(dark).map((cell, index) => [rightMove(dark, cell).flat().join(''), index]));
  return ({ before, after }) => {
    if (!sameShape(before, dark) || !sameShape(after, dark)) return -1;
    let flips = '';
    after.forEach((row, y) =>
      row.forEach((light, x) => (flips += light === before[y][x] ? 0 : light === 1 - before[y][x] ? 1 : 2)),
    );
    return places.get(flips) ?? -1;
  };
}

const probeOf = ({ dimension, rest, watch }: Omit<Computer, 'display'>, start: Rows): Probe => ({
  args: [listOf(start, dimension), ...rest],
  watch,
});

/** At least `wanted` moves from this board, unless the function breaks or makes none. */
export async function gatherMoves(
  program: StudentProgram,
  computer: Computer,
  start: Rows,
  wanted: number,
): Promise<{ changes: Change[]; broken?: Ending }> {
  const changes: Change[] = [];
  for (let round = 0, repeat = 4; round < MOST_ROUNDS && changes.length < wanted; round++) {
    const had = changes.length;
    const probe = { ...probeOf(computer, start), repeat, seed: wanted + round, mostShows: SHOWS_PER_GAME };
    const [{ calls }] = await program.probe(computer.version, [probe]);
    for (const call of calls) {
      const made = changesIn(call, start, computer.display);
      changes.push(...made);
      // A long game can run into the checks' own limits, through no fault of its own.
      const { ending } = call;
      const isLong = made.length >= SHOWS_PER_GAME && (ending.kind !== 'raised' || ending.type === 'RecursionError');
      if (!isLong && ending.kind !== 'returned' && ending.kind !== 'playing') return { changes, broken: ending };
    }
    if (changes.length === had) break;
    repeat = Math.ceil(((wanted - changes.length) * calls.length) / (changes.length - had));
  }
  return { changes };
}

/** A quick sieve, by what the survey saw. */
export function mayBeComputer(candidate: Candidate, dimension: Dimension): boolean {
  const { calls, drew } = candidate.looks[dimension];
  const name = nameOf(candidate);
  const isNamed = isNamedComputer(name) && candidate.rest.length === 0;
  const asks = asksOf(calls[0]);
  // The survey answers every question with a bare Enter, which is all that a pause between moves wants.
  const onlyPauses = drew && asks.every((ask) => ask === 'input') && calls[0].ending.kind !== 'raised';
  return (drew || isNamed) && (asks.length === 0 || onlyPauses) && !isBoardMaker(name);
}

function winTestOf(player: Candidate, candidates: Candidate[], dimension: Dimension): string | undefined {
  const [call] = player.looks[dimension].calls;
  const isSilent = DISPLAYS.every((display) => changesIn(call, SURVEY_BOARDS[dimension], display).length === 0);
  const isWinTest = (other: Candidate): boolean =>
    player.version.definition.uses.includes(nameOf(other)) && returnedBy(other.looks[dimension].calls[0]) === false;
  return isSilent ? candidates.find(isWinTest)?.version.definition.name : undefined;
}

/** How to follow a function's moves, if it is a try at Part 4 and not, say, the warm-up's rule of random lights. */
export async function asComputer(
  program: StudentProgram,
  player: Candidate,
  candidates: Candidate[],
  dimension: Dimension,
): Promise<Computer | undefined> {
  const start = SURVEY_BOARDS[dimension];
  const convention = { ...player, dimension, watch: winTestOf(player, candidates, dimension) };
  const [{ calls, drew }] = await program.probe(player.version, [
    { ...probeOf(convention, start), repeat: 12, mostShows: 4 },
  ]);
  const pressOf = pressFinder(start);
  const readings = DISPLAYS.map((display) => {
    const changes = calls.flatMap((call) => changesIn(call, start, display).slice(0, 1));
    return { display, changes, presses: changes.filter((change) => pressOf(change) >= 0).length };
  });
  const { display, changes, presses } = readings.reduce((best, next) =>
    (next.presses - best.presses || next.changes.length - best.changes.length) > 0 ? next : best,
  );
  const computer = { ...convention, display };
  if (presses >= calls.length / 3) return computer;

  const name = nameOf(player);
  if (isNamed2d(name) !== (dimension === 2)) return undefined;
  const keepsShape = changes.length > 0 && changes.every(({ after }) => sameShape(after, start));
  if (keepsShape && mistakeBehindPresses(changes)) return computer;
  // One that only chooses a light, and returns its place, is judged through the function that calls it.
  const onlyChooses =
    !keepsShape && calls.every((call) => returnedBy(call) !== undefined && [returnedBy(call)].flat().length <= 2);
  const isBrokenEvolve =
    drew &&
    /evolve/i.test(name) &&
    player.version.overwritten.length === 0 &&
    calls.some(({ ending }) => ending.kind === 'raised');
  return (isNamedComputer(name) && !onlyChooses) || isBrokenEvolve ? computer : undefined;
}
