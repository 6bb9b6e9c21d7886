import * as v from 'valibot';
import { type ClassLength, ClassLengthSchema } from '../course/course';
import type { Plan } from '../course/plan';
import { ActionSchema } from '../lesson/action';
import type { ClassView, FollowingView, StudentLessonView, NotesView, RoomView } from '../lesson/view';
import { type Sheet, WorksheetOrderSchema, type WorksheetPart } from '../lesson/worksheet';
import { LIMITS } from '../limits';
import { channel } from './channel';

/** What a presenter can do besides moving through the lesson. */
const CONTROLS = [
  'answers',
  'blank',
  'code',
  'keys',
  'live',
  'notes',
  'swap',
  'pauseTimer',
  'restartTimer',
  'stop',
] as const;
export type Control = (typeof CONTROLS)[number];

export interface NotesState {
  readonly view: NotesView;
  /** Whether the notes are known to be on a display that the room cannot see. */
  readonly private: boolean;
}

export const lessonChannels = {
  'lesson:act': channel(ActionSchema).replies(),

  'lesson:follow': channel(v.object({ isFollowing: v.boolean() })).replies(),
  /** With the step that was on the screen, so that a click which crosses the teacher's does not answer the next. */
  'lesson:actFollowing': channel(v.object({ step: v.string(), action: ActionSchema })).replies(),
  /** A number has been begun, and not sent. */
  'lesson:typing': channel(v.object({ isTyping: v.boolean() })).replies(),
  'lesson:catchUp': channel(v.undefined()).replies(),

  'lesson:present': channel(v.object({ from: v.picklist(['start', 'here']) })).replies(),
  'lesson:presentStep': channel(v.object({ step: v.string() })).replies(),
  /** For this run of the app. Without a length, every step is presented. */
  'lesson:fitInto': channel(v.optional(ClassLengthSchema)).replies(),
  'lesson:direct': channel(ActionSchema).replies(),
  'lesson:control': channel(v.picklist(CONTROLS)).replies(),
  'lesson:editScratch': channel(v.object({ text: v.pipe(v.string(), v.maxLength(LIMITS.pythonFileBytes)) })).replies(),

  'lesson:sheetParts': channel(v.undefined()).replies<WorksheetPart[]>(),
  'lesson:sheets': channel(WorksheetOrderSchema).replies<Sheet[]>(),
  /** From the page that is about to be printed. */
  'lesson:sheetsDrawn': channel(v.undefined()).replies(),
  'lesson:saveSheets': channel(WorksheetOrderSchema).replies<string | undefined>(),
  'lesson:printSheets': channel(WorksheetOrderSchema).replies(),
};

export interface LessonViews {
  /** `room` is there while the lesson is being presented, and `following` while the student follows their teacher. */
  'lesson:screen': { student: StudentLessonView; room?: RoomView; following?: FollowingView };
  'lesson:plan': { length?: ClassLength; plan: Plan };
  /** While the lesson is presented to an opened class. It is apart, so that news does not draw a board again. */
  'lesson:class': ClassView | undefined;
  'lesson:notes': NotesState | undefined;
}
