import { type MachineAnswer, solutionIn } from '../../../shared/machines/answer';
import type { Machine, MachinePart } from '../../../shared/machines/machine';
import type { ShareMemory } from './branch-table';
import { holds } from './check';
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
  const effort = new Effort(mayContinue, share);
  const isSmall = machine.buttons.length <= FEW_BUTTONS;
  const answer = isSmall ? solvePart(machine, part, effort) : solveLarge(machine, part, effort);
  const solution = solutionIn(answer);
  if (solution && !holds(machine, part, solution)) throw new Error('A solution failed when it was pressed.');
  return answer;
}

/** Apart from `solveMachine`, where its closure would cost every small machine an allocation. */
function solveLarge(machine: Machine, part: MachinePart, effort: Effort): MachineAnswer {
  return solveInSections(machine, (section) => solvePart(section, part, effort));
}

function solvePart(machine: Machine, part: MachinePart, effort: Effort): MachineAnswer {
  return part === 'lights' ? solveLights(machine, effort) : solveCounters(machine, effort);
}

const always = (): boolean => true;
