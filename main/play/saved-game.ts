import { type Board, boardFromRows, rowsOf } from '../../shared/board/board';
import type { Move } from '../../shared/play/view';
import type { SavedGame } from './section';
import { atStep, type Game } from './game';

const saveBoard = (board: Board): string[] => rowsOf(board).map((row) => row.join(''));
const loadBoard = (rows: string[]): Board => boardFromRows(rows.map((row) => [...row].map(Number)));

const saveMove = ({ kind, x, y }: Move): string => `${kind === 'flip' ? '!' : ''}${x},${y}`;

function loadMove(word: string): Move {
  const [x, y] = word.replace('!', '').split(',').map(Number);
  return { kind: word.startsWith('!') ? 'flip' : 'press', x, y };
}

export function saveGame({ wrap, seed, origin, moves, step, hints }: Game): SavedGame {
  const forgotten = origin.presses > 0 ? { presses: origin.presses, board: saveBoard(origin.board) } : undefined;
  return { start: saveBoard(origin.puzzle), wrap, seed, forgotten, moves: moves.map(saveMove).join(' '), step, hints };
}

export function loadGame({ start, wrap, seed, forgotten, moves, step, hints }: SavedGame): Game {
  const puzzle = loadBoard(start);
  const origin = { puzzle, board: forgotten ? loadBoard(forgotten.board) : puzzle, presses: forgotten?.presses ?? 0 };
  const history = moves === '' ? [] : moves.split(' ').map(loadMove);
  return atStep({ wrap, seed, origin, moves: history, step: 0, now: origin, hints }, step);
}
