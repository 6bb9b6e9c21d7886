// What Play says beside the board.
import type { Advice } from '../../shared/advice';
import { type Cell, isOn, isWon, sameCell } from '../../shared/board/board';
import { marksOn } from '../../shared/board/mark';
import type { Puzzle } from '../../shared/board/puzzle';
import { durationText, type Forecast, forecastText, pressesText } from '../../shared/lights/forecast';
import type { Part } from '../../shared/play/parts';
import type { PlayAction } from '../../shared/play/view';
import { counted, grouped } from '../../shared/text/plural';
import { isSolvable } from '../engine/lights/solve';
import { deadEndLengthNear, wayOutOf, witnessOf } from './dead-ends';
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

/** Part 2 is about dead ends, and the lab's length of 9 has none, so a student would never meet one by chance. */
export function withLeadToDeadEnd(advice: PlayAdvice, row: Puzzle): PlayAdvice {
  const length = deadEndLengthNear(row);
  const fact =
    length === row.width
      ? `Some rows of ${length} can never be won.`
      : `Every row of ${row.width} can be won, but some rows of ${length} cannot.`;
  return {
    ...advice,
    text: `${advice.text} ${fact}`,
    otherButton: { label: 'Deal a dead end', action: 'dealDeadEnd' },
  };
}

/** For a win that is not what its part asks for. */
export function sideWinAdvice(win: Win, part: Part): PlayAdvice {
  const [needed, label] = part === 3 ? ['you win a grid', 'Try a grid'] : ['the computer wins', 'Let the computer try'];
  return {
    title: 'All on: you won!',
    text: `${winText(win)}. Part ${part} is done when ${needed}.`,
    tone: 'good',
    button: { label, action: 'goOn', primary: true },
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
  const proving = { tone: 'warn', hideLabel: 'Hide the proof' } as const;
  if (shown === 'way out') {
    const wayOut = wayOutOf(game.now);
    return {
      ...proving,
      title: `A way out: change ${counted(wayOut.length, 'light')} by hand`,
      text: `Click ${wayOut.length > 1 ? 'each' : 'the'} marked light, and it alone will change. No press can do that, which is why it helps.`,
      marks: marksOn(wayOut, 'chosen'),
      button: { label: 'Do it for me', action: 'takeWayOut', primary },
    };
  }
  const witness = witnessOf(game.now.start);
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
