import { blankBoard } from '../../shared/board/board';
import { type Puzzle, unwrapped } from '../../shared/board/puzzle';
import { InputError } from '../../shared/input-error';
import type { Part } from '../../shared/play/parts';
import type { Setup } from '../../shared/play/setup';
import { counted } from '../../shared/text/plural';
import { randomSolvablePuzzle } from '../engine/lights/deal';
import { randomBoard, seededRandom } from '../engine/random';
import { dealPuzzle } from '../solving/dealing';
import { type BoardGame, newGame } from './game';

const USUAL = { wrap: false, lights: 'random', fewest: 3 } as const;

/** Parts 2 and 4 deal dead ends, as the lab does. Part 3 is not square, so that x and y cannot be confused unseen. */
export const FIRST_SETUPS: Record<Part, Setup> = {
  1: { ...USUAL, width: 7, height: 1, solvableOnly: true },
  2: { ...USUAL, width: 9, height: 1, solvableOnly: false },
  3: { ...USUAL, width: 4, height: 3, solvableOnly: true },
  4: { ...USUAL, width: 5, height: 1, solvableOnly: false },
};

/** Short enough to read out to a neighbour. */
export const SHORT_SEEDS = 100_000;
export const freshSeed = (): number => Math.floor(Math.random() * SHORT_SEEDS);

/** All off can always be won, so only the part about chance starts with chance. */
export function firstGame(part: Part, seed: number): BoardGame {
  const setup = FIRST_SETUPS[part];
  return part === 2
    ? newGame(unwrapped(randomBoard(setup, seededRandom(seed))), seed)
    : newGame(unwrapped(blankBoard(setup)));
}

/** One setup and one seed always give the same board. */
export async function dealGame(setup: Setup, seed: number, signal?: AbortSignal): Promise<BoardGame> {
  const { wrap, lights, solvableOnly } = setup;
  if (lights === 'off') return newGame({ ...blankBoard(setup), wrap });
  if (lights === 'difficulty') return newGame(await puzzleOfDifficulty(setup, seed, signal), seed);
  const random = seededRandom(seed);
  return newGame(solvableOnly ? randomSolvablePuzzle(setup, random) : { ...randomBoard(setup, random), wrap }, seed);
}

async function puzzleOfDifficulty(setup: Setup, seed: number, signal?: AbortSignal): Promise<Puzzle> {
  const deal = await dealPuzzle(setup, setup.fewest, seed, signal);
  if (deal.kind === 'dealt') return deal.puzzle;
  if (deal.kind === 'too high') {
    throw new InputError(`No board of this size needs more than ${counted(deal.most, 'press')}.`);
  }
  const advice = deal.hardest > 0 ? `The hardest found needs ${deal.hardest}.` : 'Try fewer.';
  throw new InputError(`No board of this size was found that needs ${counted(setup.fewest, 'press')}. ${advice}`);
}
