// The boards that a program made, the move that led to each, and what it should have been.
import { type Cell, contains, rowsOf, sameCell } from '../../../shared/board/board';
import { labPuzzle, pressed } from '../../../shared/board/puzzle';
import type { Drawing } from '../../../shared/checks/report';
import type { Lights } from '../../../shared/stepper/view';
import type { Recording } from '../recording/recording';
import { lastUpTo } from '../recording/value';
import { cellsOf, holdsOnlyBits, lightsOf, sameLights, sameShape } from './lights';
import { type Sighting, Sightings } from './sightings';

type FailedMove = Extract<Drawing, { kind: 'move' }>;

/** A board, and the move that led to it. */
export interface Move extends Sighting {
  lights: Lights;
  /** When the move began. */
  since: number;
  before?: Lights;
  click?: Cell;
  isComputers?: boolean;
  expected?: Lights;
  note?: string;
}

/** A run does not say which exercise it is for, and in the warm-up this is no mistake. */
const WARM_UP = 'Only the clicked light flipped, as in the warm-up. In the full game its neighbours flip too.';

/** Each light that there is or should be, in the lab's order. */
export function allCells({ lights, expected = [] }: Pick<Move, 'lights' | 'expected'>): Cell[] {
  const longer = (y: number): Lights[number] =>
    (lights[y]?.length ?? 0) >= (expected[y]?.length ?? 0) ? lights[y] : expected[y];
  return cellsOf(Array.from({ length: Math.max(lights.length, expected.length) }, (_, y) => longer(y)));
}

export function wrongCells(move: Pick<Move, 'lights' | 'expected'>): Cell[] {
  const { lights, expected } = move;
  return expected ? allCells(move).filter(({ x, y }) => lights[y]?.[x] !== expected[y]?.[x]) : [];
}

const afterPress = (before: Lights, cell: Cell): Lights => rowsOf(pressed(labPuzzle(before as number[][]), [cell]));
const isOnBoard = (lights: Lights, cell: Cell): boolean =>
  contains({ width: lights[0].length, height: lights.length }, cell);

function between<Timed extends { time: number }>(all: Timed[], since: number, time: number): Timed[] {
  return all.slice(lastUpTo(all, since) + 1, lastUpTo(all, time) + 1);
}

export class Boards {
  /** The place of the board at which a check failed, if that is in the recording. */
  readonly failed?: number;
  private readonly sightings: Sighting[];
  private readonly inputs: Recording['inputs'];

  constructor(
    private readonly recording: Recording,
    private readonly failure?: FailedMove,
  ) {
    const fits = (lights: Lights): boolean =>
      failure
        ? [failure.before, failure.actual].some((rows) => typeof rows !== 'string' && sameShape(lights, rows))
        : holdsOnlyBits(lights) && lights.flat().length > 1;
    const sightings = new Sightings(recording, fits);
    this.inputs = sightings.inputs;
    this.sightings = sightings.seen();
    if (!failure) return;
    this.failed = this.find(failure, this.sightings);
    if (this.failed !== undefined || typeof failure.actual === 'string') return;
    const passed = sightings.passed();
    this.failed = this.find(failure, passed);
    if (this.failed !== undefined) this.sightings = passed;
  }

  get length(): number {
    return this.sightings.length;
  }

  /** The board that is being made at a time, or the last. */
  at(time: number): number {
    const seen = lastUpTo(this.sightings, time);
    const isBeingShown = seen >= 0 && this.recording.stepAt(this.sightings[seen].time) === this.recording.stepAt(time);
    return Math.min(isBeingShown ? seen : seen + 1, this.length - 1);
  }

  moveTo(board: number): Move {
    const { sightings, inputs, failure } = this;
    const { list, time } = sightings[board];
    const lights = lightsOf(list, time) ?? [[]];
    const input = lastUpTo(inputs, time);
    // A game may show the board several times in one move. The last of those is the one that counts.
    const nextInput = inputs.at(input + 1)?.time;
    const isComputers = this.drawsBefore(board).length > 0;
    const endsMove =
      input >= 0 && !isComputers && (sightings.at(board + 1)?.time ?? Infinity) >= (nextInput ?? Infinity);
    const previous =
      endsMove || (board === this.failed && input >= 0) ? lastUpTo(sightings, inputs[input].time) : board - 1;
    const earlier: Sighting | undefined = sightings[previous];
    const since = earlier?.time ?? -1;
    const seenBefore = earlier && lightsOf(earlier.list, since);
    // A board of another size is a new game's, unless it comes straight after a move.
    const isSameGame = seenBefore && (sameShape(seenBefore, lights) || (endsMove && previous === board - 1));
    const before = board === this.failed ? failure?.before : isSameGame ? seenBefore : undefined;
    const move: Move = { list, time, lights, since, before };

    if (board === this.failed && failure && typeof failure.expected !== 'string') {
      return { ...move, click: failure.click, expected: failure.expected };
    }
    if (!before || !holdsOnlyBits(before) || before.some((row) => row.length !== before[0].length)) return move;
    const answers = between(inputs, since, time).map(({ answer }) => answer);
    const clicked = endsMove && answers.length === 1 && typeof answers[0] !== 'string' ? [answers[0]] : [];
    const presses = (answers.length === 0 ? this.drawnPresses(board, before) : clicked)
      .filter((click) => isOnBoard(before, click))
      .map((click) => ({ ...move, click, isComputers, expected: afterPress(before, click) }));
    // Either of two random numbers may be the column.
    const press = presses.sort((a, b) => wrongCells(a).length - wrongCells(b).length).at(0);
    if (!press) return move;
    const flipped = wrongCells({ lights, expected: before });
    const isWarmUp = lights.length === 1 && !isComputers && flipped.length === 1 && sameCell(flipped[0], press.click);
    return isWarmUp && wrongCells(press).length > 0 ? { ...press, expected: undefined, note: WARM_UP } : press;
  }

  private drawsBefore(board: number): number[] {
    const { sightings, recording } = this;
    const draws = board > 0 ? between(recording.draws, sightings[board - 1].time, sightings[board].time) : [];
    return draws.map(({ value }) => Number(value));
  }

  private drawnPresses(board: number, before: Lights): Cell[] {
    const draws = this.drawsBefore(board);
    if (draws.length !== (before.length === 1 ? 1 : 2)) return [];
    const [x, y = 0] = draws;
    return draws.length === 1
      ? [{ x, y }]
      : [
          { x, y },
          { x: y, y: x },
        ];
  }

  private find({ before, click, actual }: FailedMove, sightings: Sighting[]): number | undefined {
    const isAt = (board: number, lights: Lights): boolean =>
      sameLights(lightsOf(sightings[board].list, sightings[board].time) ?? [], lights);
    const isActual = ({ list, time }: Sighting, board: number): boolean =>
      typeof actual === 'string'
        ? !!lightsOf(list, time)
            ?.flat()
            .some((light) => typeof light === 'string')
        : isAt(board, actual);
    // A check's replay ends with the click that went wrong.
    const lastInput = this.inputs.at(-1)?.time ?? Infinity;
    const found = click
      ? sightings.findLastIndex((sighting, board) => sighting.time > lastInput && isActual(sighting, board))
      : sightings.findIndex(
          (sighting, board) => isActual(sighting, board) && (board === 0 ? !isAt(0, before) : isAt(board - 1, before)),
        );
    return found < 0 ? undefined : found;
  }
}
