import type { Frame, MarkedSpots, Step, Trace } from '../../shared/lesson/step';
import { rowsAfter } from './scenes';
import { listText } from '../../shared/lesson/spots';

/** Runs a step's program on its board, and describes it a frame at a time. */
export function traceFrames(step: Step, trace: Trace): Frame[] {
  return trace.kind === 'generation' ? generation(step, trace.click) : pileUp(step, trace.clicks);
}

/** `runGenerations` calls `evolve`, which calls `setNewElement` for each `i`. With a click, each call is a question first. */
function generation(step: Step, x: number | undefined): Frame[] {
  const presses = [x ?? 0];
  const [L] = rowsAfter(step, {});
  const [next] = rowsAfter(step, { presses });
  const [run, evolve] = [runCall(L), `evolve(${listText(L)})`];
  const xMarks: MarkedSpots[] = x === undefined ? [] : [{ at: [x], as: 'point', label: 'x' }];

  const start: Frame = {
    say: '`runGenerations` draws the list it was given.',
    line: lineOf(step, 'show'),
    calls: [run],
  };
  const askForNext: Frame = {
    say:
      x === undefined
        ? 'It needs the next list, so it calls `evolve` and waits.'
        : `\`evolve\` waits for a click. You click light ${x}, so \`x = ${x}\`.`,
    line: lineOf(step, x === undefined ? 'evolve(L))' : 'sqinput'),
    calls: [run, evolve],
    marks: xMarks,
  };
  const elements = L.flatMap((old, i): Frame[] => {
    const building = (here: number | '?'): string =>
      listText(next.map((value, index) => (index < i ? value : index === i ? here : '_')));
    const result: Frame = {
      say: elementSays(i, x, old, next[i]),
      line: lineOf(step, 'def setNewElement') + 1,
      calls: [run, evolve, x === undefined ? `setNewElement(L, ${i})` : `setNewElement(L, ${i}, ${x})`],
      building: building(next[i]),
      marks: [...xMarks, { at: [i], as: 'group', label: 'i' }],
    };
    if (x === undefined) return [result];
    return [
      { ...result, say: `\`i\` is ${i} and \`x\` is ${x}. Flip or keep?`, asks: true, building: building('?') },
      result,
    ];
  });
  const again: Frame = {
    say: '`evolve` returns the **new** list, and `runGenerations` calls itself with that. Only now does the board change.',
    line: lineOf(step, 'evolve(L))'),
    calls: [run, runCall(next)],
    presses,
  };
  return [start, askForNext, ...elements, again];
}

function elementSays(i: number, x: number | undefined, old: number, value: number): string {
  if (x === undefined) {
    return `\`evolve\` calls \`setNewElement\` with \`i = ${i}\`. \`L[${i}]\` is \`${old}\`, so it returns \`${value}\`.`;
  }
  if (value === old) return `**Keep.** Light ${i} is out of the click’s reach, so the call returns its old \`${old}\`.`;
  return `**Flip.** Light ${i} is ${i === x ? 'the clicked one' : 'next to the click'}, so the call returns \`${value}\`.`;
}

const PILE_SAYS = {
  first: 'This row is a dead end. The computer does not know, and starts to play.',
  second: 'It presses, and calls `runGenerations` again. The first call has **not** finished: it is waiting.',
  more: 'No win, so another call. Each waiting call keeps its own list in memory.',
  last: 'No call can ever return. Python gives up with a `RecursionError`. Raise that limit, and memory runs out instead.',
};

/** Each move is a call that waits for a win which never comes. */
function pileUp(step: Step, clicks: number[]): Frame[] {
  const scenes = [[], ...clicks.map((_, index) => clicks.slice(0, index + 1))].map((presses) => ({ presses }));
  const calls = scenes.map((scene) => runCall(rowsAfter(step, scene)[0]));
  const line = lineOf(step, 'evolve(L))');
  const frames = scenes.map((scene, depth): Frame => ({
    ...scene,
    say: [PILE_SAYS.first, PILE_SAYS.second].at(depth) ?? PILE_SAYS.more,
    line: depth === 0 ? lineOf(step, 'show') : line,
    calls: calls.slice(0, depth + 1),
    marks: [{ at: scene.presses.slice(-1), as: 'point', label: 'x' }],
  }));
  return [...frames, { presses: clicks, say: PILE_SAYS.last, line, calls: [...calls, '… and on, and on'] }];
}

function runCall(L: readonly number[]): string {
  return `runGenerations(${listText(L)})`;
}

function lineOf({ id, code = [] }: Step, fragment: string): number {
  const line = code.findIndex((text) => text.includes(fragment));
  if (line < 0) throw new Error(`The code of step "${id}" has no line with "${fragment}".`);
  return line;
}
