import { isDeepStrictEqual } from 'node:util';
import type { ClassRecord } from '../class-record';

/**
 * A class that two machines have changed since they both had `base`. Each setting, and each of a student's marks, is
 * ours if we changed it and otherwise theirs. So only a thing that both changed is lost, to the later writer.
 */
export function mergedClass(base: ClassRecord, ours: ClassRecord, theirs: ClassRecord): ClassRecord {
  const students = Object.keys({ ...theirs.marks, ...ours.marks });
  const marks = students.map((key) => [key, merged(base.marks[key] ?? {}, ours.marks[key] ?? {}, theirs.marks[key])]);
  return { ...merged(base, ours, theirs), marks: Object.fromEntries(marks) };
}

function merged<T extends object>(base: T, ours: T, theirs: T = base): T {
  const result = { ...theirs };
  for (const field of Object.keys({ ...base, ...ours }) as (keyof T)[]) {
    if (!isSame(base[field], ours[field])) result[field] = ours[field];
  }
  return result;
}

/** `base` came from a file, which keeps neither a field that is undefined nor, once checked, the order of fields. */
function isSame(stored: unknown, held: unknown): boolean {
  return isDeepStrictEqual(stored, held === undefined ? held : JSON.parse(JSON.stringify(held)));
}
