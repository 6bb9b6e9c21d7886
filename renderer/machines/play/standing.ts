import { describeBounds, describeObstacle } from '../../../shared/machines/answer';
import type { MachineGameView } from '../../../shared/machines/game';
import { sumOf } from '../../../shared/machines/machine';
import { counted, grouped } from '../../../shared/text/plural';

export interface Standing {
  title: string;
  text: string;
  tone?: 'good' | 'warn';
}

type Game = Pick<MachineGameView, 'machine' | 'part' | 'presses' | 'readings' | 'won' | 'record' | 'answers'>;

/** The one thing most worth saying about a game as it stands. */
export function standingOf({ machine, part, presses, readings, won, record, answers }: Game): Standing {
  const answer = answers[part];
  if (won) {
    const count = sumOf(presses);
    const fewest = answer?.kind === 'fewest' ? answer.count : undefined;
    const text =
      count === fewest
        ? 'Nobody can do it in fewer.'
        : fewest === undefined
          ? ''
          : `It can be done in ${grouped(fewest)}.`;
    return { title: `Solved in ${counted(count, 'press')}`, text, tone: 'good' };
  }
  if (answer?.kind === 'unreachable') {
    return { title: 'This goal cannot be reached', text: describeObstacle(answer.obstacle), tone: 'warn' };
  }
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
