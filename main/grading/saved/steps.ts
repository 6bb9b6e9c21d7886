// Undo and Redo for a class. A step holds only what differs, and is stored in the class's own file, so that no kill
// can leave the two apart.
import * as v from 'valibot';
import { InputError } from '../../../shared/input-error';
import { type ClassRecord, ClassRecordSchema } from '../class-record';
import { isSame, patchBetween, patched, PatchSchema } from './patch';

const StepSchema = v.object({
  what: v.string(),
  /** The student's, if it changed the marks of only one. */
  key: v.optional(v.string()),
  /** Takes the class to the other side of the step. */
  patch: PatchSchema,
  /** Of the patch, in characters. */
  size: v.number(),
});
export type Step = v.InferOutput<typeof StepSchema>;

/** In each list, the next to be taken is last. */
export const StepsSchema = v.object({ undo: v.array(StepSchema), redo: v.array(StepSchema) });
export type Steps = v.InferOutput<typeof StepsSchema>;
export type Direction = keyof Steps;

export const NO_STEPS: Steps = { undo: [], redo: [] };

const MOST_STEPS = 500;
/** Room for a zip that replaces the files of 2,000 students, and for the marking after it. */
const MOST_CHARACTERS = 2_000_000;

function stepBetween(what: string, from: ClassRecord, to: ClassRecord): Step | undefined {
  // Whether the checks are running is not a thing to undo.
  const patch = patchBetween(from, { ...to, paused: from.paused });
  if (!patch) return undefined;
  const keys = Object.keys({ ...from.marks, ...to.marks }).filter((key) => !isSame(from.marks[key], to.marks[key]));
  const isOneStudent = keys.length === 1 && isSame(from.submissions, to.submissions);
  return { what, key: isOneStudent ? keys[0] : undefined, patch, size: JSON.stringify(patch).length };
}

/** The steps after a change. One that changes nothing is no step. The oldest are forgotten, and never the newest. */
export function withStep(steps: Steps, what: string, before: ClassRecord, after: ClassRecord): Steps {
  const step = stepBetween(what, after, before);
  if (!step) return steps;
  const earlier = steps.undo.slice(1 - MOST_STEPS);
  let size = earlier.reduce((sum, each) => sum + each.size, step.size);
  while (size > MOST_CHARACTERS && earlier.length > 0) size -= earlier.shift()?.size ?? 0;
  return { undo: [...earlier, step], redo: [] };
}

/** The class and its steps after an undo or a redo, if there is one to take. */
export function afterStep(
  record: ClassRecord,
  steps: Steps,
  direction: Direction,
): { record: ClassRecord; steps: Steps } | undefined {
  const step = steps[direction].at(-1);
  if (!step) return undefined;
  const next = patched(record, step.patch);
  if (!v.is(ClassRecordSchema, next))
    throw new InputError(`The saved step “${step.what}” is damaged, so the class stays as it is.`);
  const opposite = direction === 'undo' ? 'redo' : 'undo';
  const back = stepBetween(step.what, next, record) ?? [];
  return {
    record: next,
    steps: { ...steps, [direction]: steps[direction].slice(0, -1), [opposite]: steps[opposite].concat(back) },
  };
}
