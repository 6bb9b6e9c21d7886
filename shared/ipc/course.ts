import * as v from 'valibot';
import type { CheckStatus } from '../checks/report';
import type { CourseView } from '../course/course';
import type { Draft, Problem } from '../course/draft';
import type { Plan } from '../course/plan';
import { ActionSchema } from '../lesson/action';
import type { Question } from '../lesson/step';
import type { StepView } from '../lesson/view';
import { LIMITS } from '../limits';
import { channel } from './channel';

/** What follows from the draft that is being edited. The draft itself is the window's, which may be a few keys ahead. */
export interface EditorView {
  /** Of the kept course. */
  id: string;
  /** Goes up when the draft is replaced from outside the window: by Undo, or by another course. */
  edition: number;
  /** As students get it. */
  course: CourseView;
  plan: Plan;
  problems: Problem[];
  /** By the id of the step: its question with the engine's answer, where the engine has one. */
  workedOut: Partial<Record<string, Question>>;
  /** By the id of each step that the teacher made or reworded: all that the projector can show of it. */
  slides: Partial<Record<string, StepView[]>>;
  canUndo: boolean;
  canRedo: boolean;
}

export interface OpenedDraft extends Pick<EditorView, 'id' | 'edition'> {
  draft: Draft;
  /** The ready course that it differs from. */
  original: Draft;
  solution: string;
}

/** What the teacher's solution made of one check. A case with no call yet has no result. */
export type Trial =
  { kind: 'built in'; status: CheckStatus; message: string } | { kind: 'cases'; results: (CaseResult | undefined)[] };

export interface CaseResult {
  isRight: boolean;
  /** What happened: "returned 3". */
  outcome: string;
  /** What it returned, if that can be a case's expected value. */
  value?: string;
}

/** The Course screen, where a teacher edits the course in force. */
export const courseChannels = {
  'course:create': channel(v.object({ from: v.picklist(['lights-on', 'mutate', 'in force']) })).replies(),
  'course:delete': channel(v.object({ id: v.string() })).replies(),
  'course:draft': channel(v.undefined()).replies<OpenedDraft>(),
  /** Main checks the draft as it would a file. Edits of one `burst`, such as the keys of a word, are undone together. */
  'course:edit': channel(
    v.object({ edition: v.number(), burst: v.number(), draft: v.custom<Draft>((draft) => v.is(v.object({}), draft)) }),
  ).replies(),
  'course:undo': channel(v.undefined()).replies(),
  'course:redo': channel(v.undefined()).replies(),
  /** Gives the path, unless the dialog was cancelled. */
  'course:export': channel(v.undefined()).replies<string | undefined>(),
  /** A step on the projector, after these actions. */
  'course:preview': channel(v.object({ step: v.string(), actions: v.array(ActionSchema) })).replies<
    StepView | undefined
  >(),
  /** Gives the file's text, unless the dialog was cancelled. */
  'course:openSolution': channel(v.undefined()).replies<string | undefined>(),
  /** The solution is kept in memory alone. Gives nothing if a later trial has taken over. */
  'course:try': channel(
    v.object({ solution: v.pipe(v.string(), v.maxLength(LIMITS.pythonFileBytes)), check: v.string() }),
  ).replies<Trial | undefined>(),
};

export interface CourseViews {
  /** Nothing, unless the course in force is one that the data folder keeps. */
  'course:editor': { editor?: EditorView };
}
