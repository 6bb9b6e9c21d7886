import {
  type PatternKind,
  pressList,
  type SearchMethod,
  type SearchState,
  type SearchStepView,
  type SearchTrace,
} from '../../../shared/machines/explanations';
import { counted, grouped } from '../../../shared/text/plural';

const OPENINGS: Record<SearchMethod, string> = {
  'breadth-first': 'Start with every light off. Visit patterns in the order found, and try every button on each.',
  dijkstra: 'Always visit the cheapest pattern on the frontier. The goal only counts once it is the cheapest.',
};

/** About how many lamps a band draws. A longer band shows the stretch where something is happening. */
const LAMPS_IN_A_BAND = 110;

/** A search after some steps, or at its end if it has fewer. */
export function searchStep(trace: SearchTrace, method: SearchMethod, wanted: number): SearchStepView {
  const step = Math.min(wanted, trace.steps);
  const path = pathAt(trace, step);
  const met = trace.states.filter(({ found }) => found <= step);
  const room = Math.max(4, Math.min(24, Math.floor(LAMPS_IN_A_BAND / met[0].pattern.length)));

  function kindOf(state: SearchState): PatternKind {
    if (path.includes(state)) return 'path';
    if (state.visited === step) return 'current';
    return state.visited !== undefined && state.visited < step ? 'visited' : 'frontier';
  }

  const byPresses: SearchState[][] = [];
  for (const state of met) (byPresses[state.presses] ??= []).push(state);
  const bands = byPresses.map((states) => {
    const marked = states.findIndex((state) => kindOf(state) === (path.length > 0 ? 'path' : 'current'));
    const focus = marked >= 0 ? marked : states.length;
    const start = Math.max(0, Math.min(focus - (room >> 1), states.length - room));
    const shown = states.slice(start, start + room).map((state) => ({
      pattern: state.pattern,
      kind: kindOf(state),
      isNew: state.found === step,
      button: state.from?.button,
    }));
    return { count: states.length, shown };
  });
  return { say: sayStep(trace, method, step), visited: step, frontier: met.length - step, bands };
}

/** The states from the start to the goal, if the search has found it by this step. */
function pathAt({ states, steps, end }: SearchTrace, step: number): SearchState[] {
  if (end.kind !== 'found' || step < steps) return [];
  const path = [states[end.state]];
  while (path[0].from) path.unshift(states[path[0].from.state]);
  return path;
}

function sayStep(trace: SearchTrace, method: SearchMethod, step: number): string {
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
