// A teacher's course as one JSON value, which holds only what differs from a ready course: see docs/courses.md.
import * as v from 'valibot';
import type { Course } from '../../../shared/course/course';
import { type Draft, DraftSchema, type Path, type Problem } from '../../../shared/course/draft';
import { InputError } from '../../../shared/input-error';
import { LIMITS } from '../../../shared/limits';
import { megabytes } from '../../../shared/text/megabytes';
import { jsonText, readUserFile } from '../../system/read-file';
import { parseUserJson } from '../../system/user-json';
import { draftFaults, limitFaults, repeatedIds, unknownFields } from '../draft/faults';
import { originalOf } from '../draft/original';
import { shownCourse } from '../draft/shown';
import { finished, problemsIn } from '../draft/unfinished';
import { differences, isFields, isItem, valueAt, withDifferences } from './differences';
import { type CourseFile, DEFAULT_FILE } from './format';

export function fileOf(draft: Draft): CourseFile {
  // A field that is undefined is one that is not there.
  const changes = differences(originalOf(draft), JSON.parse(JSON.stringify(draft))) ?? {};
  return { ...DEFAULT_FILE, ...(draft.lab === 'mutate' && { lab: draft.lab }), ...changes };
}

export const makeCourseFile = (file: CourseFile): string => `${JSON.stringify(file, null, 2)}\n`;

/** `checks > countOn > cases > 2 > expect`, counting from 1. */
function placeText(path: Path): string {
  const words = path.map((key) => (typeof key === 'number' ? key + 1 : JSON.stringify(key.slice(0, 64)).slice(1, -1)));
  return `"${words.join(' > ')}"`;
}

const refusal = (name: string, cause: string): InputError =>
  new InputError(`${name} cannot be used as a course: ${cause}.`);

function refuseAny(name: string, problems: Iterable<Problem>): void {
  for (const { path, message } of problems) throw refusal(name, `${placeText(path)} ${message}`);
}

const KINDS: Partial<Record<string, string>> = {
  string: 'text, in quotes',
  number: 'a number',
  boolean: 'true or false',
  Array: 'a list, in [ ]',
  Object: 'an object, in { }',
};

/** The issues that a teacher passes through while typing a case. */
const UNFINISHED = ['check', 'raw_check', 'min_length'];

function problemOf({ message, input, ...issue }: v.BaseIssue<unknown>, original: Draft): Problem {
  const path: v.IssuePathItem[] = issue.path ?? [];
  const keys = path.map(({ type, key, value }) =>
    type === 'array' && isItem(value) ? value.id : (key as string | number),
  );
  if (input !== undefined) return { path: keys, message };
  const holder = keys.slice(0, -1);
  const isNew = isItem(path.at(-1)?.input) && valueAt(original, holder) === undefined;
  return {
    path: keys,
    message: `is missing${isNew ? ', and the default course has nothing with that id to take it from' : ''}`,
  };
}

/** Throws an `InputError` that names the place and the cause. The draft may be unfinished. */
export function draftOf(file: CourseFile, name = 'This'): Draft {
  const { format, version, ...changes } = file;
  if (version > DEFAULT_FILE.version) throw refusal(name, 'a newer version of Lights On saved it');
  refuseAny(name, limitFaults(changes));
  if (Buffer.byteLength(makeCourseFile(file)) > LIMITS.courseFileBytes) {
    throw refusal(name, `it is larger than the limit of ${megabytes(LIMITS.courseFileBytes)}`);
  }
  const original = originalOf(changes);
  const given = withDifferences(original, changes, ({ path, message }) => {
    throw refusal(name, `${placeText(path)} ${message}`);
  });
  const message = ({ type, expected }: v.BaseIssue<unknown>): string =>
    type === 'union'
      ? 'is not in a form that it can have'
      : `must be ${KINDS[expected ?? ''] ?? expected?.replace(/[()]/g, '').replaceAll('|', 'or')}`;
  const { output, issues = [] } = v.safeParse(DraftSchema, given, { message });
  refuseAny(
    name,
    issues.filter(({ type }) => !UNFINISHED.includes(type)).map((issue) => problemOf(issue, original)),
  );
  const draft = output as Draft;
  refuseAny(name, repeatedIds(draft));
  refuseAny(name, unknownFields(given, draft));
  refuseAny(name, draftFaults(draft));
  return draft;
}

/** What students get, and what a class is graded by. */
export const courseOf = (file: CourseFile, name?: string): Course => shownCourse(finished(draftOf(file, name)));

/** Refuses a course that is wrong or unfinished in any way. `name` is the file's, for messages. */
export function parseCourseFile(text: string, name: string): CourseFile {
  const json = parseUserJson(text, (cause) => refusal(name, cause));
  if (!isFields(json) || json.format !== DEFAULT_FILE.format)
    throw refusal(name, `its "format" must be "${DEFAULT_FILE.format}"`);
  if (!Number.isInteger(json.version) || Number(json.version) < 1)
    throw refusal(name, `its "version" must be the number ${DEFAULT_FILE.version}`);
  const file = json as CourseFile;
  refuseAny(name, problemsIn(draftOf(file, name)));
  return file;
}

export async function readCourseFile(path: string): Promise<CourseFile> {
  return parseCourseFile(await jsonText(await readUserFile(path, LIMITS.courseFileBytes)), path);
}
