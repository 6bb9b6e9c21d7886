import type { SearchMethod, SearchState, SearchTrace } from '../../../../shared/machines/explanations';
import type { Machine } from '../../../../shared/machines/machine';

/** A search that has met more states than this has made its point. */
const MOST_STATES = 5000;

const maskOf = (lights: readonly number[]): bigint => lights.reduce((mask, light) => mask | (1n << BigInt(light)), 0n);

/**
 * Part 1 as a walk through patterns of lights. Breadth-first search visits them in the order found, and may stop as soon
 * as it sees the goal. Dijkstra's algorithm visits the cheapest first, and may stop only when that is the goal, since
 * it does not assume that presses cost the same.
 */
export function traceSearch({ lights, buttons }: Machine, method: SearchMethod): SearchTrace {
  const toggles = buttons.map(maskOf);
  const goal = maskOf([...lights.keys()].filter((light) => lights[light]));
  const patternOf = (mask: bigint): string =>
    lights.map((_, light) => ((mask >> BigInt(light)) & 1n ? '#' : '.')).join('');

  const states: SearchState[] = [{ pattern: patternOf(0n), presses: 0, found: 0 }];
  const masks = [0n];
  const met = new Set(masks);
  const frontier = [0];
  // Equal costs go by pattern, as they do in a heap of (cost, state) pairs.
  const isCheaper = (a: number, b: number): boolean =>
    states[a].presses === states[b].presses ? masks[a] < masks[b] : states[a].presses < states[b].presses;

  let steps = 0;
  while (frontier.length > 0) {
    if (states.length > MOST_STATES) return { states, steps, end: { kind: 'too many' } };
    const next =
      method === 'dijkstra' ? frontier.reduce((best, state) => (isCheaper(state, best) ? state : best)) : frontier[0];
    frontier.splice(frontier.indexOf(next), 1);
    states[next].visited = ++steps;
    if (masks[next] === goal) return { states, steps, end: { kind: 'found', state: next } };

    for (const [button, toggle] of toggles.entries()) {
      const mask = masks[next] ^ toggle;
      if (met.has(mask)) continue;
      met.add(mask);
      frontier.push(masks.push(mask) - 1);
      states.push({
        pattern: patternOf(mask),
        presses: states[next].presses + 1,
        from: { state: next, button },
        found: steps,
      });
      if (method === 'breadth-first' && mask === goal)
        return { states, steps, end: { kind: 'found', state: states.length - 1 } };
    }
  }
  return { states, steps, end: { kind: 'exhausted' } };
}
