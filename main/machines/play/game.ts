// One part of one machine, as a list of moves. Nothing here changes a game: each step gives a new one.
import { type Seek, stepAfter, withMove } from '../../../shared/history';
import { InputError } from '../../../shared/input-error';
import { LIMITS } from '../../../shared/limits';
import type { MachineMove } from '../../../shared/machines/game';
import { type Machine, type MachinePart, reachesGoal, sumOf } from '../../../shared/machines/machine';
import { grouped } from '../../../shared/text/plural';
import type { SavedMachineGame } from '../section';

export const NEW_GAME: SavedMachineGame = { moves: [], played: 0 };

export function pressesIn({ moves, played }: SavedMachineGame, machine: Machine): number[] {
  const presses = machine.buttons.map(() => 0);
  for (const move of moves.slice(0, played)) {
    if (move === 'restart') presses.fill(0);
    else presses[move.button] += move.times;
  }
  return presses;
}

export function afterMove(
  game: SavedMachineGame,
  machine: Machine,
  part: MachinePart,
  { button, times }: MachineMove,
): SavedMachineGame {
  if (button >= machine.buttons.length) throw new InputError(`This machine has no button ${button}.`);
  const presses = pressesIn(game, machine);
  // No more can be taken back than was pressed, and the limit keeps every reading exact.
  const made =
    part === 'lights' ? 1 : Math.max(-presses[button], Math.min(times, LIMITS.machineTarget - presses[button]));
  if (made === 0) return game;
  presses[button] += made;
  const next = { ...game, ...withMove(game, { button, times: made }) };
  return reachesGoal(machine, part, presses)
    ? { ...next, record: Math.min(game.record ?? Infinity, sumOf(presses)) }
    : next;
}

export const canRestart = ({ moves, played }: SavedMachineGame): boolean =>
  played > 0 && moves[played - 1] !== 'restart';

export function afterSeek(game: SavedMachineGame, seek: Seek): SavedMachineGame {
  if (seek !== 'restart') return { ...game, played: stepAfter(seek, game.played, game.moves.length) };
  return canRestart(game) ? { ...game, ...withMove(game, seek) } : game;
}

export function moveText(move: MachineMove | 'restart'): string {
  if (move === 'restart') return 'restarted';
  return `button ${move.button}${move.times === 1 ? '' : ` ${move.times > 0 ? '+' : '−'}${grouped(Math.abs(move.times))}`}`;
}
