import { readingsAfter } from '../../../shared/machines/machine';
import { makeMachineText } from '../../../shared/machines/machine-text';
import { seededRandom } from '../../engine/random';

function denseMachine(size: number, count: number, seed = 1): string {
  const random = seededRandom(seed);
  const all = [...Array(size).keys()];
  const buttons = Array.from({ length: count }, () => all.filter(() => random.below(2)));
  const presses = buttons.map(() => random.below(40));
  const blank = { lights: all, buttons, targets: all };
  return makeMachineText({
    buttons,
    lights: readingsAfter(blank, 'lights', presses),
    targets: readingsAfter(blank, 'counters', presses),
  });
}

/** Its part 2 outlasts any test. */
export const HOPELESS = denseMachine(64, 128);
/** Its part 2 is too much for a quick try, and takes a fraction of a second. */
export const SLOW = denseMachine(22, 50);
/** Each one's part 2 takes a few seconds, nearly all of them in a search that threads can share. */
export const LONG = [1, 2, 3, 4, 5].map((seed) => denseMachine(40, 74, seed));
