import * as v from 'valibot';
import { CellSchema } from '../board/schemas';
import type { Report } from '../checks/report';
import type { CourseView, Exercise } from '../course/course';
import { LIMITS } from '../limits';
import type { RunEvent } from '../python/events';
import type { Journal } from '../python/journal';
import type { Problem } from '../python/problem';
import { channel } from './channel';

/** What the code printed while it was checked. Where it printed nothing, there is no entry. */
export interface Printed {
  /** Outside any function. */
  loading?: string;
  /** In the call that went wrong, by the id of the check. */
  failures: Partial<Record<string, string>>;
}

/** A report, and the code that it is about. */
export interface Checked {
  report: Report;
  text: string;
  printed: Printed;
}

export interface CodeView {
  course: CourseView;
  /** With its line ends as the editor keeps them. It may be a few keys behind the editor. */
  text: string;
  /** Goes up when the code is replaced from outside the editor. */
  edition: number;
  exercise: Exercise;
  /** The ids of the exercises that passed at the latest check. */
  done: string[];
  /** Those that passed once and did not then, each with the last version that did, if that is still kept. */
  passedEarlier: { exercise: string; version?: number }[];
  /** What was entered at the prompt, oldest first. */
  history: string[];
  /** The code was begun in a course with another starter file, and the student has not said what becomes of it. */
  isFromOtherStarter: boolean;
  /** The name of a file that was opened, and waits for leave to replace the code. */
  offered?: string;
  /** The latest check since the app started. */
  checked?: Checked;
  isChecking: boolean;
}

export interface VersionSummary {
  id: number;
  savedAt: number;
  reason: string;
  lines: number;
  /** The ids of the exercises that it was the last to pass. */
  passed?: string[];
}

const Text = v.pipe(v.string(), v.maxLength(LIMITS.pythonFileBytes));
export const LONGEST_ENTRY = 100_000;
const Entry = v.pipe(v.string(), v.maxLength(LONGEST_ENTRY));
/** Chosen by the window, so that it can tell a run's events from those of the run before. */
const run = v.string();

/** The text of the other files that a program imports, by name. */
const modules = v.optional(v.pipe(v.record(v.string(), Text), v.maxEntries(LIMITS.pythonModules)));

export const ProgramSchema = v.object({ source: Text, modules });
export type Program = v.InferOutput<typeof ProgramSchema>;

export const codeChannels = {
  'code:edit': channel(v.object({ text: Text })).replies(),
  'code:chooseExercise': channel(v.object({ exercise: v.string() })).replies(),
  'code:remember': channel(v.object({ entry: Entry })).replies(),
  'code:open': channel(v.undefined()).replies(),
  'code:answerOffer': channel(v.object({ accept: v.boolean() })).replies(),
  'code:chooseStarter': channel(v.object({ startAfresh: v.boolean() })).replies(),
  /** Gives the path, unless the dialog was cancelled. */
  'code:save': channel(v.object({ handingIn: v.boolean() })).replies<string | undefined>(),
  /** To the profile's class. The receipt comes in `classroom:state`. */
  'code:handIn': channel(v.undefined()).replies(),
  'code:fillName': channel(v.object({ name: v.string() })).replies(),
  'code:versions': channel(v.undefined()).replies<VersionSummary[]>(),
  'code:version': channel(v.object({ id: v.number() })).replies<string>(),
  'code:restore': channel(v.object({ id: v.number() })).replies(),
  'code:check': channel(v.undefined()).replies(),
  'code:cancelCheck': channel(v.undefined()).replies(),
  /** Runs none of it. */
  'code:findProblems': channel(v.object({ text: Text })).replies<Problem[]>(),

  /** Starts an interpreter ahead of the first run. */
  'code:warmUp': channel(v.undefined()).replies(),
  /** Ends any other run. `entry` is entered once the file has run. */
  'code:run': channel(
    v.object({ run, source: Text, modules, forgiving: v.boolean(), entry: v.optional(Entry) }),
  ).replies(),
  'code:enter': channel(v.object({ run, entry: Entry })).replies(),
  'code:answer': channel(v.object({ run, answer: v.union([Entry, CellSchema]) })).replies(),
  'code:stop': channel(v.object({ run })).replies(),
  /** Up to this entry, which is stopped if it is still running. Gives nothing if another run has begun. */
  'code:journal': channel(v.object({ run, entry: v.number() })).replies<Journal | undefined>(),
  'code:end': channel(v.object({ run })).replies(),
};

export interface CodeViews {
  'code:screen': CodeView;
}

export type CodeEvents = {
  'code:ran': { run: string; events: RunEvent[] };
};
