import * as v from 'valibot';
import type { Course } from '../../shared/course/course';
import { LatePenaltySchema, PointsSchema } from '../../shared/course/points';
import { defaultRubric, type Rubric } from '../../shared/grading/rubric';
import { InputError } from '../../shared/input-error';
import { readUserText } from '../system/read-file';
import { parseUserJson } from '../system/user-json';

const FORMAT = 'lights-on-rubric';
const VERSION = 1;
const LARGEST_FILE = 2 ** 20;

// Strict, because a misspelt name that was passed over would silently grade a class by the default.
const fileSchema = (usual: Rubric): v.GenericSchema<unknown, Rubric> =>
  v.strictObject(
    {
      format: v.optional(v.literal(FORMAT, `must be "${FORMAT}"`)),
      version: v.optional(
        v.literal(VERSION, ({ input }) =>
          Number(input) > VERSION ? 'shows that a newer Lights On saved it' : `must be the number ${VERSION}`,
        ),
      ),
      points: v.optional(
        v.strictObject(
          Object.fromEntries(
            Object.entries(usual.points).map(([id, points]) => [id, v.optional(PointsSchema, points)]),
          ),
          ({ expected }) =>
            expected === 'never'
              ? `is not one of the checks ${Object.keys(usual.points).join(', ')}`
              : 'must give points by check',
        ),
        {},
      ),
      latePenalty: v.optional(
        v.pipe(
          v.strictObject({ unit: v.optional(v.unknown()), amount: v.optional(v.unknown()) }, ({ expected }) =>
            expected === 'never'
              ? 'is not part of a late penalty, which has unit and amount'
              : 'must give a unit and an amount',
          ),
          v.transform((given): unknown => ({ ...usual.latePenalty, ...given })),
          LatePenaltySchema,
        ),
        {},
      ),
    },
    'is not part of a rubric, which has format, version, points and latePenalty',
  );

export function makeRubricFile({ points, latePenalty }: Rubric): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, points, latePenalty }, null, 2)}\n`;
}

/** Whatever the text leaves out keeps its default. `name` is the file's, for messages. */
export function parseRubricFile(text: string, name: string, course: Course): Rubric {
  const json = parseUserJson(text, (cause) => new InputError(`${name} cannot be used as a rubric: ${cause}.`));
  if (typeof json !== 'object' || json === null || Array.isArray(json)) {
    throw new InputError(`${name} is not a rubric: it must be a JSON object with "points" in it.`);
  }
  const parsed = v.safeParse(fileSchema(defaultRubric(course)), json);
  if (parsed.success) return { points: parsed.output.points, latePenalty: parsed.output.latePenalty };
  const [issue] = parsed.issues;
  const complaint = issue.received === 'undefined' ? 'is missing' : issue.message;
  throw new InputError(`In the rubric ${name}, "${v.getDotPath(issue)}" ${complaint}.`);
}

export async function readRubricFile(path: string, course: Course): Promise<Rubric> {
  return parseRubricFile(await readUserText(path, LARGEST_FILE), path, course);
}
