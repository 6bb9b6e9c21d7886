import { type MachineAnswer, type GoalObstacle, solutionIn } from '../../../shared/machines/answer';
import { type Machine, sumOf } from '../../../shared/machines/machine';

/** Some of a machine's counters and buttons, by their numbers in the whole, that share no wire with the rest. */
interface Section {
  counters: number[];
  buttons: number[];
}

/** Solves each section alone, so that their searches add up where together they would multiply. */
export function solveInSections(machine: Machine, solve: (section: Machine) => MachineAnswer): MachineAnswer {
  const sections = sectionsOf(machine, usefulButtons(machine));
  if (sections.length === 1 && sections[0].buttons.length === machine.buttons.length) return solve(machine);

  const presses = machine.buttons.map(() => 0);
  let atLeast = 0;
  let proved = true;
  let complete = true;
  for (const section of sections) {
    const answer = solve(machineOf(machine, section));
    if (answer.kind === 'unreachable') return { ...answer, obstacle: renumbered(answer.obstacle, section) };
    const solution = solutionIn(answer);
    solution?.presses.forEach((times, button) => (presses[section.buttons[button]] = times));
    atLeast += answer.kind === 'fewest' ? answer.count : answer.atLeast;
    proved &&= answer.kind === 'fewest';
    complete &&= solution !== undefined;
  }
  const best = { count: sumOf(presses), presses };
  return proved ? { kind: 'fewest', ...best } : { kind: 'unproved', atLeast, best: complete ? best : undefined };
}

/** Leaves out buttons with no wires, and twins of earlier buttons, whose presses the earlier one can take. */
function usefulButtons({ buttons }: Machine): number[] {
  const seen = new Set(['0,0']);
  return [...buttons.keys()].filter((button) => {
    const words = [0, 0];
    for (const wire of buttons[button]) words[wire >> 5] |= 1 << wire;
    const wiring = `${words[0]},${words[1]}`;
    return !seen.has(wiring) && seen.add(wiring);
  });
}

function sectionsOf(machine: Machine, buttons: number[]): Section[] {
  const joinedTo = machine.targets.map((_, counter) => counter);
  const leaderOf = (counter: number): number =>
    joinedTo[counter] === counter ? counter : (joinedTo[counter] = leaderOf(joinedTo[counter]));
  for (const button of buttons) {
    const wires = machine.buttons[button];
    for (const wire of wires) joinedTo[leaderOf(wire)] = leaderOf(wires[0]);
  }
  const counters = [...machine.targets.keys()];
  return [...new Set(counters.map(leaderOf))].map((leader) => ({
    counters: counters.filter((counter) => leaderOf(counter) === leader),
    buttons: buttons.filter((button) => leaderOf(machine.buttons[button][0]) === leader),
  }));
}

function machineOf(whole: Machine, { counters, buttons }: Section): Machine {
  return {
    lights: counters.map((counter) => whole.lights[counter]),
    buttons: buttons.map((button) => whole.buttons[button].map((wire) => counters.indexOf(wire))),
    targets: counters.map((counter) => whole.targets[counter]),
  };
}

function renumbered(obstacle: GoalObstacle, { counters }: Section): GoalObstacle {
  if ('lights' in obstacle) return { ...obstacle, lights: obstacle.lights.map((light) => counters[light]) };
  return 'counter' in obstacle ? { ...obstacle, counter: counters[obstacle.counter] } : obstacle;
}
