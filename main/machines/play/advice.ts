import type { Advice } from '../../../shared/advice';
import { describeBounds, describeObstacle, type MachineAnswer } from '../../../shared/machines/answer';
import { type Machine, type MachinePart, reachesGoal, readingsAfter, sumOf } from '../../../shared/machines/machine';
import { counted, grouped } from '../../../shared/text/plural';

/** What there is to say of a machine after these presses, before any hint. There is no `answer` during a long search. */
export function adviceOn(
  machine: Machine,
  part: MachinePart,
  presses: number[],
  answer?: MachineAnswer,
  record?: number,
): Advice {
  if (reachesGoal(machine, part, presses)) {
    const count = sumOf(presses);
    let text = '';
    if (answer?.kind === 'fewest') {
      text = count === answer.count ? 'Nobody can do it in fewer.' : `It can be done in ${grouped(answer.count)}.`;
    }
    return { title: `Solved in ${counted(count, 'press')}`, text, tone: 'good' };
  }
  if (answer?.kind === 'unreachable') {
    return { title: 'This goal cannot be reached', text: describeObstacle(answer.obstacle), tone: 'warn' };
  }
  const readings = readingsAfter(machine, part, presses);
  const over = part === 'counters' ? readings.findIndex((reading, index) => reading > machine.targets[index]) : -1;
  if (over >= 0) {
    const title = `Counter ${over} is ${grouped(readings[over] - machine.targets[over])} over`;
    return { title, text: 'Buttons only add, so undo or take presses back.', tone: 'warn' };
  }
  if (!answer) return { title: 'Searching for the fewest presses…', text: 'You can play meanwhile.' };
  if (answer.kind === 'unproved') return { title: 'The search ran out of time', text: describeBounds(answer) };
  const text =
    record === undefined ? 'Click the round buttons under the wires.' : `Your best is ${counted(record, 'press')}.`;
  return { title: `The fewest is ${counted(answer.count, 'press')}`, text };
}
