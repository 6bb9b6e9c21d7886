import type { Hint } from '../../../shared/advice';
import { marksOn } from '../../../shared/board/mark';
import { type Solution, solutionIn } from '../../../shared/machines/answer';
import type { MachineMove } from '../../../shared/machines/game';
import { type Machine, type MachinePart, readingsAfter } from '../../../shared/machines/machine';
import { counted } from '../../../shared/text/plural';
import type { AnswerCache } from './answer-cache';

export interface MachineHint extends Hint {
  /** The last hint can be carried out. */
  move?: MachineMove;
}

const SEARCHING = [{ text: 'Searching…' }];
const TOO_HARD = [{ text: 'This machine is too hard to find a hint for in time.' }];

/** From a machine's presses so far: how far the goal is, then which button, then how many times. */
export function hintsFor(machine: Machine, part: MachinePart, presses: number[], answers: AnswerCache): MachineHint[] {
  const rest = whatIsLeft(machine, part, presses);
  const overshot = rest.targets.findIndex((target) => target < 0);
  if (overshot < 0) {
    const onward = answers.of(rest, part);
    if (!onward) return SEARCHING;
    const solution = solutionIn(onward);
    if (solution) return forward(solution, onward.kind === 'fewest', part);
    if (onward.kind === 'unproved') return TOO_HARD;
  }
  const whole = answers.of(machine, part);
  if (!whole) return SEARCHING;
  const best = solutionIn(whole);
  const trouble =
    overshot < 0 ? 'From here, no further presses meet every target.' : `Counter ${overshot} is past its target.`;
  return best ? back(trouble, presses, best) : TOO_HARD;
}

/** The machine whose goal is what remains to be done. */
function whatIsLeft(machine: Machine, part: MachinePart, presses: number[]): Machine {
  const readings = readingsAfter(machine, part, presses);
  return part === 'lights'
    ? { ...machine, lights: machine.lights.map((light, index) => light ^ readings[index]) }
    : { ...machine, targets: machine.targets.map((target, index) => target - readings[index]) };
}

function forward({ count, presses }: Solution, proved: boolean, part: MachinePart): MachineHint[] {
  const more = counted(count, 'more press');
  const distance = proved ? `The shortest way from here takes ${more}.` : `It can be done in ${more}.`;
  const times = Math.max(...presses);
  const button = presses.indexOf(times);
  const onButton =
    part === 'lights'
      ? [`Press button ${button}.`]
      : [`Button ${button} needs more presses.`, `Give button ${button} another ${counted(times, 'press')}.`];
  return leadingTo({ button, times }, [distance, ...onButton]);
}

/** A dead end has some button pressed more often than `best` presses it, or `best` could still be completed. */
function back(trouble: string, presses: number[], best: Solution): MachineHint[] {
  const excess = presses.map((times, button) => times - best.presses[button]);
  const times = Math.max(...excess);
  const button = excess.indexOf(times);
  return leadingTo({ button, times: -times }, [
    `${trouble} Some presses have to be taken back.`,
    `Button ${button} has been pressed too often.`,
    `Take back ${counted(times, 'press')} of button ${button}.`,
  ]);
}

/** All but the first of the texts point at the move's button. */
function leadingTo(move: MachineMove, texts: string[]): MachineHint[] {
  return texts.map((text, index) => ({
    text,
    marks: index > 0 ? marksOn([{ x: move.button, y: 0 }], 'press') : [],
    ...(index < texts.length - 1 ? { offer: 'Tell me more' } : { offer: 'Do it for me', move }),
  }));
}
