import { boardFromRows } from '../../shared/board/board';
import type { MachineGameView } from '../../shared/machines/game';
import { sumOf } from '../../shared/machines/machine';
import { counted } from '../../shared/text/plural';
import { spokenLights } from '../board/spoken';

/** A pattern such as `.##.`, whose marks a screen reader would skip as punctuation. */
export const spokenPattern = (pattern: string): string =>
  spokenLights(boardFromRows([[...pattern].map((light) => (light === '#' ? 1 : 0))]));

/** Where a game stands, to be heard after each move. */
export function spokenGame({
  part,
  presses,
  readings,
}: Pick<MachineGameView, 'part' | 'presses' | 'readings'>): string {
  const state =
    part === 'lights'
      ? spokenPattern(readings.map((on) => (on ? '#' : '.')).join(''))
      : `Counters: ${readings.join(', ')}.`;
  return `${counted(sumOf(presses), 'press')}. ${state}`;
}
