import { type MachineAnswer, describeObstacle, type Solution, solutionIn } from '../../../shared/machines/answer';
import type { MachineHint } from '../../../shared/machines/game';
import { type Machine, type MachinePart, readingsAfter } from '../../../shared/machines/machine';
import { counted } from '../../../shared/text/plural';

export type Solve = (machine: Machine, part: MachinePart) => Promise<MachineAnswer>;

/** A hint in steps, from a machine's presses so far: how far the goal is, then which button, then how many times. */
export async function hintFor(
  machine: Machine,
  part: MachinePart,
  presses: number[],
  step: number,
  solve: Solve,
): Promise<MachineHint> {
  const whole = await solve(machine, part);
  if (whole.kind === 'unreachable') return { text: describeObstacle(whole.obstacle), last: true };

  const rest = whatIsLeft(machine, part, presses);
  const overshot = rest.targets.findIndex((target) => target < 0);
  const onward = overshot < 0 ? await solve(rest, part) : undefined;
  const way = onward && solutionIn(onward);
  if (way) return forward(way, onward.kind === 'fewest', part, step);

  const best = solutionIn(whole);
  if (!best || onward?.kind === 'unproved')
    return { text: 'This machine is too hard to find a hint for in time.', last: true };
  const trouble = onward
    ? 'From here, no further presses meet every target.'
    : `Counter ${overshot} is past its target.`;
  return back(trouble, presses, best, step);
}

/** The machine whose goal is what remains to be done. */
function whatIsLeft(machine: Machine, part: MachinePart, presses: number[]): Machine {
  const readings = readingsAfter(machine, part, presses);
  return part === 'lights'
    ? { ...machine, lights: machine.lights.map((light, index) => light ^ readings[index]) }
    : { ...machine, targets: machine.targets.map((target, index) => target - readings[index]) };
}

function forward({ count, presses }: Solution, proved: boolean, part: MachinePart, step: number): MachineHint {
  if (count === 0) return { text: 'The goal is reached: there is nothing more to press.', last: true };
  if (step === 1) {
    const more = counted(count, 'more press');
    return { text: proved ? `The shortest way from here takes ${more}.` : `It can be done in ${more}.`, last: false };
  }
  const times = Math.max(...presses);
  const button = presses.indexOf(times);
  if (part === 'lights') return { text: `Press button ${button}.`, button, move: { button, times }, last: true };
  if (step === 2) return { text: `Button ${button} needs more presses.`, button, last: false };
  return {
    text: `Give button ${button} another ${counted(times, 'press')}.`,
    button,
    move: { button, times },
    last: true,
  };
}

/** A dead end has some button pressed more often than `best` presses it, or `best` could still be completed. */
function back(trouble: string, presses: number[], best: Solution, step: number): MachineHint {
  if (step === 1) return { text: `${trouble} Some presses have to be taken back.`, last: false };
  const excess = presses.map((times, button) => times - best.presses[button]);
  const times = Math.max(...excess);
  const button = excess.indexOf(times);
  if (step === 2) return { text: `Button ${button} has been pressed too often.`, button, last: false };
  return {
    text: `Take back ${counted(times, 'press')} of button ${button}.`,
    button,
    move: { button, times: -times },
    last: true,
  };
}
