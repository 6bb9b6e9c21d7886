import type { Mark } from '../../../shared/board/mark';
import type { VariableView, Words } from '../../../shared/stepper/view';
import { holdsOnlyBits, lightsOf, repeatedRows, rowsIn } from '../lights/lights';
import { openCalls, type Part, partsOf, type Recording, type Variable } from '../recording/recording';
import { Container, isOpaque, isSequence, textOf } from '../recording/value';
import { expressionAt } from './account';
import { say } from './words';

const MOST_VARIABLES = 40;
const MOST_CALLERS_ASKED = 3;

/** An item that a step reads or sets. */
interface Use {
  list: Container;
  index: number;
  label: string;
}

function usesIn(recording: Recording, part: Part): Use[] {
  const parts = partsOf(part);
  const inner = parts.flatMap((each) => usesIn(recording, each));
  const [list, index] = parts;
  if (part.site.kind !== 'index' && part.site.kind !== 'target') return inner;
  if (!isSequence(list?.value) || typeof index?.value !== 'number') return inner;
  const written = recording.code.textOf(index.site).replaceAll(' ', '');
  const label = index.value < 0 || written.length > 3 ? String(index.value) : written;
  return [
    ...inner,
    { list: list.value, index: index.value + (index.value < 0 ? list.value.lengthAt(list.time) : 0), label },
  ];
}

function drawingOf(list: Container, time: number, uses: Use[]): VariableView['drawn'] {
  const lights = lightsOf(list, time);
  if (!lights || list.kind !== 'list' || !holdsOnlyBits(lights)) return undefined;
  const marks = rowsIn(list, time).flatMap((row, y) =>
    uses.flatMap(({ list: used, index: x, label }): Mark[] =>
      used === row && x >= 0 && x < lights[y].length ? [{ cell: { x, y }, kind: 'area', label }] : [],
    ),
  );
  return { lights, marks };
}

/** What else a change to this list would change. */
function sharingOf(
  recording: Recording,
  step: Part,
  list: Container,
  names: string[],
  others: Variable[],
): Words | undefined {
  const rows = rowsIn(list, step.time);
  const repeated = repeatedRows(list, step.time);
  if (repeated) return [repeated];
  if (names.length > 1)
    return [
      `${names.length === 2 ? 'Two' : 'These are'} names for one list: a change to one is a change to the other.`,
    ];
  for (const { name, value } of others) {
    if (!isSequence(value) || value === list) continue;
    const theirs = rowsIn(value, step.time);
    if (theirs[0] === value) continue;
    if (theirs.includes(list)) return say`The same list as ${`${name}[${theirs.indexOf(list)}]`}.`;
    if (rows.some((row) => theirs.includes(row))) return say`It shares its rows with ${name}.`;
  }
  for (const call of openCalls(step.call, MOST_CALLERS_ASKED)) {
    const caller = recording.callerOf(call);
    const same = caller && recording.variablesAt(caller).find(({ value }) => value === list);
    // That a list is handed on under its own name is no news.
    if (same && same.name !== names[0]) {
      return caller.call.site.kind === 'top'
        ? say`The same list as ${same.name}.`
        : say`The same list as ${same.name} in ${caller.call.site.name}.`;
    }
  }
  return undefined;
}

export function variablesOf(recording: Recording, index: number): VariableView[] {
  const step = recording.steps[index];
  const { time, call } = step;
  const since = recording.steps[index - 1]?.time ?? -1;
  const uses = usesIn(recording, step.site.kind === 'raise' ? (expressionAt(step) ?? step) : step);
  const isOuter = (name: string): boolean => !!call.site.scope?.outer.has(name);
  const variables = recording
    .variablesAt(step)
    .filter(({ name, value }) => !(isOuter(name) && isOpaque(value)))
    .slice(0, MOST_VARIABLES);
  return variables.flatMap((variable) => {
    const { name, value } = variable;
    const same =
      value instanceof Container && value.kind !== 'tuple'
        ? variables.filter((other) => other.value === value)
        : [variable];
    if (same[0] !== variable) return [];
    const names = same.map((each) => each.name);
    const list = isSequence(value) && value.kind === 'list' ? value : undefined;
    const isStoredIn = list && [list, ...rowsIn(list, time)].some((row) => row.hasChanged(since, time));
    return {
      names,
      text: textOf(value, time, 160),
      drawn: list && drawingOf(list, time, uses),
      isChanged: !!isStoredIn || same.some(({ by }) => by === step),
      isGlobal: isOuter(name) && call.site.kind !== 'top',
      note: list && sharingOf(recording, step, list, names, variables),
    };
  });
}
