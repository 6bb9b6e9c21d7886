import { type Answer, type Solution, solutionIn } from '../../../shared/machines/answer';
import { type Machine, type MachinePart, reachesGoal, sumOf } from '../../../shared/machines/machine';
import { solveCounters } from './counters/solve-counters';
import { Effort, type MayContinue } from './effort';
import { solveInSections } from './sections';
import { solveLights } from './toggles/solve-lights';

/** Up to this many buttons, looking for independent sections costs more than it can save. */
const FEW_BUTTONS = 14;

/** The fewest presses for one part of a machine, or the reason that there are none. */
export function solveMachine(machine: Machine, part: MachinePart, mayContinue: MayContinue = always): Answer {
  const solve = part === 'lights' ? solveLights : solveCounters;
  const effort = new Effort(mayContinue);
  const answer =
    machine.buttons.length <= FEW_BUTTONS
      ? solve(machine, effort)
      : solveInSections(machine, (section) => solve(section, effort));
  const solution = solutionIn(answer);
  if (solution && !holds(machine, part, solution)) throw new Error('A solution failed when it was pressed.');
  return answer;
}

const always = (): boolean => true;
const isCount = (times: number): boolean => times >= 0 && Number.isInteger(times);

function holds(machine: Machine, part: MachinePart, { count, presses }: Solution): boolean {
  return presses.every(isCount) && sumOf(presses) === count && reachesGoal(machine, part, presses);
}
