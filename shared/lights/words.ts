import { counted, grouped } from '../text/plural';
import type { GameLengths } from './experiments';
import { pressesText } from './forecast';

/** "1 solution", "65,536 solutions" or "2^64 solutions". */
export function solutionsText(nullity: number): string {
  return nullity <= 40 ? counted(2 ** nullity, 'solution') : `2^${nullity} solutions`;
}

/** The share of boards that can be won: "every board", "1 board in 16" or "1 board in 2^64". */
export function solvableShareText(nullity: number): string {
  if (nullity === 0) return 'every board';
  return `1 board in ${nullity <= 40 ? grouped(2 ** nullity) : `2^${nullity}`}`;
}

export function gamesText({ games, total, shortest, longest }: GameLengths): string {
  if (games === 1) return `Won in ${counted(total, 'press')}.`;
  const mean = pressesText({ presses: total / games, log10: Math.log10(total / games) });
  return `Won ${grouped(games)} games in ${mean} presses on average. The shortest took ${grouped(shortest)}, and the longest ${grouped(longest)}.`;
}
