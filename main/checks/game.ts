// Finds the functions that play a game with a person, learns how to play each, and plays it.
import type { Cell } from '../../shared/board/board';
import { CLICKS, type Controls, inputFor, questionsPerMove, typedControls } from './controls';
import type { Call, Ending } from './protocol';
import { type Dimension, gameRole, isNamed2d, ROLES } from './roles';
import { rightMove } from './rules';
import type { StudentProgram } from './student-program';
import { asksOf, type Candidate, listOf, nameOf, SURVEY_BOARDS } from './survey';
import { boardsIn, type Display, DISPLAYS, turnsOf } from './transcript';
import { returnedBy, type Rows, rowsIn, sameRows, sameShape } from './values';

export interface GameFunction extends Candidate {
  dimension: Dimension;
  controls: Controls;
  display: Display;
}

export interface Trial {
  start: Rows;
  clicks: Cell[];
}

export interface Played extends Trial {
  /** The boards seen before the first move, and then after each move that the game took. */
  turns: Rows[][];
  /** The last thing passed to `show` in each of those turns, be it a board or not. */
  lastShown: unknown[];
  ending: Ending;
}

export const takesMoves = ({ looks }: Candidate, dimension: Dimension): boolean =>
  asksOf(looks[dimension].calls[0]).length > 0;

function read({ controls, display }: GameFunction, trial: Trial, call: Call): Played {
  const turns = turnsOf(call, controls.lines !== undefined, questionsPerMove(controls));
  return {
    ...trial,
    turns: turns.map((events) => boardsIn(events, display, trial.start)),
    lastShown: turns.map((events) => events.findLast(({ show }) => show !== undefined)?.show),
    ending: call.ending,
  };
}

async function callsFor(program: StudentProgram, game: GameFunction, trials: readonly Trial[]): Promise<Call[]> {
  const probes = trials.map(({ start, clicks }) => ({
    args: [listOf(start, game.dimension), ...game.rest],
    ...inputFor(game.controls, clicks),
  }));
  return (await program.probe(game.version, probes)).map(({ calls }) => calls[0]);
}

/** Plays the trials in order, up to the first that never finishes. */
export async function play(program: StudentProgram, game: GameFunction, trials: readonly Trial[]): Promise<Played[]> {
  return (await callsFor(program, game, trials)).map((call, index) => read(game, trials[index], call));
}

/** A rough mark for one way of reading a short game: right boards count most, then any boards, then moves taken. */
function sense({ start, clicks, turns }: Played): number {
  const boards = clicks.reduce((seen, click) => [...seen, rightMove(seen[seen.length - 1], click)], [start]);
  const marks = turns.map((seen, turn) =>
    seen.some((rows) => sameRows(rows, boards[turn] ?? [])) ? 100 : seen.length > 0 ? 10 : 1,
  );
  return marks.reduce((sum, mark) => sum + mark, 0);
}

/** The controls and display under which the game makes most sense, and whether it went on after one move. */
async function learn(
  program: StudentProgram,
  candidate: Candidate,
  dimension: Dimension,
): Promise<{ game: GameFunction; loops: boolean }> {
  const asks = asksOf(candidate.looks[dimension].calls[0]);
  const isTyped = asks.length > 0 && asks.every((ask) => ask === 'input');
  const trial = {
    start: SURVEY_BOARDS[dimension],
    clicks: [2, 1, 3].map((x) => ({ x, y: dimension === 1 ? 0 : x - 1 })),
  };
  const readings: { game: GameFunction; mark: number; loops: boolean }[] = [];
  // Clicks are tried even so, for a game that first waits for Enter.
  for (const controls of isTyped ? [...typedControls(dimension), CLICKS] : [CLICKS]) {
    const [call] = await callsFor(program, { ...candidate, dimension, controls, display: 'shown' }, [trial]);
    // What is drawn is what a player clicks on, so printed boards count only in a game that draws none.
    const draws = call.events.some(({ show }) => show !== undefined);
    for (const display of draws ? DISPLAYS.slice(0, 1) : DISPLAYS) {
      const game = { ...candidate, dimension, controls, display };
      const played = read(game, trial, call);
      const keepsShape = played.turns[1]?.some((rows) => sameShape(rows, trial.start));
      const loops = played.turns.length > 2 && !rowsIn(returnedBy(call)) && (keepsShape || !isTyped);
      readings.push({ game, mark: sense(played), loops });
    }
  }
  return readings.reduce((best, reading) => (reading.mark > best.mark ? reading : best));
}

/** Under another name, a function is the 2D game only if it asks for a place on a grid. */
function asksFor({ controls, looks }: GameFunction, dimension: Dimension, name: string): boolean {
  if (controls.lines) return dimension === 2 || !isNamed2d(name);
  return asksOf(looks[dimension].calls[0]).includes('sqinput2') === (dimension === 2);
}

/** The games of one dimension, in the order in which to blame them: those that take moves come first. */
export async function findGames(
  program: StudentProgram,
  candidates: Candidate[],
  dimension: Dimension,
): Promise<GameFunction[]> {
  const named: GameFunction[] = [];
  const others: GameFunction[] = [];
  for (const candidate of candidates) {
    const name = nameOf(candidate);
    const isNamed = ROLES[gameRole(dimension)](name);
    if (!isNamed && !takesMoves(candidate, dimension)) continue;
    program.renewAllowance();
    const { game, loops } = await learn(program, candidate, dimension);

    if (isNamed) named.push(game);
    else if (loops && asksFor(game, dimension, name)) others.push(game);
  }
  const isPlayable = (game: GameFunction): boolean => takesMoves(game, dimension);
  return [...named.filter(isPlayable), ...others, ...named.filter((game) => !isPlayable(game))];
}

export function gameNotes(game: GameFunction): string[] {
  const usual = gameRole(game.dimension);
  return [
    nameOf(game) === usual ? undefined : `${nameOf(game)} was taken for ${usual}.`,
    game.controls.note,
    game.display === 'shown' ? undefined : 'The board is printed instead of drawn with show.',
  ].filter((note) => note !== undefined);
}
