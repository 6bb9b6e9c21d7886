// What Play says beside the board.
import type { Advice } from '../../shared/advice';
import { type Cell, isOn, isWon, litCells, sameCell } from '../../shared/board/board';
import { marksOn } from '../../shared/board/mark';
import type { Puzzle } from '../../shared/board/puzzle';
import { durationText, type Forecast, forecastText, pressesText } from '../../shared/lights/forecast';
import type { Part } from '../../shared/play/parts';
import type { PlayAction } from '../../shared/play/view';
import { counted, grouped } from '../../shared/text/plural';
import { isSolvable, solve } from '../engine/lights/solve';
import { wayOut } from '../engine/lights/witness';
import type { GameStore } from './game-store';
import type { Win } from './section';

export type PlayAdvice = Advice<PlayAction>;

export const ALREADY_ON: PlayAdvice = {
  title: 'Every light is on already',
  text: 'That takes 0 presses. Deal a new board, or edit this one.',
};

/** A forecast is given in Part 4. */
export function openingAdvice({ best, speed }: GameStore, forecast: Forecast | undefined): Advice {
  const title = 'This board can be won';
  if (forecast && forecast.kind !== 'never') {
    return { title, text: `${forecastText(forecast)} At this speed: ${durationText(forecast, speed)}.` };
  }
  return {
    title,
    text: best ? `Your best at this size: ${winText(best)}.` : 'Click a light, or use the arrow keys and Space.',
  };
}

export function winAdvice(win: Win, nextPart: Part | undefined, forecast: Forecast | undefined): PlayAdvice {
  const button = {
    label: nextPart ? `On to Part ${nextPart}` : 'Another board',
    action: 'goOn',
    primary: true,
  } as const;
  if (forecast && forecast.kind !== 'never') {
    const text = `That took ${counted(win.presses, 'press')}. Random play takes ${pressesText(forecast)} on average, and ${grouped(win.fewest.count)} would have done.`;
    return { title: 'All on at last!', text, tone: 'good', button };
  }
  const title = isShortest(win) && win.hints === 0 ? 'All on: a perfect win!' : 'All on: you won!';
  return { title, text: `${winText(win)}.`, tone: 'good', button };
}

export function editingAdvice(puzzle: Puzzle): PlayAdvice {
  const outlook = isSolvable(puzzle) ? 'This board can be won.' : 'This board is a dead end.';
  return {
    title: 'Editing: a click changes one light',
    text: isWon(puzzle) ? 'Every light is on.' : outlook,
    button: { label: 'Done', action: 'toggleEditing', primary: true },
  };
}

export interface Proof {
  witness: Cell[];
  /** Lights to change by hand so that the board can be won. */
  wayOut: Cell[];
}

/** No press changes a proof, so it is worked out once for each start. */
const proofs = new WeakMap<Puzzle, Proof>();

export function proofFor(deadEnd: Puzzle): Proof {
  const known = proofs.get(deadEnd);
  if (known) return known;
  const result = solve(deadEnd, { timeLimitMs: 0 });
  if (result.kind === 'solved') throw new Error('Only a dead end has a proof.');
  const proof = { witness: litCells(result.witness), wayOut: wayOut(deadEnd) };
  proofs.set(deadEnd, proof);
  return proof;
}

/** How much of a dead end's proof the student has asked to see. */
export type ProofShown = 'nothing' | 'witness' | 'way out';

export function deadEndAdvice({ game, part }: GameStore, shown: ProofShown, flipped: Cell[] | undefined): PlayAdvice {
  // In Part 4 the next step is to run the computer.
  const primary = part !== 4;
  if (shown === 'nothing') {
    return {
      title: 'This board is a dead end',
      text: `No presses can turn every light on${part === 4 ? ', so the computer will never stop' : ''}.`,
      tone: 'warn',
      button: { label: 'Show me why', action: 'prove', primary },
    };
  }
  const { witness, wayOut } = proofFor(game.now.start);
  const proving = { tone: 'warn', hideLabel: 'Hide the proof' } as const;
  if (shown === 'way out') {
    return {
      ...proving,
      title: `A way out: change ${counted(wayOut.length, 'light')} by hand`,
      text: 'No press can do that, which is why it helps. The board can then be won.',
      marks: marksOn(wayOut, 'chosen'),
      button: { label: 'Do it for me', action: 'takeWayOut', primary },
    };
  }
  const off = witness.filter((cell) => !isOn(game.now.puzzle, cell)).length;
  const boxed = flipped?.filter((cell) => witness.some((other) => sameCell(cell, other)));
  return {
    ...proving,
    title: `${off} of the boxed lights ${off === 1 ? 'is' : 'are'} off: an odd number`,
    text: `Every press flips an even number of them, so the count stays odd and never reaches 0. ${boxed ? `That press flipped ${boxed.length}.` : 'Try any press.'}`,
    marks: marksOn(witness, 'witness'),
    button: { label: 'A way out', action: 'showWayOut', primary },
  };
}

const isShortest = ({ presses, fewest }: Win): boolean => fewest.proved && presses === fewest.count;

/** "7 presses (the fewest is 5), with 2 hints". */
function winText(win: Win): string {
  const { presses, fewest, hints } = win;
  const comparison = isShortest(win) ? 'possible' : `${fewest.proved ? 'is' : 'found is'} ${grouped(fewest.count)}`;
  return `${counted(presses, 'press')} (the fewest ${comparison}), with ${hints === 0 ? 'no hints' : counted(hints, 'hint')}`;
}
