import * as v from 'valibot';
import { LIMITS } from '../../shared/limits';
import { PARTS, SPEEDS } from '../../shared/play/parts';
import { SeedSchema, SetupSchema } from '../../shared/play/setup';
import type { Format } from '../storage/format';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** Rows such as "0110", row 0 first. */
const RowsSchema = v.pipe(
  v.array(v.pipe(v.string(), v.regex(/^[01]+$/), v.maxLength(LIMITS.windowBoardSide))),
  v.nonEmpty(),
  v.maxLength(LIMITS.windowBoardSide),
  v.check((rows) => rows.every((row) => row.length === rows[0].length)),
);

const GameShape = v.object({
  start: RowsSchema,
  wrap: v.boolean(),
  seed: v.optional(SeedSchema),
  /** The presses that are older than the history, and the board that they led to. */
  forgotten: v.optional(v.object({ presses: count, board: RowsSchema })),
  /** "2,0 3,1 !0,0": presses as x,y, and flips by hand after a `!`. */
  moves: v.string(),
  /** How many of the moves are made. The rest can be redone. */
  step: count,
  hints: count,
});
export type SavedBoardGame = v.InferOutput<typeof GameShape>;

function fitsItsBoard({ start, forgotten, moves, step }: SavedBoardGame): boolean {
  const [width, height] = [start[0].length, start.length];
  const words = moves === '' ? [] : moves.split(' ');
  const onBoard = (word: string): boolean => {
    const match = /^!?(\d+),(\d+)$/.exec(word);
    return match !== null && Number(match[1]) < width && Number(match[2]) < height;
  };
  const sameSize = !forgotten || (forgotten.board.length === height && forgotten.board[0].length === width);
  return sameSize && step <= words.length && words.every(onBoard);
}

const GameSchema = v.pipe(GameShape, v.check(fitsItsBoard));

/** Until `fewest` is proved, its count is only an upper bound. */
const WinSchema = v.object({ presses: count, fewest: v.object({ count, proved: v.boolean() }), hints: count });
export type Win = v.InferOutput<typeof WinSchema>;

const PartSchema = v.object({
  setup: SetupSchema,
  game: GameSchema,
  /** The game that the last new board replaced. */
  previous: v.optional(GameSchema),
  done: v.boolean(),
  /** By size, such as "5x5" or "5x5 wrap". */
  best: v.record(v.string(), WinSchema),
});
export type SavedPart = v.InferOutput<typeof PartSchema>;

const GamesSchema = v.object({
  part: v.picklist(PARTS),
  speed: v.picklist(SPEEDS),
  /** By part number. A part that was never opened is absent. */
  parts: v.record(v.picklist(['1', '2', '3', '4']), PartSchema),
});
export type SavedGames = v.InferOutput<typeof GamesSchema>;

export const GAMES: Format<SavedGames> = {
  name: 'games',
  version: 1,
  schema: GamesSchema,
  empty: () => ({ part: 1, speed: 3, parts: {} }),
};
