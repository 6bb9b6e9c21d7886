import * as v from 'valibot';
import { ActionSchema } from '../lesson/action';
import type { StudentLessonView, NotesView, RoomView } from '../lesson/view';
import { type Sheet, WorksheetOrderSchema } from '../lesson/worksheet';
import { channel } from './channel';

/** What a presenter can do besides moving through the lesson. */
const CONTROLS = ['blank', 'code', 'keys', 'notes', 'swap', 'pauseTimer', 'restartTimer', 'stop'] as const;
export type Control = (typeof CONTROLS)[number];

export interface NotesState {
  readonly view: NotesView;
  /** Whether the notes are known to be on a display that the room cannot see. */
  readonly private: boolean;
}

export const lessonChannels = {
  'lesson:act': channel(ActionSchema).replies(),

  'lesson:present': channel(v.object({ from: v.picklist(['start', 'here']) })).replies(),
  'lesson:direct': channel(ActionSchema).replies(),
  'lesson:control': channel(v.picklist(CONTROLS)).replies(),

  'lesson:sheets': channel(WorksheetOrderSchema).replies<Sheet[]>(),
  /** From the page that is about to be printed. */
  'lesson:sheetsDrawn': channel(v.undefined()).replies(),
  'lesson:saveSheets': channel(WorksheetOrderSchema).replies<string | undefined>(),
  'lesson:printSheets': channel(WorksheetOrderSchema).replies(),
};

export interface LessonViews {
  /** `room` is there while the lesson is being presented. */
  'lesson:screen': { student: StudentLessonView; room?: RoomView };
  'lesson:notes': NotesState | undefined;
}
