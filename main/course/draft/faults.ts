// What makes a course unusable, even as a draft. The editor cannot make these, but a file may hold anything.
import { isDeepStrictEqual } from 'node:util';
import { contains } from '../../../shared/board/board';
import {
  BOARD_QUESTIONS,
  type Draft,
  type DraftStep,
  type Item,
  OWN_STEP_FIELDS,
  type Path,
  type Problem,
  REWORDABLE,
} from '../../../shared/course/draft';
import { isDueDate } from '../../../shared/course/due';
import { holdsOnlyLights } from '../../../shared/lesson/rows';
import { cellOf, sizeOf, spotListsIn, startRows } from '../../../shared/lesson/spots';
import { LIMITS } from '../../../shared/limits';
import { grouped } from '../../../shared/text/plural';
import { placesIn, valueAt } from '../file/differences';
import { originalOf, type PlacedStep, stepsIn } from './original';

const DEEPEST = 16;
const LONGEST_ID = 64;
/** These could move a terminal's cursor, or reverse a line. */
const CONTROL = /(?![\t\n\r])[\p{Cc}\u202a-\u202e\u2066-\u2069]/u;
/** The fields that are one short line, wherever they stand. */
const TITLES: readonly unknown[] = ['title', 'name', 'fileName', 'site', 'assignment'];
/** Reports and profiles are objects by id, and a step's id is also a place on the Lesson screen. */
const RESERVED_ID = /^(prototype|present|present-from-start|worksheets)$/;

function textFault(path: Path, text: string): string | undefined {
  const field = path.at(-1);
  const isStarter = path.length === 1 && field === 'starter';
  const isLine = field === 'id' || TITLES.includes(field);
  const most = isStarter
    ? LIMITS.courseStarterLength
    : field === 'id'
      ? LONGEST_ID
      : isLine
        ? LIMITS.courseTitleLength
        : LIMITS.courseTextLength;
  if (text.length > most) return `is past the limit of ${grouped(most)} characters`;
  if (!isStarter && CONTROL.test(text)) return 'holds a control character';
  if (isLine && /[\r\n]/.test(text)) return 'must be one line';
  if (field === 'id' && text.trim() === '') return 'must not be empty';
  if (field === 'id' && (text in {} || RESERVED_ID.test(text))) return 'is a word that Lights On uses itself';
  return undefined;
}

/** The limits that hold for every field of a file, those of later releases too. */
export function* limitFaults(file: unknown): Generator<Problem> {
  for (const [path, value] of placesIn(file)) {
    if (path.length > DEEPEST) return yield { path: path.slice(0, 1), message: 'is nested too deeply' };
    if (Array.isArray(value) && value.length > LIMITS.courseListLength) {
      yield { path, message: `is past the limit of ${LIMITS.courseListLength} entries` };
    }
    const message = typeof value === 'string' && textFault(path, value);
    if (message) yield { path, message };
  }
}

/** A misspelt name that was passed over would grade a class by the default, in silence. */
export function* unknownFields(given: unknown, understood: Draft): Generator<Problem> {
  for (const [path] of placesIn(given)) {
    if (valueAt(understood, path) !== undefined) continue;
    const known = Object.keys(valueAt(understood, path.slice(0, -1)) ?? {});
    const meant = known.find((name) => name.toLowerCase() === String(path.at(-1)).toLowerCase());
    yield { path, message: `is not a field that belongs there${meant ? `: write "${meant}"` : ''}` };
  }
}

export function* repeatedIds(draft: Draft): Generator<Problem> {
  const placed = (field: string, items: Item[]): Path[] => items.map(({ id }) => [field, id]);
  const lists: Path[][] = [
    [...placed('checks', draft.checks), ...placed('handMarked', draft.handMarked)],
    placed('unscoredChecks', draft.unscoredChecks),
    stepsIn(draft).map(({ path }) => path),
  ];
  for (const paths of lists) {
    const ids = paths.map((path) => path.at(-1));
    const path = paths.find((_, index) => ids.indexOf(ids[index]) < index);
    if (path) yield { path, message: 'has the same id as another' };
  }
}

function* checkFaults(draft: Draft): Generator<Problem> {
  for (const list of ['checks', 'unscoredChecks'] as const) {
    for (const { id, cases, exercise } of draft[list]) {
      const original = originalOf(draft)[list].find((check) => check.id === id);
      if (!original && !cases) yield { path: [list, id, 'cases'], message: 'is missing' };
      if (original && Boolean(cases) !== Boolean(original.cases)) {
        yield { path: [list, id], message: 'is one of the lab’s own checks, so give yours another id' };
      }
      if (exercise !== undefined && !draft.exercises.some(({ id }) => id === exercise)) {
        yield { path: [list, id, 'exercise'], message: 'must be the id of an exercise' };
      }
    }
  }
  const ids = [...draft.checks, ...draft.unscoredChecks].map(({ id }) => id);
  for (const { id, checks, practiceFor } of draft.exercises) {
    if (practiceFor !== undefined && !draft.exercises.some((other) => other.id === practiceFor && !other.practiceFor)) {
      yield {
        path: ['exercises', id, 'practiceFor'],
        message: 'must be the id of an exercise that is not practice itself',
      };
    }
    const stray = checks.find((check) => !ids.includes(check));
    if (stray !== undefined)
      yield { path: ['exercises', id, 'checks'], message: `names "${stray}", which is no check` };
  }
}

function boardFault(step: DraftStep): string | undefined {
  const rows = startRows(step);
  const { stepBoardWidth, stepBoardHeight } = LIMITS;
  if (rows.some((row) => row.length === 0 || row.length !== rows[0].length) || !holdsOnlyLights(rows)) {
    return 'must be a row of 0 and 1, or rows of one length';
  }
  const isTooLarge = rows[0].length > stepBoardWidth || rows.length > stepBoardHeight;
  return isTooLarge ? `is past the limit of ${stepBoardWidth} columns and ${stepBoardHeight} rows` : undefined;
}

function* stepFaults({ step, path, original }: PlacedStep): Generator<Problem> {
  if (step.notes.minutes < 0 || step.notes.minutes > LIMITS.stepMinutes) {
    yield { path: [...path, 'notes', 'minutes'], message: `must be from 0 to ${LIMITS.stepMinutes}` };
  }
  for (const field of Object.keys({ ...original, ...step })) {
    if ((original ? REWORDABLE : OWN_STEP_FIELDS).includes(field)) continue;
    if (isDeepStrictEqual(valueAt(original, [field]), valueAt(step, [field]))) continue;
    const message = original
      ? 'cannot be changed in one of the lesson’s own steps'
      : 'is only for the lesson’s own steps';
    yield { path: [...path, field], message };
  }
  if (original) return;

  const message = boardFault(step);
  if (message) return yield { path: [...path, 'board'], message };
  const size = sizeOf(startRows(step));
  const stray = spotListsIn(step)
    .flat()
    .find((spot) => ![spot].flat().every(Number.isInteger) || !contains(size, cellOf(spot)));
  if (stray !== undefined)
    yield { path, message: `names the light ${JSON.stringify(stray)}, which is not on its board` };
  if (step.answerFrom && BOARD_QUESTIONS[step.answerFrom] !== step.question?.kind) {
    yield {
      path: [...path, 'answerFrom'],
      message: `needs a question of the kind "${BOARD_QUESTIONS[step.answerFrom]}"`,
    };
  }
}

export function* draftFaults(draft: Draft): Generator<Problem> {
  if (draft.due !== undefined && !isDueDate(draft.due)) {
    yield { path: ['due'], message: 'must be a date such as "2027-03-05" or "2027-03-05T23:59"' };
  }
  if (draft.screens.some(({ id, hidden }) => id === 'play' && hidden)) {
    yield { path: ['screens', 'play'], message: 'cannot be hidden, because the app opens there' };
  }
  yield* checkFaults(draft);
  for (const placed of stepsIn(draft)) yield* stepFaults(placed);
}
