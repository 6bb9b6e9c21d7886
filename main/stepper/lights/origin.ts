// Follows a light back from the list that holds it to the step that worked out its value.
import type { Cell } from '../../../shared/board/board';
import { type Part, partsOf, type Recording } from '../recording/recording';
import { type Container, isSequence, type Value } from '../recording/value';
import type { Move } from './boards';
import { rowsIn } from './lights';

/** Both are numbers of steps, and are often the same. */
export interface LightOrigin {
  /** It worked the value out. */
  step: number;
  /** It put the value into a list. */
  stored: number;
  /** It only copied the list, and nothing touched this light afterwards. */
  isCopy: boolean;
}

interface Found {
  made: Part;
  stored: Part;
  isCopy?: boolean;
}

/** An item of a list, at a time. */
interface Item {
  list: Value | undefined;
  index: number;
  time: number;
}

const COPIES = new Set(['list', 'tuple', 'copy', 'deepcopy']);

/** Where an assignment's or a step's value is written. */
const expressionOf = (step: Part): Part | undefined => partsOf(step).find(({ site }) => site.kind !== 'target');

/** One link further back: into a helper's `return`, the branch that was taken, or the line that set a variable. */
function sourceOf(recording: Recording, part: Part): Part | undefined {
  const { site } = part;
  switch (site.kind) {
    case 'element':
    case 'return':
    case 'naming':
      return expressionOf(part);
    case 'assignment':
      return expressionOf(part)?.site.kind === 'list' ? undefined : expressionOf(part);
    case 'choice':
      return part.last;
    case 'call':
    case 'method':
      return recording.produced
        .get(part)
        ?.findLast(({ call, value }) => call.site.name === site.name || value === part.value);
    case 'name': {
      const by = recording.variablesAt(part).find(({ name }) => name === site.name)?.by;
      const isSetHere =
        by?.call === part.call &&
        (by.site.kind === 'update' || (by.site.kind === 'assignment' && by.site.binds.length === 1));
      return isSetHere && by.time < part.time ? by : undefined;
    }
    default:
      return undefined;
  }
}

function foundIn(recording: Recording, value: Part | undefined, stored: Part): Found {
  let made = value ?? stored;
  for (let next; value && (next = sourceOf(recording, made));) made = next;
  return { made, stored };
}

/** What an operation did to put an item into a list: it worked a value out, or took an item of another list. */
function explain(recording: Recording, by: Part, { list, index }: Item): Found | Item {
  const { kind, name } = by.site;
  const parts = partsOf(by);
  const [first, second] = parts;
  const here: Found = { made: by, stored: by };
  const lengthOf = (part?: Part): number => (part && isSequence(part.value) ? part.value.lengthAt(part.time) : 0);
  const itemOf = (part: Part | undefined, at: number): Found | Item => {
    // A generator expression has elements, and is no list.
    const element = part?.site.kind === 'comprehension' ? recording.produced.get(part)?.[at] : undefined;
    if (element) return foundIn(recording, element, element);
    return part && at >= 0 ? { list: part.value, index: at, time: part.time } : here;
  };
  const length = isSequence(list) ? list.lengthAt(by.time) : 0;

  if (kind === 'comprehension') return itemOf(by, index);
  if (kind === 'list') return parts.length === length ? foundIn(recording, parts[index], by) : here;
  if (kind === 'sum') return index < lengthOf(first) ? itemOf(first, index) : itemOf(second, index - lengthOf(first));
  if (kind === 'product') {
    const repeated = parts.find((part) => lengthOf(part) > 0);
    return itemOf(repeated, index % lengthOf(repeated));
  }
  if (kind === 'slice' && name !== 'stepped') {
    const lower = name === 'lower' ? Number(second.value) : 0;
    return itemOf(first, index + (lower < 0 ? Math.max(0, lower + lengthOf(first)) : lower));
  }
  if (kind === 'assignment') {
    // `L[:] = M` has the whole of M.
    if (isSequence(first?.value) && first.site.kind !== 'list' && lengthOf(first) === length)
      return itemOf(first, index);
    return foundIn(recording, by, by);
  }
  if (kind === 'update') return by.site.binds.length > 0 ? itemOf(first, index - length + lengthOf(first)) : here;
  if (kind !== 'call' && kind !== 'method') return here;
  if (name === 'append') return foundIn(recording, second, by);
  if (name === 'extend') return itemOf(second, index - length + lengthOf(second));
  if (name === 'insert') {
    const at = Math.min(Number(second?.value), length - 1);
    return index === at ? foundIn(recording, by.last, by) : itemOf(first, index > at ? index - 1 : index);
  }
  if (name === 'reverse') return itemOf(first, length - 1 - index);
  // As `map` does, it called one of the student's functions for each item.
  const returns = recording.produced.get(by);
  if (returns?.length === length) return foundIn(recording, returns[index], returns[index]);
  return COPIES.has(name) ? itemOf(by.last, index) : here;
}

/** Looks no further back than `since`. A copy of an older item has the copying as its origin. */
function follow(recording: Recording, start: Item, since: number): Found | undefined {
  let found: Found | undefined;
  for (let item = start; isSequence(item.list);) {
    const by = recording.causes.get(item.list.lastChangeTo(item.index, since, item.time));
    // A list that is only met for the first time was not made there.
    if (!by || by === found?.made || by.site.kind === 'name' || by.site.kind === 'function') break;
    const next = explain(recording, by, item);
    if ('made' in next) return next;
    found = { made: by, stored: by, isCopy: true };
    item = next;
  }
  return found;
}

/** Nothing, if no step since the move began gave this light a value. */
export function originOfLight(
  recording: Recording,
  { list, time, since }: Pick<Move, 'list' | 'time' | 'since'>,
  { x, y }: Cell,
): LightOrigin | undefined {
  const row: Container | undefined = rowsIn(list, time)[y];
  const isMissing = !row || x >= row.lengthAt(time);
  // A light that is missing is the doing of whatever left its list at that length.
  const last = isMissing
    ? recording.causes.get((row ?? list).changes.findLast((change) => change.time <= time && change.time > since))
    : undefined;
  let found: Found | undefined = isMissing
    ? last && { made: last, stored: last }
    : follow(recording, { list: row, index: x, time }, since);
  if (!found && !isMissing && row !== list) {
    // The whole row may have been taken over from the last board.
    const by = recording.causes.get(list.lastChangeTo(y, since, time));
    found = by && { made: by, stored: by, isCopy: true };
  }
  return (
    found && { step: recording.stepOf(found.made), stored: recording.stepOf(found.stored), isCopy: !!found.isCopy }
  );
}
