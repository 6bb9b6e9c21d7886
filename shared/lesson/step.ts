// The form that the lesson is written in: plain data, with no functions.
// Any text may hold `code` in backticks and **emphasis** in double stars.
import * as v from 'valibot';
import { MistakeSchema } from '../checks/mistakes';

const Text = v.string();
const Texts = v.array(Text);
const Numbers = v.array(v.number());

/** A light: its index in a row, or `[x, y]` in a grid. */
const SpotSchema = v.union([v.number(), v.strictTuple([v.number(), v.number()])]);
const Spots = v.array(SpotSchema);
export type Spot = v.InferOutput<typeof SpotSchema>;

const MarkedSpotsSchema = v.object({
  at: Spots,
  /** `point` says "this one"; `group` picks out a set of lights. */
  as: v.picklist(['point', 'group']),
  /** A character or two, drawn on each light. */
  label: v.optional(Text),
});
export type MarkedSpots = v.InferOutput<typeof MarkedSpotsSchema>;

const RuleSchema = v.picklist([
  'lab',
  // The warm-up's, where any click runs one generation.
  ...(['add-one', 'square', 'rotate-right', 'rotate-left', 'scramble'] as const),
  ...(['past-the-end', 'rotate-in-place'] as const),
  // The game on its way to being written, and written wrongly.
  ...(['one-light', 'unchecked-ends', 'swapped', 'shared-rows'] as const),
  // The nested comprehensions'. A click reads a value, or runs the step's code.
  ...(['look-up', 'swapped-loops', 'rotate-up'] as const),
  // Any click makes the computer press a light of its own choice, or play a whole game from a dark board.
  ...(['computer', 'computer-game'] as const),
  // The bonus chapter's, where a click adds one: to its neighbourhood, or along wires that go anywhere.
  ...(['counters', 'tangled-counters'] as const),
]);
export type Rule = v.InferOutput<typeof RuleSchema>;

const FigureSchema = v.variant('kind', [
  v.object({ kind: v.literal('table'), head: Texts, rows: v.array(Texts) }),
  v.object({
    kind: v.literal('shares'),
    caption: Text,
    bars: v.array(v.object({ label: Text, count: v.number(), outOf: v.number() })),
  }),
]);
export type Figure = v.InferOutput<typeof FigureSchema>;

/** The step's board after some presses, with other marks in place of the step's own. */
const SceneSchema = v.object({ presses: v.optional(Spots), marks: v.optional(v.array(MarkedSpotsSchema)) });
export type Scene = v.InferOutput<typeof SceneSchema>;

/** One stage of a demonstration. Each takes one press of the clicker. */
const FrameSchema = v.object({
  ...SceneSchema.entries,
  say: Text,
  /** `say` is a question, which the next frame answers. */
  asks: v.optional(v.boolean()),
  /** The line of the step's code that is running, from 0. */
  line: v.optional(v.number()),
  /** The calls that have not returned yet, oldest first. */
  calls: v.optional(Texts),
  /** The list that a comprehension is building. */
  building: v.optional(Text),
  /** How many of the board's values it has made, counted along each row from row 0. The rest are left empty. */
  built: v.optional(v.number()),
});
export type Frame = v.InferOutput<typeof FrameSchema>;

/** Frames that are worked out by running the step's program on its board. */
const TraceSchema = v.variant('kind', [
  v.object({ kind: v.literal('generation'), click: v.optional(v.number()) }),
  v.object({ kind: v.literal('pile-up'), clicks: Numbers }),
]);
export type Trace = v.InferOutput<typeof TraceSchema>;

/** `because` and the board that `shows` gives appear with the right answer. */
const asked = { ask: Text, because: Text, shows: v.optional(SceneSchema) };

const QuestionSchema = v.variant('kind', [
  /** Exactly one option is right, and each of the others has a reply. */
  v.object({
    ...asked,
    kind: v.literal('choice'),
    options: v.array(
      v.union([v.object({ label: Text, right: v.literal(true) }), v.object({ label: Text, reply: Text })]),
    ),
  }),
  /** This and `pick` have more wrong answers than can be listed: the known ones, and `otherwise` for the rest. */
  v.object({
    ...asked,
    kind: v.literal('number'),
    answer: v.number(),
    wrong: v.array(v.object({ answer: v.number(), reply: Text })),
    otherwise: Text,
  }),
  /** Answered by choosing lights on the board. */
  v.object({
    ...asked,
    kind: v.literal('pick'),
    answer: Spots,
    wrong: v.array(v.object({ answer: Spots, reply: Text })),
    otherwise: Text,
  }),
  /** Answered by playing. `solution` is a shortest way to win, and without a `limit` any win will do. */
  v.object({
    ...asked,
    kind: v.literal('win'),
    solution: Spots,
    limit: v.optional(v.object({ presses: v.number(), hint: Text })),
  }),
]);
export type Question = v.InferOutput<typeof QuestionSchema>;
export type QuestionOf<Kind extends Question['kind']> = Extract<Question, { kind: Kind }>;

/** A button that leads to another screen. */
const LinkSchema = v.variant('screen', [
  v.object({ label: Text, screen: v.literal('code'), exercise: Text }),
  v.object({ label: Text, screen: v.picklist(['why', 'machines']), place: v.optional(Text) }),
]);
export type Link = v.InferOutput<typeof LinkSchema>;

/**
 * For the teacher's window: what to ask the room, and what students get wrong. Anyone can open that window, so notes
 * hold no solution to a graded exercise.
 */
const NotesSchema = v.object({ ask: Text, watch: Text, minutes: v.number() });
export type Notes = v.InferOutput<typeof NotesSchema>;

/** In the order in which a plan for a short class takes steps. */
export const IMPORTANCES = ['essential', 'usual', 'optional'] as const;

/** One idea, a few sentences and a live board. */
const StepSchema = v.object({
  /** Profiles and feedback refer to a step by this, so it never changes. */
  id: Text,
  /**
   * `usual` if left out. The essential steps make a lesson by themselves, of at most 25 minutes. Optional steps that
   * follow one another in a chapter may build on each other: a plan takes all of them, or none.
   */
  importance: v.optional(v.picklist(IMPORTANCES)),
  title: Text,
  /** A check that finds one of these mistakes links here. */
  teaches: v.optional(v.array(MistakeSchema)),
  /** Paragraphs. */
  text: Texts,
  /** The lab's `L`: a row, or rows with row 0 first. */
  board: v.union([Numbers, v.array(Numbers)]),
  /** What a click does, if not the game's own rule. */
  rule: v.optional(RuleSchema),
  marks: v.optional(v.array(MarkedSpotsSchema)),
  /** Offers a button that deals a new board of the same size. In a room, Next deals a few before it moves on. */
  deal: v.optional(v.picklist(['fair', 'one-coin'])),
  /** A running count under the board. */
  tally: v.optional(v.picklist(['presses', 'dead-ends', 'marked-off'])),
  /** Python, a line each. */
  code: v.optional(Texts),
  /** What live coding opens with in its place, where `code` is not Python that can run. */
  liveCode: v.optional(Texts),
  figure: v.optional(FigureSchema),
  /** A step has at most one of a question, frames and a trace. */
  question: v.optional(QuestionSchema),
  frames: v.optional(v.array(FrameSchema)),
  trace: v.optional(TraceSchema),
  link: v.optional(LinkSchema),
  notes: NotesSchema,
});
export type Step = v.InferOutput<typeof StepSchema>;

export const ChapterSchema = v.object({
  id: Text,
  /** "Part 1". */
  name: Text,
  title: Text,
  /** Passing this exercise's checks marks the chapter done. */
  exercise: v.optional(Text),
  steps: v.array(StepSchema),
});
export type Chapter = v.InferOutput<typeof ChapterSchema>;
