// A class that two machines have changed since they both had `base`. Whatever only one of them changed is taken from it.
// Where both changed one value, ours stands, and theirs is kept in the record until the teacher chooses.
import { randomUUID } from 'node:crypto';
import { attemptsOf, type RecordedSubmission, withAttempt } from '../attempts';
import type { ClassRecord } from '../class-record';
import { isSame } from './patch';

type Fields = Record<string, unknown>;

/** The lists whose items are merged one by one, by the field that tells their items apart. */
const LISTS = new Map(
  Object.entries({
    submissions: 'key',
    strays: 'path',
    handIns: 'receipt',
    folders: 'path',
    overwritten: 'id',
    commentBank: 'id',
    'marks.*.notes': 'id',
  }),
);
/** The objects whose fields are merged one by one. Any other, such as a late penalty, makes sense only whole. */
const OBJECTS = new Set([
  '',
  'rubric',
  'rubric.points',
  'marks',
  'marks.*',
  'marks.*.byHand',
  'marks.*.checkPoints',
  'merged',
]);
/** No grade depends on which of two values these have. */
const UNASKED = /^(paused|stamps|marks\.\*\.seen|(strays|handIns|folders|overwritten|merged)\..*)$/s;

const kindOf = (path: string[]): string =>
  (path[0] === 'marks' && path.length > 1 ? path.with(1, '*') : path).join('.');

/** The parts of a list or an object, by name. */
function partsOf(value: unknown, path: string[]): Map<string, unknown> {
  const id = LISTS.get(kindOf(path));
  if (id === undefined) return new Map(Object.entries(value ?? {}));
  return new Map(((value ?? []) as Fields[]).map((item) => [String(item[id]), item]));
}

function wholeOf(parts: Map<string, unknown>, path: string[]): unknown {
  const present = [...parts].filter(([, part]) => part !== undefined);
  return LISTS.has(kindOf(path)) ? present.map(([, part]) => part) : Object.fromEntries(present);
}

export function valueAt(record: ClassRecord, path: string[]): unknown {
  return path.reduce<unknown>((value, name, depth) => partsOf(value, path.slice(0, depth)).get(name), record);
}

export function withValueAt(record: ClassRecord, path: string[], value: unknown): ClassRecord {
  const within = (whole: unknown, depth: number): unknown => {
    if (depth === path.length) return value;
    const parts = partsOf(whole, path.slice(0, depth));
    return wholeOf(parts.set(path[depth], within(parts.get(path[depth]), depth + 1)), path.slice(0, depth));
  };
  return within(record, 0) as ClassRecord;
}

export function mergedClass(base: ClassRecord, ours: ClassRecord, theirs: ClassRecord): ClassRecord {
  const lost: NonNullable<ClassRecord['overwritten']> = [];

  function merge(path: string[], ...[was, our, their]: unknown[]): unknown {
    if (isSame(was, our)) return their;
    if (isSame(was, their) || isSame(our, their)) return our;
    const kind = kindOf(path);
    if (LISTS.has(kind) || OBJECTS.has(kind)) {
      const sides = [was, our, their].map((value) => partsOf(value, path));
      const names = [...new Set([...sides[2].keys(), ...sides[1].keys()])];
      const parts = names.map(
        (name) => [name, merge([...path, name], ...sides.map((side) => side.get(name)))] as const,
      );
      return wholeOf(new Map(parts), path);
    }
    if (path[0] === 'submissions')
      return our && their ? withAttemptsOf(their as RecordedSubmission, our as RecordedSubmission) : (our ?? their);
    if (!UNASKED.test(kind)) lost.push({ id: randomUUID(), path, value: their });
    return our;
  }

  const merged = merge([], base, ours, theirs) as ClassRecord;
  return lost.length > 0 ? { ...merged, overwritten: [...(merged.overwritten ?? []), ...lost] } : merged;
}

/** Each machine has been given a zip of its own. No attempt of either is lost, and the teacher is to look. */
function withAttemptsOf(theirs: RecordedSubmission, ours: RecordedSubmission): RecordedSubmission {
  const both = attemptsOf(ours).reduce(withAttempt, theirs);
  return ours.history === 'changed' ? { ...both, history: 'changed' } : both;
}
