import { LIMITS } from '../../../shared/limits';
import { type MachineAnswer, type Solution, solutionIn } from '../../../shared/machines/answer';
import { goalOf, type Machine, type MachinePart } from '../../../shared/machines/machine';
import type { ShareMemory } from './branch-table';
import { solveCounters } from './counters/solve-counters';
import { Effort, type MayContinue } from './effort';
import { solveInSections } from './sections';
import { solveLights } from './toggles/solve-lights';

/** Up to this many buttons, looking for independent sections costs more than it can save. */
const FEW_BUTTONS = 14;

/** The fewest presses for one part of a machine, or the reason that there are none. */
export function solveMachine(
  machine: Machine,
  part: MachinePart,
  mayContinue: MayContinue = always,
  share?: ShareMemory,
): MachineAnswer {
  const solve = part === 'lights' ? solveLights : solveCounters;
  const effort = new Effort(mayContinue, share);
  const answer =
    machine.buttons.length <= FEW_BUTTONS
      ? solve(machine, effort)
      : solveInSections(machine, (section) => solve(section, effort));
  const solution = solutionIn(answer);
  if (solution && !holds(machine, part, solution)) throw new Error('A solution failed when it was pressed.');
  return answer;
}

const always = (): boolean => true;

/** For `holds`, which would otherwise spend most of its time allocating. */
const readings = new Float64Array(LIMITS.machineCounters);

/** Presses a solution, knowing nothing of how it was found. */
function holds(machine: Machine, part: MachinePart, { count, presses }: Solution): boolean {
  const { buttons } = machine;
  const goal = goalOf(machine, part);
  for (let index = 0; index < goal.length; index++) readings[index] = 0;
  let total = 0;
  for (let button = 0; button < buttons.length; button++) {
    const times = presses[button];
    if (times === 0) continue;
    if (times < 0 || !Number.isInteger(times)) return false;
    total += times;
    const wires = buttons[button];
    for (let wire = 0; wire < wires.length; wire++) readings[wires[wire]] += times;
  }
  const toggles = part === 'lights';
  for (let index = 0; index < goal.length; index++) {
    if ((toggles ? readings[index] & 1 : readings[index]) !== goal[index]) return false;
  }
  return total === count;
}
