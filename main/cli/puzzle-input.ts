import { type Command, InvalidArgumentError } from 'commander';
import { blankBoard, type Board, type Size } from '../../shared/board/board';
import { parseBoard } from '../../shared/board/board-text';
import type { Geometry, Puzzle } from '../../shared/board/puzzle';
import { InputError } from '../../shared/input-error';
import { LIMITS } from '../../shared/limits';
import { readUserText } from '../system/read-file';

export interface BoardOptions {
  size?: Size;
  wrap?: true;
}

/** Gives a command its two ways of naming a board. */
export function takesBoard(command: Command): Command {
  return command
    .usage('(FILE | --size WxH) [options]')
    .argument('[FILE]', 'a board, as a Python list or a picture; - is standard input')
    .option('--size <WxH>', 'a board of this width and height with every light off', sizeFrom)
    .option('--wrap', 'make opposite edges neighbours');
}

export async function readPuzzle(command: Command, file: string | undefined, options: BoardOptions): Promise<Puzzle> {
  return { ...(await readBoard(command, file, options)), wrap: options.wrap === true };
}

async function readBoard(command: Command, file: string | undefined, { size }: BoardOptions): Promise<Board> {
  const limit = LIMITS.commandBoardSide;
  if (file !== undefined && size) command.error('error: give a FILE or --size, not both');
  if (file !== undefined) return parseBoard(await readUserText(file, LIMITS.boardFileBytes), limit);
  if (!size) command.error('error: give a FILE or --size');
  if (Math.max(size.width, size.height) > limit) {
    throw new InputError(`That board is too large: the limit is ${limit}x${limit} lights.`);
  }
  return blankBoard(size);
}

export function boardTitle({ width, height, wrap }: Geometry): string {
  return `${width}x${height}${wrap ? ' with wrap-around' : ''}`;
}

function sizeFrom(text: string): Size {
  const [, width, height] = (/^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text) ?? []).map(Number);
  if (width >= 1 && height >= 1) return { width, height };
  throw new InvalidArgumentError('Give a width and a height, each 1 or more, such as 5x5, or 8x1 for a row.');
}
