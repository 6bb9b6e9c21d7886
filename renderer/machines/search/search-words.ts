import type { SearchMethod, SearchState, SearchTrace } from '../../../shared/machines/explanations';
import { counted, grouped } from '../../../shared/text/plural';

const OPENINGS: Record<SearchMethod, string> = {
  'breadth-first': 'Start with every light off. Visit patterns in the order found, and try every button on each.',
  dijkstra: 'Always visit the cheapest pattern on the frontier. The goal only counts once it is the cheapest.',
};

/** The states from the start to the goal, if the search has found it by this step. */
export function pathAt({ states, steps, end }: SearchTrace, step: number): SearchState[] {
  if (end.kind !== 'found' || step < steps) return [];
  const path = [states[end.state]];
  while (path[0].from) path.unshift(states[path[0].from.state]);
  return path;
}

export function sayStep(trace: SearchTrace, method: SearchMethod, step: number): string {
  if (step === 0) return OPENINGS[method];
  if (step >= trace.steps) return sayEnd(trace);
  const presses = trace.states.find(({ visited }) => visited === step)?.presses ?? 0;
  const fresh = trace.states.filter(({ found }) => found === step).length;
  const gain =
    fresh === 0
      ? 'Every button leads to a pattern already met.'
      : `Its buttons lead to ${counted(fresh, 'new pattern')}.`;
  return `Visit a pattern that takes ${counted(presses, 'press')}. ${gain}`;
}

function sayEnd(trace: SearchTrace): string {
  const met = grouped(trace.states.length);
  if (trace.end.kind === 'exhausted')
    return `The frontier is empty. The goal is none of the ${met} patterns that can be made.`;
  if (trace.end.kind === 'too many')
    return `Stopped with ${met} patterns met and no goal. Each further light can double this work.`;
  const buttons = pathAt(trace, trace.steps).flatMap(({ from }) => (from ? [from.button] : []));
  return `Found the goal in ${counted(buttons.length, 'press')}${pressList(buttons)}.`;
}

/** ": buttons 1, 3", or nothing for none. */
export function pressList(buttons: readonly number[]): string {
  return buttons.length === 0 ? '' : `: ${buttons.length === 1 ? 'button' : 'buttons'} ${buttons.join(', ')}`;
}
