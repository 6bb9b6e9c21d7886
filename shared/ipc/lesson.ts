import * as v from 'valibot';
import { ActionSchema } from '../lesson/action';
import type { DeskView, NotesView, RoomView } from '../lesson/view';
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
  'lesson:open': channel(v.undefined()).replies<{ desk: DeskView; room?: RoomView }>(),
  'lesson:act': channel(ActionSchema).replies<DeskView>(),

  'lesson:present': channel(v.object({ from: v.picklist(['start', 'here']) })).replies(),
  'lesson:direct': channel(ActionSchema).replies(),
  'lesson:control': channel(v.picklist(CONTROLS)).replies(),
  'lesson:notes': channel(v.undefined()).replies<NotesState | undefined>(),

  'lesson:sheets': channel(WorksheetOrderSchema).replies<Sheet[]>(),
  /** From the page that is about to be printed. */
  'lesson:sheetsDrawn': channel(v.undefined()).replies(),
  'lesson:saveSheets': channel(WorksheetOrderSchema).replies<string | undefined>(),
  'lesson:printSheets': channel(WorksheetOrderSchema).replies(),
};

export interface LessonEvents {
  /** Nothing, when the presentation ends. */
  'lesson:room': RoomView | undefined;
  'lesson:notes': NotesState;
}
