import type { MachineAnswer } from '../../../../shared/machines/answer';
import type { Machine } from '../../../../shared/machines/machine';

/** Breadth-first search over every pattern, for up to about 20 lights. */
export function fewestToggles({ lights, buttons }: Machine): number | undefined {
  const masks = buttons.map((wires) => wires.reduce((mask, wire) => mask | (1 << wire), 0));
  const goal = lights.reduce((mask, light, index) => mask | (light << index), 0);
  const depths = new Int8Array(2 ** lights.length).fill(-1);
  depths[0] = 0;
  const queue = [0];
  for (const pattern of queue) {
    if (pattern === goal) return depths[pattern];
    for (const mask of masks) {
      if (depths[pattern ^ mask] >= 0) continue;
      depths[pattern ^ mask] = depths[pattern] + 1;
      queue.push(pattern ^ mask);
    }
  }
  return undefined;
}

/** Tries every number of presses of every button. */
export function fewestAdditions({ buttons, targets }: Machine): number | undefined {
  const from = (button: number, left: readonly number[]): number => {
    if (button === buttons.length) return left.every((rest) => rest === 0) ? 0 : Infinity;
    const wires = buttons[button];
    const most = wires.length === 0 ? 0 : Math.min(...wires.map((wire) => left[wire]));
    let fewest = Infinity;
    for (let times = 0; times <= most; times++) {
      const rest = left.map((value, counter) => (wires.includes(counter) ? value - times : value));
      fewest = Math.min(fewest, times + from(button + 1, rest));
    }
    return fewest;
  };
  const fewest = from(0, targets);
  return fewest === Infinity ? undefined : fewest;
}

/** An answer as the oracles give it. */
export function countOf(answer: MachineAnswer): number | undefined {
  if (answer.kind === 'unproved') throw new Error('The search was stopped.');
  return answer.kind === 'fewest' ? answer.count : undefined;
}
