import { blankBoard, type Board } from '../../shared/board/board';
import { InputError } from '../../shared/input-error';
import type { Part } from '../../shared/play/parts';
import type { Setup } from '../../shared/play/setup';
import { counted } from '../../shared/text/plural';
import { randomSolvableBoard } from '../engine/lights/deal';
import { randomBoard, seededRandom } from '../engine/random';
import { dealBoard } from '../solving/dealing';
import { type Game, newGame } from './game';

const USUAL = { wrap: false, lights: 'random', fewest: 3 } as const;

/** Parts 2 and 4 deal dead ends, as the lab does. Part 3 is not square, so that x and y cannot be confused unseen. */
export const FIRST_SETUPS: Record<Part, Setup> = {
  1: { ...USUAL, width: 7, height: 1, solvableOnly: true },
  2: { ...USUAL, width: 9, height: 1, solvableOnly: false },
  3: { ...USUAL, width: 4, height: 3, solvableOnly: true },
  4: { ...USUAL, width: 5, height: 1, solvableOnly: false },
};

/** Short enough to read out to a neighbour. */
export const freshSeed = (): number => Math.floor(Math.random() * 100_000);

/** All off can always be won, so only the part about chance starts with chance. */
export function firstGame(part: Part, seed: number): Game {
  const setup = FIRST_SETUPS[part];
  return part === 2 ? newGame(randomBoard(setup, seededRandom(seed)), false, seed) : newGame(blankBoard(setup), false);
}

/** One setup and one seed always give the same board. */
export async function dealGame(setup: Setup, seed: number, signal?: AbortSignal): Promise<Game> {
  const { wrap, lights, solvableOnly } = setup;
  if (lights === 'off') return newGame(blankBoard(setup), wrap);
  if (lights === 'difficulty') return newGame(await boardOfDifficulty(setup, seed, signal), wrap, seed);
  const random = seededRandom(seed);
  return newGame(solvableOnly ? randomSolvableBoard(setup, random, wrap) : randomBoard(setup, random), wrap, seed);
}

async function boardOfDifficulty(setup: Setup, seed: number, signal?: AbortSignal): Promise<Board> {
  const deal = await dealBoard(setup, setup.fewest, seed, { wrap: setup.wrap, signal });
  if (deal.kind === 'dealt') return deal.board;
  if (deal.kind === 'too high') {
    throw new InputError(`No board of this size needs more than ${counted(deal.most, 'press')}.`);
  }
  const advice = deal.hardest > 0 ? `The hardest found needs ${deal.hardest}.` : 'Try fewer.';
  throw new InputError(`No board of this size was found that needs ${counted(setup.fewest, 'press')}. ${advice}`);
}
