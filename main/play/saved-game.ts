import { type Board, boardFromRows, rowsOf } from '../../shared/board/board';
import type { Puzzle } from '../../shared/board/puzzle';
import type { SavedBoardGame } from './section';
import { afterSeek, type BoardGame, type BoardMove } from './game';

const saveBoard = (board: Board): string[] => rowsOf(board).map((row) => row.join(''));
const loadBoard = (rows: string[]): Board => boardFromRows(rows.map((row) => [...row].map(Number)));

const saveMove = ({ kind, x, y }: BoardMove): string => `${kind === 'flip' ? '!' : ''}${x},${y}`;

function loadMove(word: string): BoardMove {
  const [x, y] = word.replace('!', '').split(',').map(Number);
  return { kind: word.startsWith('!') ? 'flip' : 'press', x, y };
}

export function saveGame({ seed, origin, moves, played: step, hints }: BoardGame): SavedBoardGame {
  const { wrap } = origin.start;
  const forgotten = origin.presses > 0 ? { presses: origin.presses, board: saveBoard(origin.puzzle) } : undefined;
  return { start: saveBoard(origin.start), wrap, seed, forgotten, moves: moves.map(saveMove).join(' '), step, hints };
}

export function loadGame({ start, wrap, seed, forgotten, moves, step, hints }: SavedBoardGame): BoardGame {
  const puzzleOf = (rows: string[]): Puzzle => ({ ...loadBoard(rows), wrap });
  const origin = {
    start: puzzleOf(start),
    puzzle: puzzleOf(forgotten?.board ?? start),
    presses: forgotten?.presses ?? 0,
  };
  const history = moves === '' ? [] : moves.split(' ').map(loadMove);
  return afterSeek({ seed, origin, moves: history, played: 0, now: origin, hints }, step);
}
