// A course as its teacher has it: with what is hidden, and perhaps unfinished. It takes its fields from the course's.
import * as v from 'valibot';
import { ChapterSchema } from '../lesson/step';
import { CourseSchema } from './course';

const { exercises, checks, unscoredChecks, handMarked, screens, topics } = CourseSchema.entries;

const hidden = v.optional(v.boolean());

/** What the engine can work out from a step's board and its marked light, and the kind of question that each answers. */
export const BOARD_QUESTIONS = {
  'lights-flipped': 'pick',
  'lights-to-press': 'pick',
  'number-flipped': 'number',
  'number-on-after': 'number',
  'fewest-presses': 'number',
  'can-be-won': 'choice',
} as const;
export type BoardQuestion = keyof typeof BOARD_QUESTIONS;

const DraftStepSchema = v.object({
  ...ChapterSchema.entries.steps.item.entries,
  hidden,
  /** Where the answer to the step's question comes from, if not from the teacher. */
  answerFrom: v.optional(v.picklist(Object.keys(BOARD_QUESTIONS) as BoardQuestion[])),
});
export type DraftStep = v.InferOutput<typeof DraftStepSchema>;

/** A teacher's check names its exercise, so that the exercise's own list stays the one that releases add to. */
const exercise = v.optional(v.string());

export const DraftSchema = v.object({
  ...CourseSchema.entries,
  screens: v.array(v.object({ id: screens.item, hidden })),
  topics: v.array(v.object({ id: topics.item, hidden })),
  exercises: v.array(
    v.object({ ...exercises.item.entries, checks: v.optional(exercises.item.entries.checks, () => []), hidden }),
  ),
  checks: v.array(v.object({ ...checks.item.entries, label: v.optional(v.string()), exercise, hidden })),
  unscoredChecks: v.array(v.object({ ...unscoredChecks.item.entries, exercise, hidden })),
  handMarked: v.array(v.object({ ...handMarked.item.entries, hidden })),
  chapters: v.array(v.object({ ...ChapterSchema.entries, steps: v.array(DraftStepSchema), hidden })),
});
export type Draft = v.InferOutput<typeof DraftSchema>;
export type DraftChapter = Draft['chapters'][number];
export type DraftExercise = Draft['exercises'][number];
export type DraftCheck = Draft['checks'][number];

/** Anything in one of a draft's lists. */
export interface Item {
  id: string;
  hidden?: boolean;
}

/** The fields that a teacher may change in one of the lesson's own steps. The rest hang together, and releases mend them. */
export const REWORDABLE: readonly string[] = [
  'id',
  'hidden',
  'importance',
  'title',
  'text',
  'notes',
] satisfies (keyof DraftStep)[];

/** The fields of a teacher's own step. */
export const OWN_STEP_FIELDS: readonly string[] = [
  ...REWORDABLE,
  ...([
    'board',
    'marks',
    'code',
    'question',
    'answerFrom',
    'link',
    'deal',
    'tally',
    'teaches',
  ] satisfies (keyof DraftStep)[]),
];

/** A place in a draft. An item is named by its id, and anything else in a list by its index. */
export type Path = readonly (string | number)[];

export interface Problem {
  path: Path;
  /** Follows the name of the place: "must not be empty". */
  message: string;
}

export const isWithin = (path: Path, outer: Path): boolean => outer.every((key, depth) => path[depth] === key);
